//! Draws glyphs for the font. The inspector records a whole text as one call, and not its glyphs.

use crate::color::Color;
use crate::math::Point;
use crate::raster::canvas::Canvas;
use crate::raster::dispatch::dispatch;
use crate::raster::paint::{Mask, MaskRow, Paint};
use crate::raster::plain;
use crate::raster::sprite::Sprite;

impl Canvas<'_> {
    /// Paints a glyph that is an image, such as a glyph of a TrueType font.
    pub(crate) fn paint_glyph(&mut self, glyph: Sprite, at: Point) {
        dispatch!(unrecorded self, blit(glyph, at), self.paint_sprite(&glyph, at));
    }

    /// Paints each 1 bit of `mask` as a square of side `zoom`. The mask is `width` columns wide.
    pub(crate) fn paint_mask(
        &mut self,
        mask: &Mask,
        width: u32,
        zoom: i32,
        at: Point,
        color: Color,
    ) {
        let rows = mask.as_slice();
        dispatch!(unrecorded self, draw_mask(rows, zoom, at, color), {
            self.paint_bits(mask, width, zoom, at, color)
        });
    }

    fn paint_bits(&mut self, mask: &Mask, width: u32, zoom: i32, at: Point, color: Color) {
        let ([left, top], zoom) = (self.surface.to_buffer(at), i64::from(zoom));
        if zoom == 1 {
            let paint = Paint::masked(mask, Point::new(left as i32, top as i32), color);
            return self.paint_box(&paint, [left, top], [width.into(), mask.len() as i64]);
        }
        // With a zoom, each run of 1 bits is a rectangle.
        self.paint_spans(&Paint::solid(color.into()), |batch| {
            for (row, mut bits) in (0..).zip(*mask) {
                while bits != 0 {
                    let first = bits.trailing_zeros();
                    let length = (bits >> first).trailing_ones();
                    let corner = [left + i64::from(first) * zoom, top + row * zoom];
                    batch.push_unclipped(corner, [i64::from(length) * zoom, zoom]);
                    bits &= MaskRow::MAX.unbounded_shl(first + length);
                }
            }
        });
    }
}
