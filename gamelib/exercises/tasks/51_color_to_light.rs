//! Exercise 51. Read `docs/guide/30-light.md` first.
//! Check it with `cargo run --bin exercises color_to_light`.

use crate::types_3d::*;

/// Converts a colour, `0xAARRGGBB`, to an amount of light.
///
/// Divide each of red, green and blue by 255, and then square it. Red is the `x` of the result,
/// green is `y`, and blue is `z`. Ignore the alpha. For example, a channel of 128 gives 0.252.
pub fn color_to_light(color: u32) -> Vec3 {
    todo!()
}
