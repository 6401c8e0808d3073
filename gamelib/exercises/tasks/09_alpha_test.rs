//! Exercise 9. Read `docs/guide/05-blending.md` first.
//! Check it with `cargo run --bin exercises alpha_test`.

use crate::types::{Picture, Point, Rect, Screen};

/// Does the same as `blit`, including the clipping, but copies only the pixels whose alpha is 128
/// or more. Where the alpha is less than 128, do not change the screen.
pub fn alpha_test(screen: &mut Screen, sheet: &Picture, source: Rect, at: Point) {
    todo!()
}
