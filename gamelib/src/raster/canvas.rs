//! The canvas: pixels to draw on, a clip rectangle and an origin.
//!
//! Clipping runs once per call, so the span loops never test a coordinate.

use super::kernels::{KernelSet, Target};
use super::paint::{Block, Brush, Ink, Paint, Shader};
use super::trace::{Tap, note_call};
use crate::color::Color;
use crate::image::Image;
use crate::math::{Point, Rect};

/// Something to draw on: the screen, an [`Image`], or a part of either.
///
/// Any position and size is legal. What falls outside is not drawn and costs nothing, and a call
/// with a NaN or an infinity draws nothing. No call paints a pixel twice.
///
/// ```
/// use gamelib::{Canvas, Color, Rect};
/// let mut pixels = [0xFF00_0000; 4 * 2];
/// let mut canvas = Canvas::new(&mut pixels, 4);
/// canvas.fill_rect(Rect::new(3, -5, 100, 6), Color::WHITE.with_alpha(0x80));
/// assert_eq!(pixels[2..5], [0xFF00_0000, 0xFF80_8080, 0xFF00_0000]);
/// ```
pub struct Canvas<'a> {
    pub(super) target: Target<'a>,
    /// The only pixels that may change, in buffer coordinates.
    pub(super) clip: Rect,
    /// Where the caller's `(0, 0)` is in the buffer.
    pub(super) origin: Point,
    pub(super) bounds: Rect,
    pub(super) kernels: KernelSet,
    pub(super) tap: Option<Tap<'a>>,
}

impl<'a> Canvas<'a> {
    /// A canvas over rows of `width` pixels. As on the screen, they count as opaque whatever their
    /// alpha byte holds; [`Image::canvas`] gives a canvas that respects it.
    ///
    /// # Panics
    /// If a side is longer than [`Image::MAX_SIDE`].
    #[track_caller]
    pub fn new(pixels: &'a mut [u32], width: usize) -> Self {
        let height = pixels.len().checked_div(width).unwrap_or(0);
        if let Err(error) = Image::check_size(width, height) {
            panic!("{error}");
        }
        let bounds = Rect::new(0, 0, width as i32, height as i32);
        Self {
            target: Target::new(pixels, width),
            clip: bounds,
            origin: Point::ZERO,
            bounds,
            kernels: KernelSet::chosen(),
            tap: None,
        }
    }

    /// The canvas's size, as a rectangle at `(0, 0)`.
    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    /// The part that drawing can change, in this canvas's coordinates.
    pub fn visible(&self) -> Rect {
        self.clip.moved(Point::ZERO - self.origin)
    }

