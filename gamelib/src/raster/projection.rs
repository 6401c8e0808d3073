//! The zoom and the rotation of a camera, as a function between the world and a canvas.

use super::sprite::Filter;
use crate::math::{Point, Rect, Vec2};

/// Zooms and rotates a world around its pixel `center`, and puts that pixel at `anchor`.
#[derive(Clone, Copy)]
pub(crate) struct Projection {
    pub center: Point,
    pub anchor: Point,
    pub zoom: f32,
    pub angle: f32,
    pub filter: Filter,
}

impl Projection {
    #[inline]
    pub fn to_canvas(self, world: Vec2) -> Vec2 {
        Vec2::from(self.anchor) + (world - self.center.into()).rotated(self.angle) * self.zoom
    }

    #[inline]
    pub fn to_world(self, position: Vec2) -> Vec2 {
        Vec2::from(self.center) + (position - self.anchor.into()).rotated(-self.angle) / self.zoom
    }

    /// Returns the bounding box on the canvas of a rectangle in the world, rounded to whole pixels.
    #[inline]
    pub fn canvas_area(self, world: Rect) -> Rect {
        around(self.to_canvas(middle(world)), rotated_size(world, self.angle) * self.zoom)
    }

    /// Returns a rectangle that contains every world pixel that `area` of the canvas can show.
    #[inline]
    pub fn world_area(self, area: Rect) -> Rect {
        // The margin covers the rounding, and the neighbours that the bilinear filter reads.
        around(self.to_world(middle(area)), rotated_size(area, self.angle) / self.zoom).inset(-3)
    }
}

/// Returns the size of the bounding box of a rotated rectangle.
#[inline]
pub(crate) fn rotated_size(rect: Rect, angle: f32) -> Vec2 {
    let (size, direction) = (rect.size(), Vec2::from_angle(angle));
    let (cos, sin) = (direction.x.abs(), direction.y.abs());
    Vec2::new(size.x * cos + size.y * sin, size.x * sin + size.y * cos)
}

/// Returns the exact centre. `Rect::center` rounds it down.
#[inline]
pub(crate) fn middle(rect: Rect) -> Vec2 {
    Vec2::from(rect.top_left()) + rect.size() / 2.0
}

#[inline]
fn around(middle: Vec2, size: Vec2) -> Rect {
    let (center, size) = (Vec2::new(middle.x.floor(), middle.y.floor()).round(), size.round());
    Rect::centered_at(center, size.x, size.y)
}
