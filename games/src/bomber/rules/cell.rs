//! The cells of a field, and positions inside them.

use gamelib::{Point, Vec2};

/// Right, down, left and up. A hard wall surrounds every field, so no step leads outside.
pub const WAYS: [Point; 4] =
    [Point::new(1, 0), Point::new(0, 1), Point::new(-1, 0), Point::new(0, -1)];

pub fn center(cell: Point) -> Vec2 {
    Vec2::from(cell) + Vec2::new(0.5, 0.5)
}
