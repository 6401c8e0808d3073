//! Exercise 12. Read `docs/guide/06-text.md` first.
//! Check it with `cargo run --bin exercises draw_glyph`.

use crate::types::{Picture, Point, Screen};

/// Draws one character, with its top left corner at `at`. `code` is its ASCII code, from 32 to 127.
///
/// `font` is a sheet with 16 glyphs in each row. Each glyph is 8 pixels wide and 16 pixels high.
/// The glyphs are in the order of their codes, and the first glyph has the code 32.
///
/// Where the alpha of the glyph is 128 or more, set the pixel of the screen to `color`. Do not
/// change the other pixels. Clip in the same way as in `blit`.
pub fn draw_glyph(screen: &mut Screen, font: &Picture, code: u8, at: Point, color: u32) {
    todo!()
}
