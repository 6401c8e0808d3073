//! The tileset of the example `meadow`.

use gamelib::{Color, Image, Vec2};

use crate::Pictures;
use crate::paint::{ball, lit, noise, shaded, sheet};
use crate::palette::{BROWN, CYAN, GOLD, GREEN, INK, ORANGE, PAPER, RED};
use crate::pen::sketch;

const SIDE: usize = 16;

pub fn pictures() -> Pictures {
    let mut cells = vec![earth(4), earth(0), plank(), flower()];
    cells.extend([5.5, 4.0, 1.5, 4.0].map(coin));
    cells.extend([water(0), water(4), half_cloud(), hero()]);
    vec![("meadow", sheet(&cells, 4))]
}

fn earth(grass_rows: i32) -> Image {
    Image::from_fn(SIDE, SIDE, |x, y| {
        let is_grass = grass_rows > 0 && y < grass_rows + x * 7 % 3;
        let grain = noise(Vec2::new(x as f32, y as f32) * 0.7, 1);
        lit(if is_grass { GREEN } else { BROWN }, 0.25 * grain - 0.15)
    })
}

fn plank() -> Image {
    Image::from_fn(SIDE, SIDE, |x, y| match (x, y) {
        (15, _) | (_, 15 | 7) => lit(ORANGE, -0.55),
        (_, 0 | 8) => ORANGE,
        _ => lit(ORANGE, -0.25),
    })
}

fn flower() -> Image {
    sketch(SIDE, |pen| {
        pen.block((6.0, 9.0), (1.0, 7.0), lit(GREEN, -0.3));
        pen.disc((6.5, 8.0), 3.0, RED);
        pen.disc((6.5, 8.0), 1.2, GOLD);
    })
}

fn coin(half_width: f32) -> Image {
    shaded(SIDE, SIDE, |at| ball(GOLD, Vec2::new((at.x - 8.0) / half_width, (at.y - 8.0) / 5.5)))
}

fn water(shift: i32) -> Image {
    Image::from_fn(SIDE, SIDE, |x, y| match y - (x + shift) / 4 % 2 {
        ..4 => Color::TRANSPARENT,
        4 => PAPER,
        depth => lit(CYAN, -0.03 * depth as f32).with_alpha(210),
    })
}

/// Half of a cloud. The map flips this tile to get the other half.
fn half_cloud() -> Image {
    shaded(SIDE, SIDE, |at| {
        let is_near = |x, y, radius| at.distance(Vec2::new(x, y)) < radius;
        let is_cloud = at.y < 14.0 && (is_near(16.0, 10.0, 8.0) || is_near(6.0, 12.0, 5.0));
        if is_cloud { Color::WHITE } else { Color::TRANSPARENT }
    })
}

fn hero() -> Image {
    shaded(SIDE, SIDE, |at| {
        let is_near = |x, y, radius| at.distance(Vec2::new(x, y)) < radius;
        match ball(RED, Vec2::new((at.x - 8.0) / 6.5, (at.y - 9.0) / 7.0)) {
            _ if is_near(8.5, 7.5, 0.9) || is_near(12.5, 7.5, 0.9) => INK,
            _ if is_near(8.0, 7.5, 1.8) || is_near(12.0, 7.5, 1.8) => PAPER,
            skin => skin,
        }
    })
}
