//! Exercise 55. Read `docs/guide/31-highlights.md` first.
//! Check it with `cargo run --bin exercises light_vertices`.

use crate::types_3d::*;

/// Returns the colour of one fragment, with the light calculated at the three corners.
///
/// Call your `crate::blinn_phong::blinn_phong` for each corner. Multiply each result by the weight
/// of its corner, and add the three products. Convert the sum with your
/// `crate::light_to_color::light_to_color`. A channel may differ by 1 from the exact value.
pub fn light_vertices(
    corners: [Surface; 3],
    weights: [f32; 3],
    gloss: Gloss,
    lights: Lights,
) -> u32 {
    todo!()
}
