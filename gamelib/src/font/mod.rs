//! Text: a sheet of glyphs, cut up and drawn one after another.
//!
//! `sheet` finds a character's picture, among the `built_in` bits or a font's own `glyphs`.
//! `layout` breaks text into lines, and this file draws them.

mod built_in;
#[cfg(feature = "truetype")]
mod character_map;
mod glyphs;
mod layout;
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

pub use layout::{Align, TextStyle};
pub use sheet::Font;

use crate::color::Color;
use crate::math::Point;
use crate::raster::{Canvas, Mask, MaskRow, note_call};
use layout::clusters;
use sheet::Picture;

impl Canvas<'_> {
    /// Draws white text with its top-left corner at `(x, y)`, in the built-in 8×16 font.
    ///
    /// ```
    /// gamelib::Image::new(320, 240).canvas().draw_string(8, 8, "Hello,\nworld");
    /// ```
    #[track_caller]
    pub fn draw_string(&mut self, x: i32, y: i32, text: &str) {
        note_call!(self, draw_string, x, y, text);
        self.paint_text(Point::new(x, y), text, &TextStyle::new(Color::WHITE));
    }

    /// Draws text in a [`TextStyle`], or simply in a [`Color`]. `at` is the top of the first line,
    /// and its left end, middle or right end as the style aligns it.
    ///
    /// `\n` starts a line, and a character that the font lacks shows as a box.
    #[track_caller]
    pub fn draw_text<'f>(
        &mut self,
        at: impl Into<Point>,
        text: &str,
        style: impl Into<TextStyle<'f>>,
    ) {
        let (at, style) = (at.into(), style.into());
        note_call!(self, draw_text, at, text, style);
        self.paint_text(at, text, &style);
    }

    fn paint_text(&mut self, at: Point, text: &str, style: &TextStyle) {
        let (visible, height, mut y) = (self.visible(), style.line_height(), at.y);
        for line in style.lines(text) {
            if y >= visible.bottom() || style.zoom < 1 {
                break;
            }
            if y.saturating_add(height) > visible.y {
                let start = Point::new(at.x.saturating_sub(style.overhang(line)), y);
                self.paint_text_line(start, line, style);
            }
            y = y.saturating_add(height);
        }
    }

    fn paint_text_line(&mut self, mut pen: Point, line: &str, style: &TextStyle) {
        let (right_edge, mut strip) = (self.visible().right(), Strip::at(pen));
        for cluster in clusters(line) {
            if pen.x >= right_edge {
                break;
            }
            let advance = style.font.with_glyph(cluster, |picture, width| {
                match picture {
                    Picture::Bits(bits, columns) => {
                        if strip.width + columns > MaskRow::BITS || strip.width == 0 {
                            strip.paint(self, style.zoom, style.color);
                            strip.corner = pen;
                        }
                        strip.append(bits, columns);
                    }
                    Picture::Own(glyph) => {
                        let moved =
                            |pen: i32, by: i32| pen.saturating_add(by.saturating_mul(style.zoom));
                        let corner =
                            Point::new(moved(pen.x, glyph.offset.x), moved(pen.y, glyph.offset.y));
                        self.paint_sprite(&glyph.sprite(style.zoom).tint(style.color), corner);
                    }
                }
                width
            });
            pen.x = pen.x.saturating_add(advance.saturating_mul(style.zoom));
        }
        strip.paint(self, style.zoom, style.color);
    }
}

/// Several one-bit glyphs side by side. One glyph alone is narrower than the widest vector.
struct Strip {
    corner: Point,
    mask: Mask,
    width: u32,
}

impl Strip {
    fn at(corner: Point) -> Self {
        Self { corner, mask: Mask::default(), width: 0 }
    }

    #[inline]
    fn append(&mut self, glyph: &Mask, columns: u32) {
        for (row, bits) in self.mask.iter_mut().zip(glyph) {
            *row |= bits.wrapping_shl(self.width);
        }
        self.width += columns;
    }

    /// Draws the strip and empties it.
    fn paint(&mut self, canvas: &mut Canvas, zoom: i32, color: Color) {
        if self.width > 0 {
            canvas.paint_mask(&self.mask, self.width, zoom, self.corner, color);
            *self = Self::at(self.corner);
        }
    }
}
