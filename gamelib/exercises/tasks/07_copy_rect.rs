//! Exercise 7. Read `docs/guide/04-blit.md` first.
//! Check it with `cargo run --bin exercises copy_rect`.

use crate::types::{Picture, Point, Rect, Screen};

/// Copies the rectangle `source` from `sheet` to the screen. Its top left corner goes to `at`.
///
/// Copy every pixel, even a transparent pixel. You do not need to clip yet: `source` is always
/// inside the sheet, and the copy is always inside the screen.
pub fn copy_rect(screen: &mut Screen, sheet: &Picture, source: Rect, at: Point) {
    todo!()
}