    /// The same canvas, except that nothing outside `area` changes.
    pub fn clipped(&mut self, area: Rect) -> Canvas<'_> {
        Canvas { clip: self.clip_rect(area), ..self.reborrow() }
    }

    /// The same canvas, with all drawing moved by `offset`. A camera at `(x, y)` is
    /// `translated((-x, -y))`.
    pub fn translated(&mut self, offset: impl Into<Point>) -> Canvas<'_> {
        Canvas { origin: self.origin + offset.into(), ..self.reborrow() }
    }

    /// `area` as a canvas of its own, with `(0, 0)` at its corner.
    pub fn sub_canvas(&mut self, area: Rect) -> Canvas<'_> {
        Canvas {
            clip: self.clip_rect(area),
            origin: self.origin + area.top_left(),
            bounds: Rect::new(0, 0, area.width.max(0), area.height.max(0)),
            ..self.reborrow()
        }
    }

    /// Reads one pixel; `None` outside the visible part.
    pub fn pixel(&self, at: impl Into<Point>) -> Option<Color> {
        let at = self.origin + at.into();
        let index = || self.target.index(at.x as usize, at.y as usize);
        self.clip.contains(at).then(|| Color(self.target.pixels[index()]))
    }

    /// Sets every visible pixel to `color`, alpha included, without blending.
    #[track_caller]
    pub fn clear(&mut self, color: Color) {
        note_call!(self, "clear", color);
        self.paint_rect(&Paint::plain(Shader::Solid(color), Ink::REPLACE), self.clip);
    }

    /// Paints one pixel.
    #[track_caller]
    pub fn draw_pixel(&mut self, at: impl Into<Point>, brush: impl Into<Brush>) {
        let (at, brush) = (at.into(), brush.into());
        note_call!(self, "draw_pixel", at, brush.color);
        self.paint_rect(&brush.paint(), self.clip_rect(Rect::new(at.x, at.y, 1, 1)));
    }

    /// Paints the pixels that `rect` holds: its right and bottom edges are not among them.
    #[track_caller]
    pub fn fill_rect(&mut self, rect: Rect, brush: impl Into<Brush>) {
        let brush = brush.into();
        note_call!(self, "fill_rect", rect, brush.color);
        self.paint_rect(&brush.paint(), self.clip_rect(rect));
    }

    pub(super) fn reborrow(&mut self) -> Canvas<'_> {
        Canvas { target: Target { pixels: self.target.pixels, ..self.target }, ..*self }
    }

    /// A caller's position in buffer coordinates. It takes 64 bits, so that no sum overflows.
    #[inline]
    pub(super) fn place(&self, at: Point) -> [i64; 2] {
        [i64::from(at.x) + i64::from(self.origin.x), i64::from(at.y) + i64::from(self.origin.y)]
    }

    /// The visible part of a caller's rectangle, in buffer coordinates.
    #[inline]
    pub(super) fn clip_rect(&self, rect: Rect) -> Rect {
        self.clip_box(self.place(rect.top_left()), [rect.width.into(), rect.height.into()])
    }

    /// The visible part of a rectangle that is in buffer coordinates already.
    #[inline]
    pub(super) fn clip_box(&self, [x, y]: [i64; 2], [width, height]: [i64; 2]) -> Rect {
        let cut = |start: i64, length: i64, first: i32, count: i32| {
            let (first, end) = (i64::from(first), i64::from(first + count));
            let from = start.max(first).min(end);
            (from as i32, ((start + length).min(end).max(from) - from) as i32)
        };
        let (x, width) = cut(x, width, self.clip.x, self.clip.width);
        let (y, height) = cut(y, height, self.clip.y, self.clip.height);
        Rect::new(x, y, width, height)
    }

    #[inline]
    pub(super) fn paint_rect(&mut self, paint: &Paint, clipped: Rect) {
        if !clipped.is_empty() {
            self.paint(paint, &[Block::new(clipped)]);
        }
    }

    /// Every drawing call ends here, but for the short cut in `blit.rs`.
    #[inline]
    pub(super) fn paint(&mut self, paint: &Paint, blocks: &[Block]) {
        if let Some(tap) = &self.tap {
            tap.record(paint, blocks);
        }
        self.kernels.paint(&mut self.target, paint, blocks);
    }

    /// Paints the blocks that `shape` gives, a batch at a time, without allocating.
    #[inline]
    pub(super) fn paint_blocks(&mut self, paint: &Paint, shape: impl FnOnce(&mut Batch)) {
        let blocks = [Block::default(); _];
        let mut batch = Batch { canvas: self.reborrow(), paint, blocks, count: 0 };
        shape(&mut batch);
        batch.flush();
    }
}

impl Image {
    /// A canvas that draws into this picture.
    ///
    /// The picture may be translucent itself, so blending is the full "over" operator. With source
    /// alpha `a` and old alpha `b`, both from 0 to 1, the new alpha is `a + b·(1 − a)` and the new
    /// colour `(s·a + d·b·(1 − a))` divided by that. Additive drawing leaves out the `(1 − a)`.
    pub fn canvas(&mut self) -> Canvas<'_> {
        let width = self.width();
        let mut canvas = Canvas::new(self.pixels_mut(), width);
        canvas.target.has_alpha = true;
        canvas
    }
}

/// Collects a shape's blocks, so that the kernels start once for many.
pub(super) struct Batch<'a> {
    canvas: Canvas<'a>,
    paint: &'a Paint<'a>,
    blocks: [Block; 96],
    count: usize,
}

impl Batch<'_> {
    /// Adds a clipped rectangle, which may be empty.
    #[inline]
    pub fn push(&mut self, clipped: Rect, coverage: u8) {
        if self.count >= self.blocks.len() {
            self.flush();
        }
        self.blocks[self.count] = Block { coverage, ..Block::new(clipped) };
        self.count += usize::from(!clipped.is_empty() && coverage > 0);
    }

    /// Adds the visible part of a rectangle in buffer coordinates.
    pub fn push_unclipped(&mut self, corner: [i64; 2], size: [i64; 2]) {
        self.push(self.canvas.clip_box(corner, size), 255);
    }

    /// Adds the columns `left..right` of row `y`, which must be clipped and may be none.
    #[inline]
    pub fn span(&mut self, y: i32, left: i32, right: i32) {
        self.push(Rect::new(left, y, right - left, 1), 255);
    }

    fn flush(&mut self) {
        if self.count > 0 {
            self.canvas.paint(self.paint, &self.blocks[..self.count]);
        }
        self.count = 0;
    }
}
