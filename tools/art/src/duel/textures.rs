//! The textures of the arenas. Each texture continues smoothly from one side to the opposite side.

use std::f32::consts::TAU;

use gamelib::math::{lerp, sin};
use gamelib::{Color, Image, Vec2};

use crate::Pictures;

type Painter = fn(Vec2) -> Color;

pub fn pictures() -> Pictures {
    let textures: [(&str, usize, Painter); 10] = [
        ("paving", 384, paving),
        ("masonry", 256, masonry),
        ("rock", 256, rock),
        ("crags", 128, crags),
        ("drift", 128, drift),
        ("deck", 320, deck),
        ("panels", 256, panels),
        ("ribs", 128, ribs),
        ("hexagons", 256, hexagons),
        ("windows", 256, windows),
    ];
    let draw = |(name, side, color_at): (_, usize, Painter)| {
        let position = |x: i32, y: i32| Vec2::new(x as f32 + 0.5, y as f32 + 0.5) / side as f32;
        (name, Image::from_fn(side, side, |x, y| color_at(position(x, y))))
    };
    textures.map(draw).into()
}

/// A number from 0 to 1 that looks random, and is always the same for one cell.
fn hash(x: i32, y: i32, seed: i32) -> f32 {
    let mut bits = (x.wrapping_mul(374_761_393)
        ^ y.wrapping_mul(668_265_263)
        ^ seed.wrapping_mul(1_440_662_683)) as u32;
    bits = (bits ^ bits >> 13).wrapping_mul(1_274_126_177);
    ((bits ^ bits >> 16) & 0xFFFF) as f32 / 65535.0
}

/// Several layers of smooth noise, from 0 to 1. It repeats after one unit, which has this many
/// cells across and down in the first layer.
pub fn clouds(at: Vec2, [columns, rows]: [i32; 2], layers: u32, seed: i32) -> f32 {
    let layer = |scale: i32| {
        let (columns, rows) = (columns * scale, rows * scale);
        let (x, y) = (at.x * columns as f32, at.y * rows as f32);
        let corner = |dx: i32, dy: i32| {
            hash(
                (x.floor() as i32 + dx).rem_euclid(columns),
                (y.floor() as i32 + dy).rem_euclid(rows),
                seed + scale,
            )
        };
        let row = |dy| lerp(corner(0, dy), corner(1, dy), step(0.0, 1.0, x - x.floor()));
        lerp(row(0), row(1), step(0.0, 1.0, y - y.floor())) - 0.5
    };
    0.5 + (0..layers).map(|index| layer(1 << index) / (1 << index) as f32).sum::<f32>() * 0.6
}

