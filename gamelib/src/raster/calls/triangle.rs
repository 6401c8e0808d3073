//! Triangles that are filled with one colour, with interpolated colours, or with a picture.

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
    /// Fills a triangle. The corners `A`, `B` and `C` can be in any order.
    ///
    /// A pixel is painted if its centre is `A + u·(B − A) + v·(C − A)` with `u ≥ 0`, `v ≥ 0` and
    /// `u + v ≤ 1`. The corners are first rounded to 1/256 of a pixel. A centre that is exactly on
    /// an edge is painted only if the edge is a top edge or a left edge. So two triangles that
    /// share an edge never paint the same pixel. For anti-aliasing, use [`Brush::smooth_edges`].
    #[track_caller]
    pub fn fill_triangle(&mut self, corners: [Vec2; 3], brush: impl Into<Brush>) {
        let brush = brush.into();
        dispatch!(self, fill_triangle(corners, brush), {
            if brush.edges == Edges::Smooth {
                self.paint_smooth_polygon(&corners, brush);
            } else if let Some(triangle) = Triangle::new(corners, self.surface.origin) {
                self.paint_triangle(&triangle, &Paint::solid(brush));
            }
        });
    }

    /// Fills a triangle with colours that are interpolated between its corners.
    ///
    /// Each pixel of [`Canvas::fill_triangle`] is blended with `a + u·(b − a) + v·(c − a)`, where
    /// `a`, `b` and `c` are the colours at the corners.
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

    /// Fills a triangle with a picture. It paints the same pixels as [`Canvas::fill_triangle`].
    ///
    /// `texels` gives the position of each corner in the sprite, in pixels from the sprite's
    /// top-left corner. A position outside the sprite shows the nearest pixel on the sprite's edge.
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
        let side = HalfPlane::inside_of;
        self.paint_convex(paint, bounds, &[side(a, b), side(b, c), side(c, a)]);
    }
}
