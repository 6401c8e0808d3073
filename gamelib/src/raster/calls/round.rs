//! Circles, ellipses, thick lines and rounded rectangles. `edges.rs` turns them into spans.

use crate::math::{Circle, Rect, Vec2};
use crate::raster::brush::Brush;
use crate::raster::canvas::Canvas;
use crate::raster::dispatch::dispatch;
use crate::raster::equations::shape::Shape;
use crate::raster::plain;

impl Canvas<'_> {
    /// Fills a circle.
    ///
    /// The edge is smooth. If a pixel's centre is at the distance `d` outside the edge, the brush's
    /// alpha is multiplied by `½ − d`, clamped to `0..=1`. With [`Brush::hard_edges`], a pixel is
    /// fully painted if `d ≤ 0`. The other round shapes follow the same rule.
    #[track_caller]
    pub fn fill_circle(&mut self, circle: Circle, brush: impl Into<Brush>) {
        let (Circle { center, radius }, brush) = (circle, brush.into());
        let shape = Shape::ellipse(center, Vec2::new(radius, radius), self.surface.origin);
        dispatch!(self, fill_circle(circle, brush), self.paint_shape(shape, brush));
    }

    /// Draws the outline of a circle: all points that are within `width / 2` of its edge.
    #[track_caller]
    pub fn stroke_circle(&mut self, circle: Circle, width: f32, brush: impl Into<Brush>) {
        let (Circle { center, radius }, brush) = (circle, brush.into());
        let disc = Shape::ellipse(center, Vec2::new(radius, radius), self.surface.origin);
        let shape = disc.and_then(|disc| disc.outlined(width));
        dispatch!(self, stroke_circle(circle, width, brush), self.paint_shape(shape, brush));
    }

    /// Fills an ellipse: the points `center + (x, y)` with `(x / radii.x)² + (y / radii.y)² ≤ 1`.
    #[track_caller]
    pub fn fill_ellipse(&mut self, center: Vec2, radii: Vec2, brush: impl Into<Brush>) {
        let brush = brush.into();
        let shape = Shape::ellipse(center, radii, self.surface.origin);
        dispatch!(self, fill_ellipse(center, radii, brush), self.paint_shape(shape, brush));
    }

    /// Draws the outline of an ellipse: all points that are within about `width / 2` of its edge.
    #[track_caller]
    pub fn stroke_ellipse(
        &mut self,
        center: Vec2,
        radii: Vec2,
        width: f32,
        brush: impl Into<Brush>,
    ) {
        let brush = brush.into();
        let ellipse = Shape::ellipse(center, radii, self.surface.origin);
        let shape = ellipse.and_then(|ellipse| ellipse.outlined(width));
        dispatch!(
            self,
            stroke_ellipse(center, radii, width, brush),
            self.paint_shape(shape, brush)
        );
    }

    /// Draws a smooth line with round ends: all points within `width / 2` of the segment.
    #[track_caller]
    pub fn stroke_line(&mut self, from: Vec2, to: Vec2, width: f32, brush: impl Into<Brush>) {
        let brush = brush.into();
        let shape = Shape::line(from, to, width, self.surface.origin);
        dispatch!(self, stroke_line(from, to, width, brush), self.paint_shape(shape, brush));
    }

    /// Fills a rectangle with round corners. The radius is limited to half of the shorter side.
    #[track_caller]
    pub fn fill_rounded_rect(&mut self, rect: Rect, radius: f32, brush: impl Into<Brush>) {
        let brush = brush.into();
        let shape = Shape::rounded_rect(rect, radius, self.surface.origin);
        dispatch!(self, fill_rounded_rect(rect, radius, brush), self.paint_shape(shape, brush));
    }

    /// Draws the outline of a rounded rectangle. It is `width` pixels wide, and is inside `rect`.
    #[track_caller]
    pub fn stroke_rounded_rect(
        &mut self,
        rect: Rect,
        radius: f32,
        width: f32,
        brush: impl Into<Brush>,
    ) {
        let brush = brush.into();
        let shape = Shape::rounded_outline(rect, radius, width, self.surface.origin);
        dispatch!(
            self,
            stroke_rounded_rect(rect, radius, width, brush),
            self.paint_shape(shape, brush)
        );
    }
}
