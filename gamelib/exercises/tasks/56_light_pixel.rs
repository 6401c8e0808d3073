//! Exercise 56. Read `docs/guide/31-highlights.md` first.
//! Check it with `cargo run --bin exercises light_pixel`.

use crate::types_3d::*;

/// Returns the colour of one fragment, with the light calculated at the fragment itself.
///
/// Interpolate the three corners with `weights`, to get one `Surface`. Normalize its normal. Call
/// your `crate::blinn_phong::blinn_phong` once, and convert the result with your
/// `crate::light_to_color::light_to_color`. A channel may differ by 1 from the exact value.
pub fn light_pixel(corners: [Surface; 3], weights: [f32; 3], gloss: Gloss, lights: Lights) -> u32 {
    todo!()
}
