//! Exercise 18. Read `docs/guide/09-rotation.md` first.
//! Check it with `cargo run --bin exercises bilinear`.

use crate::types::{Picture, Vec2};

/// Returns the colour of `picture` at the position `at`, with bilinear sampling.
///
/// The colour of the pixel `(x, y)` belongs to its centre, `(x + 0.5, y + 0.5)`. Find the four
/// centres around `at`. Interpolate between the upper two, then between the lower two, and then
/// between these two results.
///
/// `at` may be outside the picture. For a pixel that is outside, use the nearest pixel inside. The
/// picture is opaque, and the alpha of your result must be 255. A channel may differ by 2 from the
/// exact value.
pub fn bilinear(picture: &Picture, at: Vec2) -> u32 {
    todo!()
}
