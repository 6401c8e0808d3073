//! Exercise 59. Read `docs/guide/32-mips.md` first.
//! Check it with `cargo run --bin exercises mip_level`.

use crate::types_3d::*;

/// Chooses the mip level for one pixel.
///
/// `right` says how far the position in the texture moves when you go one pixel to the right on the
/// screen. `down` says the same for one pixel down. Their unit is one texel of level 0.
///
/// Take the longer of the two vectors. The level is the base-2 logarithm of its length, rounded to
/// the nearest integer. The level is at least 0, and at most `level_count − 1`.
pub fn mip_level(right: Vec2, down: Vec2, level_count: usize) -> usize {
    todo!()
}
