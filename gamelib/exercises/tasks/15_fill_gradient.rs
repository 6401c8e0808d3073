//! Exercise 15. Read `docs/guide/08-interpolation.md` first.
//! Check it with `cargo run --bin exercises fill_gradient`.

use crate::types::{Rect, Screen};

/// Fills `rect` with a gradient from left to right. `rect` is always completely inside the screen.
///
/// The first column has the colour `left`, and the last column has the colour `right`. Between
/// them, interpolate red, green and blue separately, and set alpha to 255. If there is only one
/// column, use `left`. A channel may differ by 1 from the exact value, so you can round in any way.
///
/// Exercises 18 and 23 also interpolate two colours, so put that code in a separate `pub fn`. Those
/// exercises check that the alpha is 255.
pub fn fill_gradient(screen: &mut Screen, rect: Rect, left: u32, right: u32) {
    todo!()
}
