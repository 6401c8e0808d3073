//! Exercise 8. Read `docs/guide/04-blit.md` first.
//! Check it with `cargo run --bin exercises blit`.

use crate::types::{Picture, Point, Rect, Screen};

/// Does the same as `copy_rect`, but with clipping. The copy may be partly or completely outside
/// the screen. `source` is always inside the sheet, but it may be empty.
///
/// The next exercises need the same loops, and only the line that writes a pixel is different. You
/// can copy the loops, or you can put them in a `pub fn` that takes a closure for that line.
pub fn blit(screen: &mut Screen, sheet: &Picture, source: Rect, at: Point) {
    todo!()
}
