//! The fast way to draw text. It skips hidden lines, and draws up to eight glyphs at once.

use super::layout::{TextStyle, clusters};
use super::sheet::Picture;
use crate::color::Color;
use crate::math::Point;
use crate::raster::{Canvas, Mask, MaskRow};

impl Canvas<'_> {
    pub(super) fn paint_text(&mut self, at: Point, text: &str, style: &TextStyle) {
        let (visible, height, mut y) = (self.visible(), style.line_height(), at.y);
        let hidden = style.hidden(text);
        for line in style.lines(text) {
            if y >= visible.bottom() || style.zoom < 1 {
                break;
            }
            if y.saturating_add(height) > visible.y {
                let start = Point::new(at.x.saturating_sub(style.overhang(line)), y);
                self.paint_text_line(start, before(line, hidden), style);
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
                    Picture::Bits(bits) => {
                        let columns = width as u32;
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
                        self.paint_glyph(glyph.sprite(style.zoom).tint(style.color), corner);
                    }
                }
                width
            });
            pen.x = pen.x.saturating_add(advance.saturating_mul(style.zoom));
        }
        strip.paint(self, style.zoom, style.color);
    }
}

/// Returns the clusters of `line` that begin before `hidden`. Both are slices of the same text.
fn before<'t>(line: &'t str, hidden: &str) -> &'t str {
    if line.as_bytes().as_ptr_range().end <= hidden.as_ptr() {
        return line;
    }
    let shown = clusters(line).take_while(|cluster| cluster.as_ptr() < hidden.as_ptr());
    &line[..shown.map(str::len).sum()]
}

/// Several glyphs side by side in one mask. A single glyph is too narrow to fill the widest vector.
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
