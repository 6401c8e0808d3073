//! Draws the things that fly, sail and swim. Each is drawn around its pen's origin.

use gamelib::Color;

use crate::paint::lit;
use crate::palette::*;
use crate::pen::{At, Pen};

/// Hangs around the origin.
pub fn balloon(pen: &mut Pen, colors: [Color; 3]) {
    pen.path(&[(-12.0, 54.0), (-8.0, 72.0), (8.0, 72.0), (12.0, 54.0)], 1.5, DUSK);
    pen.shape(&[(-11.0, 70.0), (11.0, 70.0), (8.0, 84.0), (-8.0, 84.0)], BROWN);
    pen.line((-11.0, 71.0), (11.0, 71.0), 3.0, SAND);
    let mut gore = |left: f32, right: f32, color| {
        let side = [(30.0, -50.0), (54.0, -14.0), (40.0, 26.0), (13.0, 52.0), (13.0, 58.0)];
        let down = side.iter().map(|&(x, y)| (x * right, y));
        let outline: Vec<At> = down.chain(side.iter().rev().map(|&(x, y)| (x * left, y))).collect();
        pen.blob(&outline, color);
    };
    for (width, color) in [1.0, 0.68, 0.26].into_iter().zip(colors) {
        gore(-width, width, color);
    }
}

/// Flies to the right.
pub fn airplane(pen: &mut Pen) {
    pen.shape(&[(-28.0, -17.0), (-21.0, -17.0), (-12.0, -3.0), (-25.0, -1.0)], GOLD);
    pen.disc((7.0, -7.0), 7.0, PAPER.lerp(CYAN, 0.4));
    pen.blob(&[(-34.0, -6.0), (26.0, -9.0), (30.0, 9.0), (0.0, 11.0)], FOREST);
    pen.shape(&[(-3.0, 1.0), (13.0, 1.0), (1.0, 20.0), (-9.0, 20.0)], GOLD);
    pen.line((29.0, -11.0), (29.0, 11.0), 2.5, DUSK);
}

/// Floats on the origin.
pub fn boat(pen: &mut Pen, hull: Color) {
    pen.line((-40.0, 8.0), (36.0, 8.0), 8.0, NIGHT.with_alpha(80));
    pen.line((0.0, -12.0), (0.0, -112.0), 3.0, lit(BROWN, -0.3));
    pen.shape(&[(0.0, -113.0), (-20.0, -108.0), (0.0, -103.0)], hull);
    pen.shape(&[(-4.0, -100.0), (-4.0, -22.0), (-52.0, -22.0), (-34.0, -62.0)], PAPER);
    pen.shape(&[(-4.0, -50.0), (-4.0, -38.0), (-45.0, -38.0), (-39.5, -50.0)], hull);
    pen.shape(&[(4.0, -96.0), (48.0, -22.0), (4.0, -22.0), (11.0, -56.0)], ORANGE);
    pen.shape(&[(-54.0, -15.0), (58.0, -18.0), (36.0, 6.0), (-42.0, 6.0)], hull);
    pen.line((-54.0, -15.0), (58.0, -18.0), 3.0, PAPER);
    for x in [-22.0, -2.0, 18.0] {
        pen.disc((x, -5.0), 3.0, GOLD);
    }
}

pub fn whale(pen: &mut Pen) {
    let (skin, foam) = (MIST.lerp(BLUE, 0.25), PAPER.lerp(CYAN, 0.3));
    let back = [(-66.0, 30.0), (-66.0, -34.0), (0.0, -34.0), (34.0, 8.0)];
    let tail = [(52.0, -30.0), (62.0, -22.0), (52.0, 30.0)];
    pen.blob(&[&back[..], &tail].concat(), skin);
    pen.blob(&[(56.0, -12.0), (30.0, -42.0), (56.0, -30.0), (82.0, -42.0)], skin);
    pen.blob(&[(-68.0, 6.0), (-20.0, 10.0), (8.0, 30.0), (-58.0, 30.0)], PAPER);
    pen.disc((-34.0, -4.0), 3.5, NIGHT);
    pen.line((-68.0, 28.0), (50.0, 28.0), 6.0, foam);
    for side in [-1.0, 1.0] {
        let spout = [(0.0, -36.0), (2.0, -54.0), (8.0, -64.0), (15.0, -65.0), (20.0, -58.0)];
        pen.path(&spout.map(|(x, y)| (x * side - 32.0, y)), 3.5, foam);
    }
}
