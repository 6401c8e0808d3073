//! `draw_string`: text as one small picture for each character.
//!
//! The picture of a character is its *glyph*. The glyphs of the ASCII characters lie side by side
//! in one image, the font *sheet* (`assets/font.dds`). Each glyph is 8 pixels wide and 16 high.
//!
//! This file is the plain version, which is easy to read. The fast version draws the same pixels.

use super::built_in::{self, FIRST_CODE, GLYPH_HEIGHT, GLYPH_WIDTH, GLYPHS_PER_ROW, SHEET};
use super::layout::clusters;
use crate::color::Color;
use crate::math::Point;
use crate::raster::Brush;
use crate::raster::plain::{Surface, draw_mask, draw_pixel};

/// Draws white text with its top-left corner at `(x, y)`.
pub fn draw_string(surface: &mut Surface, x: i32, y: i32, text: &str) {
    // The pen is the position of the next glyph.
    let mut pen = Point::new(x, y);
    for line in text.split('\n') {
        // A *cluster* is what a reader sees as one character. Usually it is one `char`, but `é`
        // can also be stored as two: `e` and the mark above it.
        for cluster in clusters(line) {
            // The sheet has the ASCII characters from the space (code 32) to `~` (code 126).
            let first_byte = cluster.as_bytes()[0];
            let width = if cluster.len() == 1 && (32..=126).contains(&first_byte) {
                draw_ascii(surface, first_byte, pen)
            } else {
                draw_other(surface, cluster, pen)
            };
            pen += Point::new(width, 0);
        }
        // The next line starts under the first character of this line.
        pen.x = x;
        pen += Point::new(0, GLYPH_HEIGHT);
    }
}

/// Draws the glyph of an ASCII character from the sheet, and returns the glyph's width.
fn draw_ascii(surface: &mut Surface, code: u8, pen: Point) -> i32 {
    // The sheet starts with code 32, the space, and has 16 glyphs in a row. For example, `R` has
    // code 82, so it is glyph 50. That is column 2 of row 3, and its corner is at (16, 48).
    let index = i32::from(code) - FIRST_CODE;
    let column = index % GLYPHS_PER_ROW;
    let row = index / GLYPHS_PER_ROW;
    let corner = Point::new(column * GLYPH_WIDTH, row * GLYPH_HEIGHT);

    for y in 0..GLYPH_HEIGHT {
        for x in 0..GLYPH_WIDTH {
            let offset = Point::new(x, y);
            let texel = SHEET.pixel(corner + offset).expect("the glyph is inside the sheet");
            // This is the alpha test. The sheet decides which pixels we draw, but not their colour.
            if texel.alpha() >= 128 {
                // `draw_pixel` skips a pixel that is outside the surface.
                draw_pixel(surface, pen + offset, Brush::new(Color::WHITE));
            }
        }
    }
    GLYPH_WIDTH
}

/// Draws a character that is not on the sheet, such as `é` or `안`, and returns its width.
fn draw_other(surface: &mut Surface, cluster: &str, pen: Point) -> i32 {
    // This glyph is stored as a *mask*. Each row of the glyph is one number, with one bit for each
    // pixel. If the bit is 1, we draw the pixel. If the font lacks the character, we get a box.
    let (mask, width) = built_in::mask_of(cluster);
    let zoom = 1;
    draw_mask(surface, &mask, zoom, pen, Color::WHITE);
    width
}
