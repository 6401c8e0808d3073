//! Exercise 28. Read `docs/guide/17-triangles.md` first.
//! Check it with `cargo run --bin exercises edge`.

use crate::types::Point;

/// Returns the edge function. Its absolute value is twice the area of the triangle `a`, `b`, `p`.
///
/// Imagine that you walk on the screen from `a` to `b`. The result is positive if `p` is on your
/// right, negative if `p` is on your left, and 0 if `p` is exactly on the line.
///
/// For example, let `a = (0, 0)`, `b = (4, 0)` and `p = (1, 3)`. You walk to the right, and `p` is
/// lower on the screen, so `p` is on your right. The result is 12.
pub fn edge(a: Point, b: Point, p: Point) -> i32 {
    todo!()
}
