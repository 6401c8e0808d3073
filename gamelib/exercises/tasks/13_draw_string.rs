//! Exercise 13. Read `docs/guide/06-text.md` first.
//! Check it with `cargo run --bin exercises draw_string`.

use crate::types::{Picture, Point, Screen};

/// Draws `text` with your `crate::draw_glyph::draw_glyph`. The first character is at `at`.
///
/// - Each character is 8 pixels to the right of the previous character.
/// - `'\n'` draws nothing and starts a new line. The new line is 16 pixels lower, at `at.x`.
/// - For any other character outside `' '..='~'`, draw one box. The box is the glyph with code 127.
///
/// When this exercise passes, you can play a game that your functions draw:
/// `cargo run --release --bin exercises -- --sokoban`.
pub fn draw_string(screen: &mut Screen, font: &Picture, text: &str, at: Point, color: u32) {
    todo!()
}
