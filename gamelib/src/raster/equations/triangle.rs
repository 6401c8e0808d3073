//! Corners in fixed point, and values that are interpolated between three of them.

use super::plane::{Plane, buffer_position, nearest};
use crate::color::Color;
use crate::math::{Point, Vec2};
use crate::raster::sprite::Sprite;

/// Corners are rounded to this many *subpixels* per pixel, so that the inside test is exact.
pub const SUBPIXELS: i64 = 256;

/// Texture positions are clamped to this many pixels, so that a [`Plane`]'s values fit in 32 bits.
const FARTHEST_TEXEL: f32 = 32_000.0;

/// Converts a position to subpixels in the buffer. Returns `None` for NaN and infinity.
pub fn snap(position: Vec2, origin: Point) -> Option<[i64; 2]> {
    Some(buffer_position(position, origin)?.map(|at| nearest(at * SUBPIXELS as f64)))
}

/// Three corners in subpixels. The area between them is not zero.
pub struct Triangle {
    pub corners: [[i64; 2]; 3],
    /// The unit is square subpixels. It is positive if the corners go clockwise on the screen.
    pub twice_area: f64,
}

impl Triangle {
    pub fn new([a, b, c]: [Vec2; 3], origin: Point) -> Option<Self> {
        let [a, b, c] = [snap(a, origin)?, snap(b, origin)?, snap(c, origin)?];
        let from_a = |to: [i64; 2], axis: usize| i128::from(to[axis] - a[axis]);
        let twice_area = from_a(b, 0) * from_a(c, 1) - from_a(b, 1) * from_a(c, 0);
        (twice_area != 0).then_some(Self { corners: [a, b, c], twice_area: twice_area as f64 })
    }

    /// Returns alpha, red, green and blue. Each has ½ added, so dropping the fraction rounds it.
    pub fn color_planes(&self, colors: [Color; 3]) -> [Plane; 4] {
        let [a, b, c] = colors;
        let level = |color: Color, index: usize| f64::from(color.channels()[index]) + 0.5;
        let values = |index| [level(a, index), level(b, index), level(c, index)];
        [self.plane(values(0)), self.plane(values(1)), self.plane(values(2)), self.plane(values(3))]
    }

    /// Maps each pixel to a position in the sprite. Returns `None` if there is nothing to sample.
    pub fn texel_planes(&self, sprite: &Sprite, texels: [Vec2; 3]) -> Option<[Plane; 2]> {
        let axis = |values: [f32; 3], side: i32, flipped: bool| {
            let values = values.map(|at| if flipped { side as f32 - at } else { at });
            self.plane(values.map(|at| at.clamp(-FARTHEST_TEXEL, FARTHEST_TEXEL).into()))
        };
        (!sprite.source.is_empty() && texels.iter().all(|texel| texel.is_finite())).then(|| {
            let u = axis(texels.map(|texel| texel.x), sprite.source.width, sprite.flip_x);
            [u, axis(texels.map(|texel| texel.y), sprite.source.height, sprite.flip_y)]
        })
    }

    /// Finds the plane that has these values at the three corners, by Cramer's rule.
    /// It is inlined, so that the planes of one triangle share the work that depends on the corners.
    #[inline(always)]
    fn plane(&self, [at_a, at_b, at_c]: [f64; 3]) -> Plane {
        let corner = |index: usize| [self.corners[index][0] as f64, self.corners[index][1] as f64];
        let (a, b, c) = (corner(0), corner(1), corner(2));
        let (to_b, to_c, scale) = (at_b - at_a, at_c - at_a, SUBPIXELS as f64 / self.twice_area);
        let per_column = (to_b * (c[1] - a[1]) - to_c * (b[1] - a[1])) * scale;
        let per_row = (to_c * (b[0] - a[0]) - to_b * (c[0] - a[0])) * scale;
        Plane::new(at_a, [a[0] / SUBPIXELS as f64, a[1] / SUBPIXELS as f64], [per_column, per_row])
    }
}
