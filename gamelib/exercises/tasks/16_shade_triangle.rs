//! Exercise 16. Read `docs/guide/08-interpolation.md` first.
//! Check it with `cargo run --bin exercises shade_triangle`.

use crate::types::{Screen, Vec2};

/// Draws a triangle with the corners `[A, B, C]`. The colours of the corners are `[a, b, c]`.
///
/// The centre of the pixel `(x, y)` is `P = (x + 0.5, y + 0.5)`. Find `u` and `v` so that
/// `P = A + u·(B − A) + v·(C − A)`. The pixel is inside if `u ≥ 0`, `v ≥ 0` and `u + v ≤ 1`. In
/// that case, calculate red, green and blue with `a + u·(b − a) + v·(c − a)`, and set alpha to 255.
///
/// The corners may be in any order, and they may be outside the screen. If all three are on one
/// line, draw nothing. The screen is small, so you may test all of its pixels. A channel may differ
/// by 1 from the exact value. If `P` is exactly on an edge, you may draw the pixel or skip it.
///
/// Exercises 30, 31 and 33 also need `u` and `v`, so calculate them in a separate `pub fn`.
pub fn shade_triangle(screen: &mut Screen, corners: [Vec2; 3], colors: [u32; 3]) {
    todo!()
}
