//! Values that change linearly across the screen, such as colours or positions in a texture.
//!
//! They are integers, so adding a step for each pixel gives exactly the same result as multiplying.
//! With floats, the picture would depend on the vector width and on where a span was clipped.

use crate::color::Color;
use crate::image::Image;
use crate::math::{Point, Vec2};

/// Positions are clamped to this many pixels from the buffer, so that no product overflows.
const FARTHEST: f64 = (1_u64 << 32) as f64;

/// Converts a caller's position to buffer coordinates. Returns `None` for NaN and infinity.
pub fn buffer_position(position: Vec2, origin: Point) -> Option<[f64; 2]> {
    let axis =
        |at: f32, origin: i32| (f64::from(at) + f64::from(origin)).clamp(-FARTHEST, FARTHEST);
    position.is_finite().then(|| [axis(position.x, origin.x), axis(position.y, origin.y)])
}

/// Rounds to the nearest integer. `f64::round` is a slow library call on CPUs without SSE4.
pub fn nearest(value: f64) -> i64 {
    (value + 0.5_f64.copysign(value)) as i64
}

/// The value `base + x·per_column + y·per_row` at the centre of buffer pixel `(x, y)`.
#[derive(Clone, Copy, Debug)]
pub struct Plane {
    pub base: i64,
    pub per_column: i64,
    pub per_row: i64,
}

impl Plane {
    /// The value 1.0 in fixed point. The low 16 bits are the fraction.
    pub const ONE: i64 = 1 << 16;

    /// Makes the plane that has `value` at `position` and changes by `slope` per pixel.
    #[inline]
    pub fn new(value: f64, position: [f64; 2], slope: [f64; 2]) -> Self {
        // The rounded slope's error grows with distance, so we start from a pixel near `position`.
        let near = |at: f64| at.clamp(0.0, Image::MAX_SIDE as f64) as i64;
        let pin = [near(position[0]), near(position[1])];
        let rise = |axis: usize| slope[axis] * (pin[axis] as f64 + 0.5 - position[axis]);
        let fixed = |value: f64, most: i64| nearest(value * Self::ONE as f64).clamp(-most, most);
        let (per_column, per_row) = (fixed(slope[0], 1 << 44), fixed(slope[1], 1 << 44));
        let at_pin = fixed(value + rise(0) + rise(1), 1 << 60);
        Self { base: at_pin - pin[0] * per_column - pin[1] * per_row, per_column, per_row }
    }

    #[inline(always)]
    pub fn at(self, x: i64, y: i64) -> i64 {
        self.base + x * self.per_column + y * self.per_row
    }
}

/// Returns the colour whose alpha, red, green and blue are the integer parts of four planes.
pub fn color_at(channels: [Plane; 4], x: i64, y: i64) -> Color {
    let [alpha, red, green, blue] = channels.map(|plane| (plane.at(x, y) >> 16) as u8);
    Color::argb(alpha, red, green, blue)
}
