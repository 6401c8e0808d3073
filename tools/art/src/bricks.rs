//! A brick wall for the 3D examples: its colours and its normal map. Both repeat without a seam.

use gamelib::three_d::vec3;
use gamelib::{Color, Image, Random, Vec2};

use crate::Pictures;
use crate::paint::{lit, noise, shaded};
use crate::palette::{BROWN, MIST, ORANGE, RED, SAND};

const SIDE: usize = 128;
/// The size of one brick with its mortar, in pixels.
const BRICK: Vec2 = Vec2::new(SIDE as f32 / 3.0, SIDE as f32 / 6.0);
/// A brick's surface rises over this many pixels from its edge.
const BEVEL: f32 = 2.5;

pub fn pictures() -> Pictures {
    vec![("bricks", shaded(SIDE, SIDE, color)), ("bricks-normal", normal_map())]
}

/// Returns the number of the brick at a position, the position inside that brick, and the distance
/// from the brick's edge. The distance is negative in the mortar.
fn brick_at(at: Vec2) -> (u64, Vec2, f32) {
    let row = (at.y.rem_euclid(SIDE as f32) / BRICK.y).floor();
    let x = (at.x + row * BRICK.x / 2.0).rem_euclid(SIDE as f32);
    let number = row as u64 * 3 + (x / BRICK.x) as u64;
    let inside = Vec2::new(x.rem_euclid(BRICK.x), at.y.rem_euclid(BRICK.y));
    let to_edge = inside.x.min(BRICK.x - inside.x).min(inside.y.min(BRICK.y - inside.y));
    (number, inside, to_edge - 0.5 - noise(inside / 4.0, number))
}

fn color(at: Vec2) -> Color {
    let (number, inside, to_edge) = brick_at(at);
    let mut random = Random::new(number);
    let clay = RED.lerp(BROWN, 0.55).lerp(ORANGE.lerp(SAND, 0.5), random.float(0.05..0.5));
    match to_edge < 0.0 {
        true => lit(SAND.lerp(MIST, 0.4), -0.2),
        false => lit(clay, 0.14 * noise(inside / 3.0, number) - 0.1),
    }
}

/// Returns the height of the surface above the mortar, in pixels.
fn height(at: Vec2) -> f32 {
    let (number, inside, to_edge) = brick_at(at);
    let rise = (to_edge / BEVEL).clamp(0.0, 1.0);
    rise * (2.0 - rise) * (1.4 + 0.7 * noise(inside / 5.0, number + 100))
}

/// Red tilts the normal to the right, and green tilts it toward the top of the picture.
fn normal_map() -> Image {
    Image::from_fn(SIDE, SIDE, |x, y| {
        let center = Vec2::new(x as f32 + 0.5, y as f32 + 0.5);
        let slope = |half_step: Vec2| height(center + half_step) - height(center - half_step);
        let normal = vec3(-slope(Vec2::new(0.5, 0.0)), slope(Vec2::new(0.0, 0.5)), 1.0).normalize();
        let [red, green, blue] = normal.to_array().map(|it| (128.5 + 127.0 * it) as u8);
        Color::rgb(red, green, blue)
    })
}
