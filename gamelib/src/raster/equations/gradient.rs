//! A linear gradient: each pixel's position along the gradient, and its colour.

use super::plane::{Plane, buffer_position, color_at};
use crate::color::Color;
use crate::math::{Point, Vec2};

pub struct Gradient {
    /// This goes from 0 at the first position to [`Gradient::END`] at the second position.
    pub progress: Plane,
    /// Alpha, red, green and blue. Each has ½ added, so that dropping the fraction rounds it.
    pub colors: [Plane; 4],
    /// The colours before the first position and after the second position.
    pub ends: [Color; 2],
}

impl Gradient {
    /// This is much finer than one step of colour, so no channel goes past its last value.
    pub const END: i64 = 1 << 32;
    /// The shortest length in pixels. A shorter gradient would be too steep for a [`Plane`].
    const SHORTEST: f64 = 1.0 / 1024.0;

    pub fn new(from: (Vec2, Color), to: (Vec2, Color), origin: Point) -> Option<Self> {
        let (start, end) = (buffer_position(from.0, origin)?, buffer_position(to.0, origin)?);
        let along = [end[0] - start[0], end[1] - start[1]];
        let squared = along[0] * along[0] + along[1] * along[1];
        let plane = |first: f64, last: f64| {
            Plane::new(first, start, along.map(|part| part * (last - first) / squared))
        };
        let channel = |color: Color, i: usize| f64::from(color.channels()[i]) + 0.5;
        (squared >= Self::SHORTEST * Self::SHORTEST).then(|| Self {
            progress: plane(0.0, (Self::END / Plane::ONE) as f64),
            colors: std::array::from_fn(|i| plane(channel(from.1, i), channel(to.1, i))),
            ends: [from.1, to.1],
        })
    }

    pub fn color_at(&self, x: i64, y: i64) -> Color {
        match self.progress.at(x, y) {
            ..0 => self.ends[0],
            0..Self::END => color_at(self.colors, x, y),
            Self::END.. => self.ends[1],
        }
    }

    /// Whether the colour depends only on the row.
    pub fn is_vertical(&self) -> bool {
        self.progress.per_column == 0 && self.colors.iter().all(|plane| plane.per_column == 0)
    }
}
