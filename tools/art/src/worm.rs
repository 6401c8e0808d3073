//! The worm's garden: lawn and stones, the worm, its faces and its food.

use gamelib::{Circle, Color, Image, Point, Random, Rect, Vec2};

use crate::paint::{OVERSIZE, ball, drawn, lit, shaded, sheet, with_shadow};
use crate::palette::*;
use crate::pen::{Pen, sketch_centered};

const TILE: usize = 20;
const TILE_KINDS: u64 = 8;
const CELL: usize = 40;
const MIDDLE: Vec2 = Vec2::new(CELL as f32 / 2.0, CELL as f32 / 2.0);
const SCALE: f32 = OVERSIZE as f32;

pub fn pictures() -> crate::Pictures {
    let grass = FOREST.lerp(GREEN, 0.12);
    let lawns = [grass, lit(grass, -0.08)].into_iter();
    let lawns = lawns.flat_map(|color| (0..TILE_KINDS).map(move |kind| lawn(color, kind)));
    let ground: Vec<Image> = lawns.chain((0..TILE_KINDS).map(stone)).collect();
    let segment = |color| shaded(CELL, CELL, |at| ball(color, (at - MIDDLE) / 10.5));
    let sprites = [
        shadow(),
        segment(PINK.lerp(ORANGE, 0.3)),
        segment(GOLD.lerp(SAND, 0.3)),
        apple(),
        beetle(1.0),
        beetle(-1.0),
        face(smiling),
        face(hungry),
        face(dazed),
    ];
    vec![("ground", sheet(&ground, TILE_KINDS as usize)), ("sprites", sheet(&sprites, 9))]
}

/// Blades of grass. The last two kinds have a flower too.
fn lawn(color: Color, kind: u64) -> Image {
    let mut random = Random::new(kind);
    drawn(TILE, TILE, |canvas| {
        canvas.clear(color);
        for _ in 0..5 {
            let root = Vec2::new(random.float(3.0..17.0), random.float(6.0..19.0));
            let tip = root + Vec2::new(random.float(-1.5..1.5), -random.float(2.0..4.5));
            let blade =
                if random.chance(0.5) { color.lerp(GREEN, 0.25) } else { lit(color, -0.12) };
            canvas.stroke_line(root * SCALE, tip * SCALE, SCALE, blade);
        }
        if kind >= TILE_KINDS - 2 {
            let center = Vec2::new(random.float(6.0..14.0), random.float(6.0..14.0)) * SCALE;
            let petal = if kind.is_multiple_of(2) { PAPER } else { VIOLET.lerp(PAPER, 0.4) };
            for fifth in 0..5 {
                let way = Vec2::from_angle(fifth as f32 * std::f32::consts::TAU / 5.0);
                canvas.fill_circle(Circle::new(center + way * 9.0, 6.0), petal.lerp(color, 0.35));
            }
            canvas.fill_circle(Circle::new(center, 5.0), GOLD);
        }
    })
}

fn stone(kind: u64) -> Image {
    let mut random = Random::new(kind);
    let color = SLATE.lerp(MIST, random.float(0.15..0.5)).lerp(BROWN, random.float(0.0..0.25));
    drawn(TILE, TILE, |canvas| {
        let block = canvas.bounds().inset(3);
        canvas.clear(NIGHT);
        canvas.fill_rounded_rect(block, 14.0, lit(color, -0.4));
        let top = Rect { width: block.width - 5, height: block.height - 8, ..block };
        canvas.fill_rounded_rect(top, 14.0, lit(color, 0.3));
        canvas.fill_rounded_rect(top.inset(2).moved((2, 3)), 12.0, color);
        for _ in 0..4 {
            let at = (random.float(18.0..60.0), random.float(18.0..56.0));
            canvas.fill_circle(Circle::new(at, random.float(2.0..5.0)), lit(color, -0.15));
        }
    })
}

fn shadow() -> Image {
    shaded(CELL, CELL, |at| {
        INK.with_alpha((((13.0 - at.distance(MIDDLE)) / 5.0).clamp(0.0, 1.0) * 85.0) as u8)
    })
}

fn apple() -> Image {
    let mut apple = shaded(CELL, CELL, |at| {
        let offset = (at - MIDDLE) / 11.5;
        // Pinched where the stalk is, and a little at the bottom.
        let pinch =
            (1.0 - offset.x.abs() * 2.5).max(0.0) * if offset.y < 0.0 { 0.22 } else { 0.07 };
        ball(RED, Vec2::new(offset.x, offset.y * (1.0 + pinch)))
    });
    let stalk = sketch_centered(CELL, |pen| {
        pen.line((0.0, -7.5), (-1.0, -13.5), 2.0, BROWN);
        pen.oval((5.0, -12.0), (5.0, 2.6), GREEN);
        pen.line((1.0, -11.7), (7.0, -12.2), 0.6, FOREST);
    });
    apple.canvas().blit(&stalk, Point::ZERO);
    apple
}

/// It faces right. `stride` is 1 or −1: which legs are forward.
fn beetle(stride: f32) -> Image {
    let beetle = sketch_centered(CELL, |pen| {
        for side in [-1.0, 1.0] {
            for (hip, swing) in [(-5.0, 1.0), (0.0, -1.0), (4.0, 1.0)] {
                let foot = (hip * 1.5 + 2.2 * swing * stride * side, 12.0 * side);
                pen.line((hip, 4.0 * side), foot, 1.5, INK);
            }
            pen.line((10.0, 1.5 * side), (15.0, 5.0 * side), 1.0, INK);
        }
        pen.oval((8.0, 0.0), (4.5, 4.5), INK);
        pen.oval((-1.5, 0.0), (10.0, 8.5), lit(BLUE, -0.3));
        pen.oval((-1.0, 0.0), (8.5, 7.0), CYAN);
        pen.line((-11.0, 0.0), (7.0, 0.0), 1.0, lit(BLUE, -0.5));
        for side in [-1.0, 1.0] {
            pen.oval((0.5, 3.6 * side), (4.0, 1.3), lit(CYAN, 0.7));
            pen.oval((10.0, 2.2 * side), (1.1, 1.1), PAPER);
        }
    });
    with_shadow(&beetle, Point::ZERO, 2)
}

/// A face that looks right, to lay over the head. `half` draws one side of it: 1 or −1.
fn face(half: fn(&mut Pen, f32)) -> Image {
    sketch_centered(CELL, |pen| {
        for side in [-1.0, 1.0] {
            pen.oval((2.0, 5.8 * side), (5.3, 5.3), lit(PINK, -0.55));
            pen.oval((2.0, 5.8 * side), (4.5, 4.5), PAPER);
            half(pen, side);
        }
    })
}

fn smiling(pen: &mut Pen, side: f32) {
    pen.oval((3.5, 5.6 * side), (2.4, 2.4), INK);
    pen.line((10.2, 0.0), (9.2, 3.0 * side), 1.2, lit(RED, -0.5));
}

fn hungry(pen: &mut Pen, side: f32) {
    pen.oval((3.5, 5.2 * side), (3.0, 3.0), INK);
    pen.oval((2.8, 4.6 * side), (0.9, 0.9), PAPER);
    pen.oval((10.0, 1.2 * side), (3.2, 3.4), lit(RED, -0.6));
}

fn dazed(pen: &mut Pen, side: f32) {
    for slant in [-2.2, 2.2] {
        pen.line((-0.2, 5.8 * side - slant), (4.2, 5.8 * side + slant), 1.4, INK);
    }
    pen.oval((12.5, 0.7 * side), (3.5, 1.8), RED);
}
