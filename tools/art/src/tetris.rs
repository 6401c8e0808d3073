//! Tetris: one sheet of tiles.

use gamelib::{Color, Image, Vec2};

use crate::paint::{centered, lit, noise, sheet};
use crate::palette::{BLUE, CYAN, DUSK, GOLD, GREEN, INK, NIGHT, ORANGE, RED, SLATE, VIOLET};

const SIDE: usize = 24;
const HALF: f32 = SIDE as f32 / 2.0;

pub fn pictures() -> crate::Pictures {
    let mut tiles = Vec::from([CYAN, GOLD, GREEN, RED, BLUE, ORANGE, VIOLET, SLATE].map(brick));
    tiles.extend([ghost(), wall(), back(), glow()]);
    vec![("bricks", sheet(&tiles, 4))]
}

/// How far inside a tile with corners of this radius a point is.
fn depth(at: Vec2, radius: f32) -> f32 {
    let (x, y) = (at.x.abs() - HALF + radius, at.y.abs() - HALF + radius);
    radius - Vec2::new(x.max(0.0), y.max(0.0)).length() - x.max(y).min(0.0)
}

/// The light on the sloping side nearest to a point.
fn bevel(at: Vec2) -> f32 {
    if at.y.abs() > at.x.abs() { -0.5 * at.y.signum() } else { -0.25 * at.x.signum() }
}

fn brick(color: Color) -> Image {
    centered(SIDE, SIDE, |at| match depth(at, 3.0) {
        ..0.0 => Color::TRANSPARENT,
        ..0.7 => lit(color, -0.7),
        ..3.5 => lit(color, bevel(at) * 0.9),
        _ => {
            let gloss = if at.y + at.x * 0.35 < -2.0 { 0.14 } else { 0.0 };
            lit(color, gloss - (at.x + at.y) * 0.009)
        }
    })
}

/// White, to be tinted.
fn ghost() -> Image {
    centered(SIDE, SIDE, |at| match depth(at, 4.0) {
        ..1.0 => Color::TRANSPARENT,
        ..2.7 => Color::WHITE.with_alpha(200),
        _ => Color::WHITE.with_alpha(40),
    })
}

fn wall() -> Image {
    let stone = DUSK.lerp(SLATE, 0.55);
    centered(SIDE, SIDE, |at| match depth(at, 1.5) {
        ..0.5 => INK,
        ..2.0 => lit(stone, bevel(at) * 0.45),
        _ => lit(stone, (noise(at / 3.0, 1) - 0.6) * 0.14),
    })
}

fn back() -> Image {
    centered(SIDE, SIDE, |at| if depth(at, 3.0) < 0.5 { NIGHT.lerp(DUSK, 0.5) } else { INK })
}

/// White, to be tinted and added.
fn glow() -> Image {
    centered(SIDE, SIDE, |at| {
        let nearness = (1.0 - at.length() / HALF).max(0.0);
        Color::WHITE.with_alpha((nearness * nearness * nearness * 620.0) as u8)
    })
}
