//! A row for each land: two floors, the hard wall, the soft wall, and two ripples of its pool.

use gamelib::{Color, Image, Random};

use super::CELL;
use crate::paint::lit;
use crate::palette::*;
use crate::pen::{Pen, sketch_centered};

pub fn all() -> Vec<Image> {
    let (snow, lava) = (PAPER.lerp(BLUE, 0.42).lerp(CYAN, 0.15), ORANGE.lerp(RED, 0.55));
    [
        land(FOREST.lerp(GREEN, 0.55), SLATE.lerp(MIST, 0.6), wooden_box, BLUE),
        land(BROWN.lerp(DUSK, 0.25), SLATE.lerp(DUSK, 0.1), boulder, FOREST.lerp(BLUE, 0.45)),
        land(snow, BLUE.lerp(SLATE, 0.55), snowdrift, BLUE.lerp(NIGHT, 0.45)),
        land(DUSK.lerp(BROWN, 0.22), SLATE.lerp(VIOLET, 0.25), bricks, lava),
    ]
    .concat()
}

fn land(ground: Color, stone: Color, soft: fn(&mut Pen), liquid: Color) -> [Image; 6] {
    let pool = |phase| sketch_centered(CELL, |pen| ripples(pen, liquid, phase));
    let darker = lit(ground, -0.07);
    [
        floor(ground, 1),
        floor(darker, 4),
        block(stone),
        sketch_centered(CELL, soft),
        pool(0.0),
        pool(3.0),
    ]
}

fn floor(color: Color, seed: u64) -> Image {
    let mut random = Random::new(seed);
    sketch_centered(CELL, |pen| {
        pen.canvas.clear(color);
        for light in [-0.09, 0.09, -0.09] {
            let (x, y) = (random.int(-19..14) as f32, random.int(-19..19) as f32);
            pen.slab((x, y), (x + 4.0, y + 2.0), 1.0, lit(color, light));
            pen.slab((x + 5.0, y - 3.0), (x + 7.0, y - 1.0), 1.0, lit(color, light));
        }
    })
}

fn block(color: Color) -> Image {
    sketch_centered(CELL, |pen| {
        pen.canvas.clear(lit(color, -0.72));
        pen.slab((-23.0, -20.0), (23.0, 23.0), 3.0, lit(color, -0.42));
        pen.slab((-23.0, -23.0), (23.0, 13.0), 3.0, lit(color, 0.3));
        pen.slab((-21.0, -21.0), (23.0, 13.0), 3.0, color);
        pen.slab((-14.0, -15.0), (15.0, 6.0), 3.0, lit(color, -0.16));
        pen.slab((-12.0, -13.0), (15.0, 6.0), 3.0, lit(color, -0.05));
        pen.slab((-7.0, 13.0), (-6.0, 23.0), 0.0, lit(color, -0.6));
    })
}

fn ripples(pen: &mut Pen, color: Color, phase: f32) {
    pen.canvas.clear(color);
    for (x, y, way) in [(-15.0, -11.0, 1.0), (6.0, 1.0, -1.0), (-11.0, 14.0, 1.0)] {
        let x = x + way * phase;
        pen.slab((x, y), (x + 12.0, y + 2.0), 1.0, lit(color.lerp(GOLD, 0.1), 0.3));
    }
}

fn wooden_box(pen: &mut Pen) {
    let wood = SAND.lerp(ORANGE, 0.35);
    pen.outlined(|pen| pen.slab((-20.5, -21.5), (20.5, 21.5), 2.0, BROWN));
    pen.slab((-20.5, -21.5), (20.5, 13.0), 2.0, wood);
    pen.slab((-15.0, -16.0), (15.0, 8.0), 0.0, wood.lerp(BROWN, 0.55));
    for x in [-8.0, 0.0, 7.0] {
        pen.slab((x, -16.0), (x + 1.0, 8.0), 0.0, BROWN);
    }
    pen.line((-14.0, 7.0), (14.0, -15.0), 5.5, wood);
    pen.slab((-20.0, 17.0), (20.0, 18.0), 0.0, lit(BROWN, -0.3));
    for nail in [(-17.5, -18.5), (17.5, -18.5), (-17.5, 10.5), (17.5, 10.5)] {
        pen.dot(nail, 1.0, BROWN);
    }
}

fn heap(pen: &mut Pen, color: Color, shadow: Color) {
    for (x, y, radius) in [(0.0, -6.0, 16.0), (-10.0, 10.0, 11.5), (10.5, 10.5, 11.0)] {
        pen.outlined(|pen| pen.dot((x, y), radius, shadow));
        pen.dot((x - 1.2, y - 2.0), radius - 2.4, color);
        let highlight = (x - radius * 0.35, y - radius * 0.5);
        pen.oval(highlight, (radius * 0.28, radius * 0.17), lit(color, 0.6));
    }
}

fn boulder(pen: &mut Pen) {
    heap(pen, SAND.lerp(BROWN, 0.2), SAND.lerp(BROWN, 0.7));
    pen.outlined(|pen| {
        pen.edged_shape(&[(6.0, -13.0), (9.0, -9.5), (6.0, -6.0), (3.0, -9.5)], CYAN)
    });
}

fn snowdrift(pen: &mut Pen) {
    heap(pen, PAPER, PAPER.lerp(BLUE, 0.3));
}

fn bricks(pen: &mut Pen) {
    let clay = RED.lerp(BROWN, 0.5).lerp(SAND, 0.15);
    pen.outlined(|pen| pen.slab((-21.5, -21.5), (21.5, 21.5), 1.0, lit(clay, -0.6)));
    for (row, y) in [-21.0, -10.0, 1.0, 12.0].into_iter().enumerate() {
        let joints: &[f32] =
            if row % 2 == 0 { &[-21.0, 1.0, 23.0] } else { &[-21.0, -10.0, 12.0, 23.0] };
        let color = lit(clay, if row == 3 { -0.35 } else { 0.0 });
        for ends in joints.windows(2) {
            pen.slab((ends[0], y), (ends[1] - 2.0, y + 9.0), 1.0, lit(color, 0.25));
            pen.slab((ends[0], y + 2.0), (ends[1] - 2.0, y + 9.0), 1.0, color);
        }
    }
}
