//! Circles, ellipses, thick lines and rounded rectangles.
//!
//! Their equations are in `distance.rs`. A pixel that is `d` from the edge has `d` neighbours that
//! are wholly in or wholly out as well, so a row takes a few long strides and not a test per pixel.

use super::canvas::Canvas;
use super::distance::Shape;
use super::paint::Brush;
use super::trace::note_call;
use crate::math::{Circle, Rect, Vec2};

impl Canvas<'_> {
    /// Paints a disc. A pixel whose centre is `d` outside the edge gets `½ − d` of the brush's
    /// alpha, held within 0 and 1; with [`Brush::hard_edges`], all of it if `d ≤ 0`.
    /// The other round shapes follow the same rule.
    #[track_caller]
    pub fn fill_circle(&mut self, circle: Circle, brush: impl Into<Brush>) {
        let (Circle { center, radius }, brush) = (circle, brush.into());
        note_call!(self, "fill_circle", center, radius, brush.color);
        self.paint_shape(Shape::ellipse(center, Vec2::new(radius, radius), self.origin), brush);
    }

    /// Paints what is within `width / 2` of the circle's edge.
    #[track_caller]
    pub fn stroke_circle(&mut self, circle: Circle, width: f32, brush: impl Into<Brush>) {
        let (Circle { center, radius }, brush) = (circle, brush.into());
        note_call!(self, "stroke_circle", center, radius, width, brush.color);
        let disc = Shape::ellipse(center, Vec2::new(radius, radius), self.origin);
        self.paint_shape(disc.and_then(|disc| disc.outlined(width)), brush);
    }

    /// Paints the points with `(x / radii.x)² + (y / radii.y)² ≤ 1`, counted from `center`.
    #[track_caller]
    pub fn fill_ellipse(&mut self, center: Vec2, radii: Vec2, brush: impl Into<Brush>) {
        let brush = brush.into();
        note_call!(self, "fill_ellipse", center, radii, brush.color);
        self.paint_shape(Shape::ellipse(center, radii, self.origin), brush);
    }

    /// Paints what is within about `width / 2` of the ellipse's edge.
    #[track_caller]
    pub fn stroke_ellipse(
        &mut self,
        center: Vec2,
        radii: Vec2,
        width: f32,
        brush: impl Into<Brush>,
    ) {
        let brush = brush.into();
        note_call!(self, "stroke_ellipse", center, radii, width, brush.color);
        let ellipse = Shape::ellipse(center, radii, self.origin);
        self.paint_shape(ellipse.and_then(|ellipse| ellipse.outlined(width)), brush);
    }

    /// Paints what is within `width / 2` of the segment, so its ends are round.
    #[track_caller]
    pub fn stroke_line(&mut self, from: Vec2, to: Vec2, width: f32, brush: impl Into<Brush>) {
        let brush = brush.into();
        note_call!(self, "stroke_line", from, to, width, brush.color);
        self.paint_shape(Shape::line(from, to, width, self.origin), brush);
    }

    /// Paints `rect` with each corner cut to a quarter circle, of at most half the shorter side.
    #[track_caller]
    pub fn fill_rounded_rect(&mut self, rect: Rect, radius: f32, brush: impl Into<Brush>) {
        let brush = brush.into();
        note_call!(self, "fill_rounded_rect", rect, radius, brush.color);
        self.paint_shape(Shape::rounded_rect(rect, radius, self.origin), brush);
    }

    /// Paints the outermost `width` pixels of [`Canvas::fill_rounded_rect`].
    #[track_caller]
    pub fn stroke_rounded_rect(
        &mut self,
        rect: Rect,
        radius: f32,
        width: f32,
        brush: impl Into<Brush>,
    ) {
        let brush = brush.into();
        note_call!(self, "stroke_rounded_rect", rect, radius, width, brush.color);
        self.paint_shape(Shape::rounded_outline(rect, radius, width, self.origin), brush);
    }

    fn paint_shape(&mut self, shape: Option<Shape>, brush: Brush) {
        let Some(shape) = shape else { return };
        let (corner, size) = shape.bounds();
        let area = self.clip_box(corner, size);
        self.paint_blocks(&brush.paint(), |batch| {
            for y in area.y..area.bottom() {
                let (mut x, mut run_start, mut run_coverage) = (area.x, area.x, 0);
                while x < area.right() {
                    let (distance, clearance) = shape.distance(x, y);
                    let coverage = match brush.smooth {
                        true => ((0.5 - distance) * 255.0 + 0.5) as u8,
                        false => 255 * u8::from(distance <= 0.0),
                    };
                    if coverage != run_coverage {
                        batch.push(Rect::new(run_start, y, x - run_start, 1), run_coverage);
                        (run_start, run_coverage) = (x, coverage);
                    }
                    x += 1 + i32::from((clearance - 0.5) as u16);
                }
                batch.push(Rect::new(run_start, y, area.right() - run_start, 1), run_coverage);
            }
        });
    }
}
