//! The blit: a rectangle of one picture, copied onto another.

use super::canvas::Canvas;
use super::kernels::Tile;
use super::paint::{BlendMode, Brush, Ink, Mask, MaskRow, Paint, Shader, ZoomAxis};
use super::sprite::Sprite;
use super::trace::note_call;
use crate::color::Color;
use crate::image::Image;
use crate::math::{Point, Rect};

impl Canvas<'_> {
    /// Draws a sprite with its top-left corner at `at`.
    ///
    /// Pixel `at + (x, y)` takes the source pixel `(x / zoom, y / zoom)`, counted from the far side
    /// if flipped, and combines it as its [`BlendMode`] says.
    ///
    /// ```
    /// use gamelib::{Color, Image};
    /// let dot = Image::from_fn(2, 2, |_, _| Color::WHITE);
    /// let mut screen = Image::new(4, 4);
    /// screen.canvas().blit(&dot, (3, -1));
    /// assert_eq!(screen.pixel((3, 0)), Some(Color::WHITE));
    /// ```
    #[inline]
    #[track_caller]
    pub fn blit<'i>(&mut self, sprite: impl Into<Sprite<'i>>, at: impl Into<Point>) {
        let (sprite, at) = (sprite.into(), at.into());
        note_call!(self, "blit", sprite, at);
        let Sprite { image, source, mode, .. } = sprite;
        if !(sprite.is_plain() && self.blit_tile(image, &source, mode, at)) {
            // Lending a copy lets `sprite` itself stay in registers.
            self.paint_sprite(&{ sprite }, at);
        }
    }

    pub(crate) fn paint_sprite(&mut self, sprite: &Sprite, at: Point) {
        let Sprite { source, zoom, flip_x, flip_y, .. } = *sprite;
        let [x, y] = self.place(at);
        let size = [source.width, source.height].map(|side| i64::from(side) * i64::from(zoom));
        let visible = self.clip_box([x, y], size);
        if visible.is_empty() {
            return;
        }
        let shader = if zoom == 1 && !flip_x && !flip_y {
            Shader::Shifted { offset: Point::new(source.x - x as i32, source.y - y as i32) }
        } else {
            let axis = |start, first, count, flipped| match flipped {
                false => ZoomAxis { start, zoom, first_texel: first, direction: 1 },
                true => ZoomAxis { start, zoom, first_texel: first + count - 1, direction: -1 },
            };
            Shader::Zoomed {
                columns: axis(x, source.x, source.width, flip_x),
                rows: axis(y, source.y, source.height, flip_y),
            }
        };
        self.paint_rect(&sprite.paint(shader), visible);
    }

    /// Draws what `paint_sprite` would, sooner, if a kernel is made for this very width and mode.
    /// Returns whether it did.
    #[inline]
    fn blit_tile(&mut self, image: &Image, source: &Rect, mode: BlendMode, at: Point) -> bool {
        let Some(kernel) = self.kernels.tiles.find(source.width, mode) else { return false };
        let ([x, y], clip) = (self.place(at), self.clip);
        let is_cut = x < clip.x.into() || x > (clip.x + clip.width - source.width).into();
        if is_cut || self.target.has_alpha || self.is_traced() {
            return false;
        }
        let top = y.max(clip.y.into());
        let bottom = (y + i64::from(source.height)).min((clip.y + clip.height).into());
        if top < bottom {
            let row = source.y as usize + (top - y) as usize;
            let tile = Tile {
                texels: &image.pixels()[row * image.width() + source.x as usize..],
                texel_stride: image.width(),
                first_pixel: self.target.index(x as usize, top as usize),
                height: (bottom - top) as u16,
            };
            kernel(&mut self.target, &tile);
        }
        true
    }

    /// Paints `color` where the first `width` columns of `mask` have a bit: how glyphs are drawn.
    #[inline]
    pub(crate) fn paint_mask(&mut self, mask: &Mask, width: u32, at: Point, color: Color) {
        let [x, y] = self.place(at);
        let visible = self.clip_box([x, y], [width.into(), mask.len() as i64]);
        let mode = if color.alpha() == 255 { BlendMode::AlphaTest } else { BlendMode::Alpha };
        let shader = Shader::Masked { mask: *mask, corner: Point::new(x as i32, y as i32), color };
        self.paint_rect(&Paint::plain(shader, Ink::new(mode)), visible);
    }

    /// Paints `mask` with each bit as a square of side `zoom`: a rectangle for each run of bits.
    pub(crate) fn paint_zoomed_mask(&mut self, mask: &Mask, zoom: i32, at: Point, color: Color) {
        let ([left, top], zoom) = (self.place(at), i64::from(zoom));
        self.paint_blocks(&Brush::new(color).paint(), |batch| {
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
