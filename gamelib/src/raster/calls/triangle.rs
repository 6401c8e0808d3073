//! Triangles: flat, colour-interpolated and textured.

use super::convex::HalfPlane;
use crate::color::Color;
use crate::math::Vec2;
use crate::raster::brush::{Brush, Edges};
use crate::raster::canvas::Canvas;
use crate::raster::dispatch::dispatch;
use crate::raster::equations::triangle::{SUBPIXELS, Triangle};
use crate::raster::paint::Paint;
use crate::raster::plain;
use crate::raster::sprite::IntoSprite;

impl Canvas<'_> {
    /// Paints the pixels whose centre is `A + u·(B − A) + v·(C − A)` with `u, v ≥ 0`, `u + v ≤ 1`.
    ///
    /// Corners are rounded to 1/256 of a pixel and may come in either order. A centre exactly on
    /// an edge counts only for a top or left edge, so a mesh paints each pixel once.
    /// [`Brush::smooth_edges`] anti-aliases it.
    #[track_caller]
    pub fn fill_triangle(&mut self, corners: [Vec2; 3], brush: impl Into<Brush>) {
        let brush = brush.into();
        dispatch!(self, fill_triangle(corners, brush), {
            if brush.edges == Edges::Smooth {
                self.paint_polygon(&corners, brush);
            } else if let Some(triangle) = Triangle::new(corners, self.surface.origin) {
                self.paint_triangle(&triangle, &Paint::solid(brush));
            }
        });
    }

    /// Blends the pixels of [`Canvas::fill_triangle`] with `a + u·(b − a) + v·(c − a)`, where `a`,
    /// `b` and `c` are the colours at the corners.
    #[track_caller]
    pub fn shade_triangle(&mut self, corners: [Vec2; 3], colors: [Color; 3]) {
        dispatch!(self, shade_triangle(corners, colors), {
            if let Some(triangle) = Triangle::new(corners, self.surface.origin) {
                self.paint_triangle(
                    &triangle,
                    &Paint::ramp(triangle.color_planes(colors), &colors),
                );
            }
        });
    }

    /// Draws the pixels of [`Canvas::fill_triangle`] from a sprite. `texels` are the corners'
    /// positions in the sprite's source rectangle, in pixels; past its edge, the edge repeats.
    #[track_caller]
    pub fn texture_triangle<'i>(
        &mut self,
        corners: [Vec2; 3],
        sprite: impl IntoSprite<'i>,
        texels: [Vec2; 3],
    ) {
        let mut holder = None;
        let sprite = sprite.into_sprite(&mut holder);
        dispatch!(self, texture_triangle(corners, sprite, texels), {
            let Some(triangle) = Triangle::new(corners, self.surface.origin) else { return };
            if let Some(planes) = triangle.texel_planes(&sprite, texels) {
                self.paint_triangle(&triangle, &Paint::mapped(&sprite, planes));
            }
        });
    }

    fn paint_triangle(&mut self, triangle: &Triangle, paint: &Paint) {
        let [a, b, c] = triangle.corners;
        let first = [0, 1].map(|axis| a[axis].min(b[axis]).min(c[axis]).div_euclid(SUBPIXELS));
        let last = [0, 1].map(|axis| a[axis].max(b[axis]).max(c[axis]).div_euclid(SUBPIXELS));
        let bounds = self.clip_box(first, [last[0] - first[0] + 1, last[1] - first[1] + 1]);
        let (b, c) = if triangle.twice_area > 0.0 { (b, c) } else { (c, b) };
        let side = |from, to| HalfPlane::inside_of(from, to, SUBPIXELS);
        self.paint_convex(paint, bounds, &[side(a, b), side(b, c), side(c, a)]);
    }
}
