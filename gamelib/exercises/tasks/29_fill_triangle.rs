//! Exercise 29. Read `docs/guide/17-triangles.md` first.
//! Check it with `cargo run --bin exercises fill_triangle`.

use crate::types::{Point, Screen};

const SUBPIXELS: i32 = 16;

/// Draws a triangle with the top-left rule, so that a mesh draws every pixel exactly once.
///
/// The corners are fixed-point numbers, in units of 1/16 of a pixel. So the centre of the pixel
/// `(x, y)` is `(16·x + 8, 16·y + 8)`. If this centre is inside the triangle, draw `color` over the
/// pixel with your `crate::blend::blend`. A centre that is exactly on an edge is inside only for
/// these two kinds of edge:
///
/// - A top edge is horizontal, and the triangle is below it.
/// - A left edge is not horizontal, and the triangle is to the right of it.
///
/// A centre that is exactly on a corner is on two edges. It is inside only if both edges are top or
/// left edges. The corners may be in any order. They may be up to 300 pixels outside the screen,
/// and `i32` is large enough for that. If all three corners are on one line, draw nothing.
pub fn fill_triangle(screen: &mut Screen, corners: [Point; 3], color: u32) {
    todo!()
}
