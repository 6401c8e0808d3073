//! Exercise 52. Read `docs/guide/30-light.md` first.
//! Check it with `cargo run --bin exercises light_to_color`.

use crate::types_3d::*;

/// Converts an amount of light to an opaque colour. This is the opposite of `color_to_light`.
///
/// Take the square root of each part, and multiply it by 255. The light is never negative, but it
/// can be more than 1. A screen cannot be brighter than white, so such a channel becomes 255. A
/// channel may differ by 1 from the exact value.
pub fn light_to_color(light: Vec3) -> u32 {
    todo!()
}