/// Goes smoothly from 0 to 1 while `value` goes from `from` to `to`.
pub fn step(from: f32, to: f32, value: f32) -> f32 {
    let t = ((value - from) / (to - from)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

pub fn rgb(number: u32) -> Color {
    Color(0xFF00_0000 | number)
}

fn times(color: Color, factor: f32) -> Color {
    let [_, red, green, blue] = color.channels().map(|it| (f32::from(it) * factor) as u8);
    Color::rgb(red, green, blue)
}

/// One brick or plate of a pattern. The lengths are shares of the whole texture.
struct Cell {
    /// The position inside the cell, from its centre.
    offset: Vec2,
    /// The distance to the nearest edge.
    inset: f32,
    /// The cell's own random number.
    chance: f32,
}

impl Cell {
    /// Every second row is moved by `shift` cells.
    fn at(at: Vec2, [columns, rows]: [i32; 2], shift: f32) -> Self {
        let row = (at.y * rows as f32).floor();
        let x = at.x * columns as f32 + shift * row.rem_euclid(2.0);
        let size = Vec2::new(1.0 / columns as f32, 1.0 / rows as f32);
        let offset =
            Vec2::new((x - x.floor() - 0.5) * size.x, (at.y * rows as f32 - row - 0.5) * size.y);
        let inset = (size.x / 2.0 - offset.x.abs()).min(size.y / 2.0 - offset.y.abs());
        Self {
            offset,
            inset,
            chance: hash((x.floor() as i32).rem_euclid(columns), (row as i32).rem_euclid(rows), 5),
        }
    }

    /// Makes the upper left edges lighter and the other edges darker, within `width`.
    fn relief(&self, width: f32) -> f32 {
        let side = if self.offset.x + 2.0 * self.offset.y < 0.0 { 0.13 } else { -0.16 };
        1.0 + side * step(width, 0.4 * width, self.inset)
    }
}

fn stones(at: Vec2, grid: [i32; 2], joint: f32, [light, dark]: [u32; 2]) -> Color {
    let wobble = Vec2::new(clouds(at, [12, 12], 3, 1) - 0.5, clouds(at, [12, 12], 3, 2) - 0.5);
    let cell = Cell::at(at + wobble * 1.6 * joint, grid, 0.5);
    let stone =
        rgb(light).lerp(rgb(dark), 0.6 * cell.chance + 0.8 * (clouds(at, [8, 8], 4, 3) - 0.35));
    let crack =
        step(0.012, 0.0, (clouds(at, [5, 5], 5, 4) - 0.5).abs()) * step(0.6, 0.8, cell.chance);
    let grain = 0.92 + 0.16 * clouds(at, [64, 64], 2, 5);
    let shade = cell.relief(3.0 * joint) * grain * (1.0 - 0.3 * crack);
    times(stone, shade).lerp(rgb(0x6E4C34), 0.85 * step(joint, 0.3 * joint, cell.inset))
}

fn paving(at: Vec2) -> Color {
    let sand = times(rgb(0xEEC088), 0.93 + 0.12 * clouds(at, [48, 96], 2, 6));
    stones(at, [4, 6], 0.005, [0xEAD2AC, 0xBC946C])
        .lerp(sand, 0.9 * step(0.52, 0.72, clouds(at, [3, 3], 5, 7)))
}

fn masonry(at: Vec2) -> Color {
    times(stones(at, [2, 4], 0.009, [0xF0D0A0, 0xC08C5C]), 0.9 + 0.2 * clouds(at, [24, 2], 3, 8))
}

fn rock(at: Vec2) -> Color {
    let layers = clouds(Vec2::new(at.x, at.y + 0.04 * clouds(at, [4, 4], 3, 9)), [1, 12], 4, 10);
    let color = rgb(0xA04C30).lerp(rgb(0xF0AC74), step(0.25, 0.75, layers));
    times(color, 0.72 + 0.5 * clouds(at, [28, 5], 4, 11))
}

fn crags(at: Vec2) -> Color {
    let stone = times(rgb(0x66748E), 0.7 + 0.7 * clouds(at, [24, 24], 3, 12));
    stone.lerp(rgb(0xF8FBFF), step(0.4, 0.5, clouds(at, [10, 5], 5, 13)))
}

/// A light grain. The colours of the vertices turn it into sand, snow, stone or paint.
fn drift(at: Vec2) -> Color {
    times(
        Color::WHITE,
        0.83 + 0.14 * clouds(at, [4, 8], 3, 14) + 0.08 * clouds(at, [32, 32], 2, 15),
    )
}

fn deck(at: Vec2) -> Color {
    let cell = Cell::at(at, [4, 4], 0.0);
    let corner = Vec2::new(cell.offset.x.abs(), cell.offset.y.abs());
    let bolt = step(0.007, 0.004, corner.distance(Vec2::new(0.105, 0.105)));
    let tread = sin((at.x + at.y) * 32.0 * TAU) * sin((at.x - at.y) * 32.0 * TAU);
    let pattern = match cell.chance {
        _ if cell.inset < 0.03 => 0.0,
        0.85.. => -0.45 * step(-0.3, 0.3, sin(at.x * 40.0 * TAU)),
        0.45.. => 0.09 * tread,
        _ => 0.0,
    };
    let shade = cell.relief(0.01)
        * (1.0 + pattern - 0.4 * bolt)
        * (0.86 + 0.28 * clouds(at, [8, 8], 4, 16));
    let steel = times(rgb(0x8898B0).lerp(rgb(0xA8B4C6), cell.chance), shade);
    let snow = step(0.56, 0.7, clouds(at, [3, 4], 6, 17) + 0.08 * step(0.02, 0.0, cell.inset));
    steel.lerp(rgb(0x2C3448), step(0.004, 0.001, cell.inset)).lerp(rgb(0xF4F8FF), 0.92 * snow)
}

fn panels(at: Vec2) -> Color {
    let cell = Cell::at(at, [2, 3], 0.0);
    let is_vent = cell.chance > 0.6 && cell.inset > 0.08;
    let vent = if is_vent { 0.35 + 0.4 * step(-0.5, 0.5, sin(at.y * 36.0 * TAU)) } else { 1.0 };
    let corner = Vec2::new(cell.offset.x.abs(), cell.offset.y.abs());
    let bolt = step(0.013, 0.007, corner.distance(Vec2::new(0.21, 0.127)));
    let shade =
        cell.relief(0.02) * vent * (1.0 - 0.45 * bolt) * (0.84 + 0.26 * clouds(at, [20, 3], 3, 18));
    times(rgb(0xDCE2EC).lerp(rgb(0xB0BCD0), cell.chance), shade)
        .lerp(rgb(0x303848), step(0.008, 0.002, cell.inset))
}

fn ribs(at: Vec2) -> Color {
    let angle = at.x * 8.0 * TAU;
    let shade = 0.78
        + 0.1 * step(-0.4, 0.4, sin(angle))
        + 0.1 * sin(angle + 1.57) * step(0.6, 0.2, sin(angle).abs());
    times(Color::WHITE, shade * (0.88 + 0.24 * clouds(at, [12, 3], 4, 19)))
}

fn hexagons(at: Vec2) -> Color {
    // Two grids of centres make the pattern. A point belongs to the nearer centre.
    let nearest = |shift: f32| {
        let (x, y) = (at.x * 4.0 + shift, at.y * 2.0 + shift);
        let offset = Vec2::new((x.fract() - 0.5).abs(), (y.fract() - 0.5).abs() * 1.732);
        (
            offset.x.max(0.5 * offset.x + 0.866 * offset.y),
            hash(x as i32 % 4, y as i32 % 2, (shift * 2.0) as i32),
        )
    };
    let (from_center, chance) =
        if nearest(0.0).0 < nearest(0.5).0 { nearest(0.0) } else { nearest(0.5) };
    let shade =
        (0.85 + 0.3 * clouds(at, [6, 6], 4, 20)) * (1.0 + 0.22 * step(0.42, 0.46, from_center));
    times(rgb(0x9098B4).lerp(rgb(0xB8C0D8), chance), shade)
        .lerp(rgb(0x30344C), step(0.465, 0.49, from_center))
}

fn windows(at: Vec2) -> Color {
    let cell = Cell::at(at, [32, 16], 0.0);
    let (column, floor) = ((at.x * 32.0) as i32, (at.y * 16.0) as i32);
    let is_glass = cell.offset.x.abs() < 0.012 && cell.offset.y.abs() < 0.016;
    let is_lit = 0.55 * hash(column / 4, floor, 21) + 0.45 * cell.chance > 0.56;
    match (is_glass, is_lit) {
        (false, _) => rgb(0x16162E),
        (true, false) => rgb(0x242848),
        (true, true) => {
            times(rgb(if floor % 3 == 0 { 0xB0E4FF } else { 0xFFDCA0 }), 0.45 + 0.55 * cell.chance)
        }
    }
}
