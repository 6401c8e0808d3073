//! Exercise 58. Read `docs/guide/32-mips.md` first.
//! Check it with `cargo run --bin exercises next_mip`.

use crate::types_3d::*;

/// Returns the next mip level of `picture`. It has half the width and half the height. Round both
/// down, but never to less than 1.
///
/// The new pixel `(x, y)` is the average of four old pixels: the columns `2·x` and `2·x + 1`, in
/// the rows `2·y` and `2·y + 1`. If the old picture has only one column, use that column twice. Do
/// the same if it has only one row.
///
/// Calculate the average of the light, and not of the colours. Use your
/// `crate::color_to_light::color_to_light` and `crate::light_to_color::light_to_color`. A channel
/// may differ by 1 from the exact value.
pub fn next_mip(picture: &Picture) -> Picture {
    todo!()
}
