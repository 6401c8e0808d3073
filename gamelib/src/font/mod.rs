//! Draws text. Start reading at `plain.rs`, which shows how `draw_string` works.
//!
//! `sheet.rs` finds the picture of a character, either in the built-in font (`built_in.rs`) or in a
//! font of your own (`glyphs.rs`). `layout.rs` breaks text into lines, and `paint.rs` draws them.

mod built_in;
#[cfg(feature = "truetype")]
mod character_map;
mod glyphs;
#[cfg(all(target_arch = "wasm32", not(feature = "unifont")))]
mod host_glyphs;
mod layout;
mod paint;
mod plain;
mod sheet;
mod symbols;
#[cfg(test)]
mod tests;
#[cfg(feature = "truetype")]
mod truetype;

#[cfg(not(feature = "truetype"))]
mod truetype {
    type Maker = fn(&str) -> Option<super::glyphs::Glyph>;

    pub(super) fn read(_: &[u8], _: u32) -> crate::error::Result<(i32, Maker)> {
        Err(crate::error::Error::new(
            "TrueType needs gamelib-raster's `truetype` feature: turn it on",
        ))
    }
}

#[cfg(all(target_arch = "wasm32", not(feature = "unifont")))]
pub(crate) use host_glyphs::draw_missing_glyphs_with;
pub use layout::{Align, TextStyle};
pub use sheet::Font;

use crate::color::Color;
use crate::math::{Point, Position};
use crate::raster::{Canvas, dispatch, record};

impl Canvas<'_> {
    /// Draws white text with its top-left corner at `(x, y)`, in the built-in 8×16 font.
    ///
    /// ```
    /// gamelib::Image::new(320, 240).canvas().draw_string(8, 8, "Hello,\nworld");
    /// ```
    #[track_caller]
    pub fn draw_string(&mut self, x: i32, y: i32, text: &str) {
        let white = &TextStyle::new(Color::WHITE);
        dispatch!(self, draw_string(x, y, text), self.paint_text(Point::new(x, y), text, white));
    }

    /// Draws text with a [`TextStyle`] or with a [`Color`].
    /// `at.y` is the top of the first line. `at.x` is the left end, the centre or the right end of
    /// each line, depending on the style's [`Align`]. `\n` starts a new line. A character that no
    /// font has is drawn as a box.
    #[track_caller]
    pub fn draw_text<'f>(
        &mut self,
        at: impl Position,
        text: &str,
        style: impl Into<TextStyle<'f>>,
    ) {
        let (at, style) = (at.to_point(), style.into());
        record!(self, draw_text(at, text, style));
        self.paint_text(at, text, &style);
    }
}
