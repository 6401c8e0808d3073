//! Exercise 36. Read `docs/guide/22-collision.md` first.
//! Check it with `cargo run --bin exercises slide`.

use crate::types::{Point, Rect};

/// Moves `body` by `motion`, but stops it at the `walls`. Returns the rectangle at its final
/// position, which the checker draws in gold.
///
/// Move along x first. Then move along y, starting from the new position. Each move stops when the
/// body touches a wall in front of it, even if that wall is very thin. A wall that only touches the
/// side of the body does not stop the move. At the start, the body does not overlap any wall.
pub fn slide(body: Rect, motion: Point, walls: &[Rect]) -> Rect {
    todo!()
}
