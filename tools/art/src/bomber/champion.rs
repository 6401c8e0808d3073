//! The large picture of a mole that holds up the cup.

use gamelib::{Color, Image};

use super::figures::{Pose, mole, with_clothes};
use crate::paint::lit;
use crate::palette::*;
use crate::pen::{Pen, sketch_centered};

const SIDE: usize = 144;
/// How much larger the champion is than a mole in the arena.
const SCALE: f32 = 2.4;

/// The champion in black clothes, and the light that white clothes would add.
pub fn pictures() -> Vec<Image> {
    with_clothes(|cloth| {
        vec![sketch_centered(SIDE, |pen| {
            mole(&mut pen.at((-12.0, 16.0), SCALE), Pose::Cheering, 0.0, cloth);
            cup(&mut pen.at((41.0, -10.0), SCALE * 0.85));
        })]
    })
}

fn cup(pen: &mut Pen) {
    let shade = GOLD.lerp(ORANGE, 0.7);
    for side in [-1.0, 1.0] {
        let handle = [(7.0, -16.0), (11.5, -16.0), (11.5, -11.0), (6.0, -6.5)];
        pen.outlined(|pen| pen.path(&handle.map(|(x, y)| (x * side, y)), 1.6, shade));
    }
    pen.outlined(|pen| {
        pen.line((0.0, -4.0), (0.0, 5.0), 3.4, shade);
        pen.slab((-6.0, 5.0), (6.0, 8.5), 1.5, GOLD);
        pen.oval((0.0, -10.5), (7.5, 8.5), shade);
        pen.slab((-7.5, -19.0), (7.5, -10.5), 0.0, shade);
    });
    pen.oval((-1.2, -11.0), (6.2, 8.0), GOLD);
    pen.slab((-7.5, -19.0), (5.0, -11.0), 0.0, GOLD);
    pen.line((-4.2, -16.0), (-3.8, -9.0), 1.5, Color::WHITE);
    pen.outlined(|pen| pen.line((-8.0, -20.0), (8.0, -20.0), 1.8, lit(GOLD, 0.5)));
    pen.outlined(|pen| pen.dot((-1.0, 2.0), 3.6, PINK.lerp(SAND, 0.45)));
}
