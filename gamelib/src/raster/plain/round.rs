//! Round shapes. The distance from a pixel's centre to the edge decides how much of it is painted.

use super::blend::put_brush;
use super::clip::{visible_columns, visible_rows};
use crate::math::{Circle, Rect, Vec2};
use crate::raster::brush::{Brush, Edges};
use crate::raster::equations::shape::Shape;
use crate::raster::surface::Surface;

/// `shape` is `None` if there is nothing to draw, for example if the radius is NaN.
fn fill_shape(surface: &mut Surface, shape: Option<Shape>, brush: Brush) {
    let Some(shape) = shape else { return };
    let ([left, top], [right, bottom]) = shape.bounds();
    for y in visible_rows(surface, top..bottom) {
        for x in visible_columns(surface, left..right) {
            let outside = shape.distance(x as i32, y as i32);
            let covered = match brush.edges {
                Edges::Hard if outside <= 0.0 => 1.0,
                Edges::Hard => 0.0,
                // If the edge goes through the centre, the shape covers half of the pixel.
                Edges::Smooth | Edges::SmoothIfRound => (0.5 - outside).clamp(0.0, 1.0),
            };
            put_brush(surface, x, y, brush, (covered * 255.0 + 0.5) as u8);
        }
    }
}

/// Fills a circle.
pub fn fill_circle(surface: &mut Surface, circle: Circle, brush: Brush) {
    fill_ellipse(surface, circle.center, Vec2::new(circle.radius, circle.radius), brush);
}

/// Draws the outline of a circle: all points that are within `width / 2` of its edge.
pub fn stroke_circle(surface: &mut Surface, circle: Circle, width: f32, brush: Brush) {
    stroke_ellipse(surface, circle.center, Vec2::new(circle.radius, circle.radius), width, brush);
}

/// Fills an ellipse: the points with `(x / radii.x)² + (y / radii.y)² ≤ 1`, counted from `center`.
pub fn fill_ellipse(surface: &mut Surface, center: Vec2, radii: Vec2, brush: Brush) {
    fill_shape(surface, Shape::ellipse(center, radii, surface.origin), brush);
}

/// Draws the outline of an ellipse: all points that are within about `width / 2` of its edge.
pub fn stroke_ellipse(surface: &mut Surface, center: Vec2, radii: Vec2, width: f32, brush: Brush) {
    if let Some(ellipse) = Shape::ellipse(center, radii, surface.origin) {
        fill_shape(surface, ellipse.outlined(width), brush);
    }
}

/// Draws a thick line: all points that are within `width / 2` of the segment from `from` to `to`.
pub fn stroke_line(surface: &mut Surface, from: Vec2, to: Vec2, width: f32, brush: Brush) {
    fill_shape(surface, Shape::line(from, to, width, surface.origin), brush);
}

/// Fills a rectangle whose corners are quarter circles.
pub fn fill_rounded_rect(surface: &mut Surface, rect: Rect, radius: f32, brush: Brush) {
    fill_shape(surface, Shape::rounded_rect(rect, radius, surface.origin), brush);
}

/// Draws the outline of a rounded rectangle. It is `width` pixels wide, and is inside `rect`.
pub fn stroke_rounded_rect(
    surface: &mut Surface,
    rect: Rect,
    radius: f32,
    width: f32,
    brush: Brush,
) {
    fill_shape(surface, Shape::rounded_outline(rect, radius, width, surface.origin), brush);
}
