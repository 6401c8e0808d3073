//! Triangles: flat, colour-interpolated and textured.

use super::canvas::Canvas;
use super::convex::HalfPlane;
use super::paint::{Brush, Ink, Paint, Shader};
use super::plane::{Plane, nearest, place};
use super::sprite::Sprite;
use super::trace::note_call;
use crate::color::Color;
use crate::math::{Point, Vec2};

/// Corners snap to this many positions per pixel, so that "inside" is decided exactly.
pub(super) const SUBPIXELS: i64 = 256;

/// Texture positions are held within this many pixels, which a [`Plane`] can count in 32 bits.
const FARTHEST_TEXEL: f32 = 32_000.0;

impl Canvas<'_> {
    /// Paints the pixels whose centre is `A + u·(B − A) + v·(C − A)` with `u, v ≥ 0`, `u + v ≤ 1`.
    ///
    /// Corners are rounded to 1/256 of a pixel and may come in either order. A centre exactly on
    /// an edge counts only for a top or left edge, so a mesh paints each pixel once.
    #[track_caller]
    pub fn fill_triangle(&mut self, corners: [Vec2; 3], brush: impl Into<Brush>) {
        let brush = brush.into();
        note_call!(self, "fill_triangle", corners, brush.color);
        if let Some(triangle) = Triangle::new(corners, self.origin) {
            self.paint_triangle(&triangle, &brush.paint());
        }
    }

    /// Blends the pixels of [`Canvas::fill_triangle`] with `a + u·(b − a) + v·(c − a)`, where `a`,
    /// `b` and `c` are the colours at the corners.
    #[track_caller]
    pub fn shade_triangle(&mut self, corners: [Vec2; 3], colors: [Color; 3]) {
        note_call!(self, "shade_triangle", corners, colors);
        if let Some(triangle) = Triangle::new(corners, self.origin) {
            let shader = Shader::Ramp(triangle.color_planes(colors));
            self.paint_triangle(&triangle, &Paint::plain(shader, Ink::for_colors(&colors)));
        }
    }

    /// Draws the pixels of [`Canvas::fill_triangle`] from a sprite. `texels` are the corners'
    /// positions in the sprite's source rectangle, in pixels; past its edge, the edge repeats.
    #[track_caller]
    pub fn texture_triangle<'i>(
        &mut self,
        corners: [Vec2; 3],
        sprite: impl Into<Sprite<'i>>,
        texels: [Vec2; 3],
    ) {
        let sprite = sprite.into();
        note_call!(self, "texture_triangle", corners, sprite, texels);
        let Some(triangle) = Triangle::new(corners, self.origin) else { return };
        if let Some([u, v]) = triangle.texel_planes(&sprite, texels) {
            let shader = Shader::Mapped { u, v, source: sprite.source, filter: sprite.filter };
            self.paint_triangle(&triangle, &sprite.paint(shader));
        }
    }

    fn paint_triangle(&mut self, triangle: &Triangle, paint: &Paint) {
        let [a, b, c] = triangle.corners;
        let first = [0, 1].map(|axis| a[axis].min(b[axis]).min(c[axis]).div_euclid(SUBPIXELS));
        let last = [0, 1].map(|axis| a[axis].max(b[axis]).max(c[axis]).div_euclid(SUBPIXELS));
        let bounds = self.clip_box(first, [last[0] - first[0] + 1, last[1] - first[1] + 1]);
        let (b, c) = if triangle.twice_area > 0.0 { (b, c) } else { (c, b) };
        self.paint_convex(paint, bounds, &[inside_of(a, b), inside_of(b, c), inside_of(c, a)]);
    }
}

/// A position in the buffer, in subpixels; `None` for NaN and infinity.
pub(super) fn snap(position: Vec2, origin: Point) -> Option<[i64; 2]> {
    Some(place(position, origin)?.map(|at| nearest(at * SUBPIXELS as f64)))
}

/// The pixels on the inner side of an edge of a shape that runs clockwise on the screen.
pub(super) fn inside_of(from: [i64; 2], to: [i64; 2]) -> HalfPlane {
    let (dx, dy) = (to[0] - from[0], to[1] - from[1]);
    let [x, y] = from.map(|at| i128::from(SUBPIXELS / 2 - at));
    let is_top_or_left = dy < 0 || (dy == 0 && dx > 0);
    HalfPlane {
        constant: i128::from(dx) * y - i128::from(dy) * x - i128::from(!is_top_or_left),
        per_column: -dy * SUBPIXELS,
        per_row: dx * SUBPIXELS,
    }
}

/// Three snapped corners that enclose some area.
pub(super) struct Triangle {
    pub corners: [[i64; 2]; 3],
    /// In square subpixels; positive when the corners run clockwise on the screen.
    twice_area: f64,
}

impl Triangle {
    pub fn new([a, b, c]: [Vec2; 3], origin: Point) -> Option<Self> {
        let [a, b, c] = [snap(a, origin)?, snap(b, origin)?, snap(c, origin)?];
        let from_a = |to: [i64; 2], axis: usize| i128::from(to[axis] - a[axis]);
        let twice_area = from_a(b, 0) * from_a(c, 1) - from_a(b, 1) * from_a(c, 0);
        (twice_area != 0).then_some(Self { corners: [a, b, c], twice_area: twice_area as f64 })
    }

    /// Alpha, red, green and blue, each raised by a half so that dropping the fraction rounds.
    pub fn color_planes(&self, colors: [Color; 3]) -> [Plane; 4] {
        std::array::from_fn(|i| self.plane(colors.map(|c| f64::from(c.channels()[i]) + 0.5)))
    }

    /// Where each pixel is in the sprite; `None` if there is nothing to sample.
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

    /// The plane that has these values at the three corners, by Cramer's rule.
    fn plane(&self, [at_a, at_b, at_c]: [f64; 3]) -> Plane {
        let [a, b, c] = self.corners.map(|corner| corner.map(|at| at as f64));
        let (to_b, to_c, scale) = (at_b - at_a, at_c - at_a, SUBPIXELS as f64 / self.twice_area);
        let per_column = (to_b * (c[1] - a[1]) - to_c * (b[1] - a[1])) * scale;
        let per_row = (to_c * (b[0] - a[0]) - to_b * (c[0] - a[0])) * scale;
        Plane::new(at_a, a.map(|at| at / SUBPIXELS as f64), [per_column, per_row])
    }
}
