//! Exercise 11. Read `docs/guide/05-blending.md` first.
//! Check it with `cargo run --bin exercises blit_blended`.

use crate::types::{Picture, Point, Rect, Screen};

/// Does the same as `blit`, including the clipping, but blends each pixel of the sprite with the
/// pixel of the screen. Use your `crate::blend::blend`.
pub fn blit_blended(screen: &mut Screen, sheet: &Picture, source: Rect, at: Point) {
    todo!()
}
