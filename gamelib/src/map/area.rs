//! A rectangle whose edges can be between pixels, like the edges of Tiled's objects.

use crate::math::{Point, Rect, Vec2};

/// The largest coordinate in a map, in pixels. The sum of a few of them still fits in an `i32`.
pub(super) const MAX_COORDINATE: i32 = 1 << 28;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Area {
    pub corner: Vec2,
    pub size: Vec2,
}

impl Area {
    pub fn centered_at(center: Vec2, size: Vec2) -> Self {
        Self { corner: center - size / 2.0, size }
    }

    pub fn center(self) -> Vec2 {
        self.corner + self.size / 2.0
    }

    /// Swaps the width and the height. The bottom-left corner does not move.
    pub fn transposed(self) -> Self {
        let Vec2 { x: width, y: height } = self.size;
        Self {
            corner: self.corner + Vec2::new(0.0, height - width),
            size: Vec2::new(height, width),
        }
    }

    /// Returns the rectangle of all pixels that the area touches.
    pub fn rounded_outwards(self) -> Rect {
        let (start, end) = (self.corner, self.corner + self.size);
        let corner = Vec2::new(start.x.floor(), start.y.floor());
        Self { corner, size: Vec2::new(end.x.ceil(), end.y.ceil()) - corner }.rounded()
    }

    pub fn rounded(self) -> Rect {
        let (corner, size) = (nearest_pixel(self.corner), nearest_pixel(self.size));
        Rect::new(corner.x, corner.y, size.x, size.y)
    }
}

impl From<Rect> for Area {
    fn from(rect: Rect) -> Self {
        Self { corner: rect.top_left().into(), size: rect.size() }
    }
}

pub(super) fn nearest_pixel(position: Vec2) -> Point {
    let Point { x, y } = position.round();
    Point::new(x.clamp(-MAX_COORDINATE, MAX_COORDINATE), y.clamp(-MAX_COORDINATE, MAX_COORDINATE))
}

/// Multiplies x by x, and y by y.
pub(super) fn times(a: Vec2, b: Vec2) -> Vec2 {
    Vec2::new(a.x * b.x, a.y * b.y)
}

/// Divides x by x, and y by y.
pub(super) fn ratio(a: Vec2, b: Vec2) -> Vec2 {
    Vec2::new(a.x / b.x, a.y / b.y)
}
