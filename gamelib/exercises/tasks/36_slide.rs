//! Exercise 36. Read `docs/guide/22-collision.md` first.
//! Check it with `cargo run --bin exercises slide`.

use crate::types::{Point, Rect};

/// Moves `body` by `motion`, as far as the `walls` let it, and returns where it ends. The checker
/// draws that in gold.
///
/// It moves along x first, and from there along y. Each of the two moves ends where the body first
/// touches a wall that is in its way, however thin that is. A wall whose side it only grazes is not
/// in its way. The body starts clear of every wall.
pub fn slide(body: Rect, motion: Point, walls: &[Rect]) -> Rect {
    todo!()
}
