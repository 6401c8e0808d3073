//! Dynamite, power-ups and the exit.

use gamelib::{Color, Image};

use super::CELL;
use crate::paint::lit;
use crate::palette::*;
use crate::pen::{Pen, sketch_centered};

/// Dynamite twice, the four power-ups, and the exit shut and open.
pub fn all() -> Vec<Image> {
    let lit_fuses = [3.0, 4.5].map(|spark| sketch_centered(CELL, |pen| dynamite(pen, spark)));
    let items = [
        badge(BLUE, stick),
        badge(VIOLET, flame),
        badge(FOREST.lerp(GREEN, 0.4), bolt),
        badge(RED, shield),
    ];
    [&lit_fuses[..], &items, &[sketch_centered(CELL, hatch), sketch_centered(CELL, hole)]].concat()
}

fn dynamite(pen: &mut Pen, spark: f32) {
    pen.outlined(|pen| pen.path(&[(0.0, -8.0), (1.0, -14.0), (6.0, -17.0)], 1.6, SAND));
    for (x, y) in [(-9.0, 0.0), (9.0, 0.0), (0.0, 2.0)] {
        pen.outlined(|pen| {
            pen.slab((x - 4.5, y - 10.0), (x + 4.5, y + 16.0), 3.0, lit(RED, -0.25))
        });
        pen.slab((x - 4.5, y - 10.0), (x + 2.0, y + 15.5), 3.0, RED);
        pen.oval((x, y - 7.5), (4.0, 2.2), lit(RED, 0.5));
        pen.line((x - 2.2, y - 2.5), (x - 2.2, y + 12.0), 1.2, lit(RED, 0.45));
    }
    pen.outlined(|pen| pen.slab((-13.5, 4.0), (13.5, 7.5), 0.5, GOLD));
    for (x, y) in [(spark, 0.3 * spark), (-0.3 * spark, spark)] {
        pen.line((7.0 - x, -17.5 - y), (7.0 + x, -17.5 + y), 2.4, ORANGE);
    }
    pen.dot((7.0, -17.5), spark * 0.6, lit(GOLD, 0.6));
}

fn badge(color: Color, emblem: fn(&mut Pen)) -> Image {
    sketch_centered(CELL, |pen| {
        pen.outlined(|pen| pen.dot((0.0, 0.0), 17.5, PAPER));
        pen.dot((0.0, 0.0), 15.0, color);
        pen.outlined(emblem);
    })
}

fn stick(pen: &mut Pen) {
    pen.line((4.0, -4.0), (8.0, -8.0), 1.2, SAND);
    pen.line((-6.0, 6.0), (2.0, -2.0), 8.0, RED);
    pen.line((-4.5, -0.5), (0.5, 4.5), 1.6, GOLD);
    pen.dot((8.0, -8.0), 2.0, GOLD);
}

fn flame(pen: &mut Pen) {
    pen.edged_shape(&[(-7.0, 2.0), (-6.0, -6.0), (-3.0, -3.0), (1.0, -11.0), (7.0, 2.0)], ORANGE);
    pen.dot((0.0, 3.5), 7.3, ORANGE);
    pen.edged_shape(&[(-3.5, 4.0), (0.5, -3.0), (3.5, 4.0)], GOLD);
    pen.dot((0.0, 5.5), 4.0, GOLD);
}

fn bolt(pen: &mut Pen) {
    let corners = [(4.0, -11.0), (-7.0, 2.0), (-1.0, 2.0), (-4.0, 11.0), (7.0, -2.5), (1.0, -2.5)];
    pen.edged_shape(&corners, GOLD);
}

fn shield(pen: &mut Pen) {
    let corners = [(0.0, -10.0), (8.0, -7.0), (7.0, 4.0), (0.0, 10.5), (-7.0, 4.0), (-8.0, -7.0)];
    pen.edged_shape(&corners, CYAN);
    pen.edged_shape(&[(0.0, -10.0), (0.0, 10.5), (-7.0, 4.0), (-8.0, -7.0)], lit(CYAN, 0.7));
}

fn mound(pen: &mut Pen) {
    pen.outlined(|pen| {
        pen.oval((0.0, 3.0), (21.5, 18.0), BROWN);
        pen.oval((0.0, 0.5), (20.0, 16.0), BROWN.lerp(SAND, 0.5));
    });
    pen.oval((0.0, 1.0), (16.0, 12.5), INK);
}

fn hatch(pen: &mut Pen) {
    mound(pen);
    pen.oval((0.0, 1.0), (14.5, 11.0), SLATE);
    [-8.0, 8.0].into_iter().for_each(|x| pen.line((x, -7.0), (x, 9.0), 1.2, DUSK));
    pen.outlined(|pen| {
        pen.dot((0.0, -3.0), 3.5, MIST);
        pen.slab((-5.0, -2.0), (5.0, 6.0), 1.5, GOLD);
    });
    pen.line((0.0, 1.0), (0.0, 3.5), 2.0, INK);
}

fn hole(pen: &mut Pen) {
    mound(pen);
    pen.oval((0.0, 4.0), (12.5, 8.5), ORANGE);
    pen.oval((0.0, 6.0), (9.0, 5.5), GOLD);
    pen.outlined(|pen| {
        [-5.0, 5.0].into_iter().for_each(|x| pen.line((x, -16.0), (x, 5.0), 1.8, SAND));
        [-12.0, -5.5, 1.0].into_iter().for_each(|y| pen.line((-5.0, y), (5.0, y), 1.8, SAND));
    });
}
