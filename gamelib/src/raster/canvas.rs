//! The canvas, and its simplest drawing calls.
//!
//! `fill_rect` and `blit` show the pattern that the calls in `calls/` follow. A call clips once, so
//! that no loop has to test a coordinate. Then it gives the kernels two things: where to paint (the
//! spans) and what to paint (the paint).

use super::brush::Brush;
use super::dispatch::dispatch;
use super::kernels::KernelSet;
use super::paint::{Paint, Span, Spans};
use super::plain;
use super::sprite::{IntoSprite, Sprite};
use super::surface::Surface;
use super::trace::Tap;
use crate::color::Color;
use crate::image::Image;
use crate::math::{Point, Position, Rect};

/// Something to draw on: the screen, an [`Image`], or a part of either.
///
/// Any position and size is legal. What falls outside is not drawn and costs nothing, and a call
/// with a NaN or an infinity draws nothing. Floats are held within ±2³². No call paints a pixel twice.
///
/// ```
/// use gamelib::{Canvas, Color, Rect};
/// let mut pixels = [0xFF00_0000; 4 * 2];
/// let mut canvas = Canvas::new(&mut pixels, 4);
/// canvas.fill_rect(Rect::new(3, -5, 100, 6), Color::WHITE.with_alpha(0x80));
/// assert_eq!(pixels[2..5], [0xFF00_0000, 0xFF80_8080, 0xFF00_0000]);
/// ```
pub struct Canvas<'a> {
    /// Its clip never reaches outside its pixels.
    pub(super) surface: Surface<'a>,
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
        let surface = Surface::new(pixels, width);
        Self { bounds: surface.clip, surface, kernels: KernelSet::chosen(), tap: None }
    }

    /// The canvas's size, as a rectangle at `(0, 0)`.
    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    /// The part that drawing can change, in this canvas's coordinates.
    pub fn visible(&self) -> Rect {
        self.surface.clip.moved(-self.surface.origin)
    }

    /// Sets every visible pixel to `color`, alpha included, without blending.
    #[track_caller]
    pub fn clear(&mut self, color: Color) {
        dispatch!(self, clear(color), {
            if let Some(span) = self.clip_box([0, 0], [i32::MAX.into(); 2]) {
                self.paint(&Paint::replace(color), Spans::solid(&[span]));
            }
        });
    }

    /// Paints one pixel.
    #[inline]
    #[track_caller]
    pub fn draw_pixel(&mut self, at: impl Into<Point>, brush: impl Into<Brush>) {
        let (at, brush) = (at.into(), brush.into());
        dispatch!(self, draw_pixel(at, brush), self.paint_rect(Rect::new(at.x, at.y, 1, 1), brush));
    }

    /// Paints the pixels that `rect` holds: its right and bottom edges are not among them.
    #[inline]
    #[track_caller]
    pub fn fill_rect(&mut self, rect: Rect, brush: impl Into<Brush>) {
        let brush = brush.into();
        dispatch!(self, fill_rect(rect, brush), self.paint_rect(rect, brush));
    }

    /// This is not generic, so it is compiled with the library's optimisation and not the game's.
    fn paint_rect(&mut self, rect: Rect, brush: Brush) {
        if let Some(span) = self.clip_rect(rect) {
            self.paint_inline(&Paint::solid(brush), span);
        }
    }

    /// Draws a sprite with its top-left corner at `at`.
    ///
    /// Pixel `at + (x, y)` takes the source pixel `(x / zoom, y / zoom)`, counted from the far side
    /// if flipped, and combines it as its [`BlendMode`](crate::BlendMode) says.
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
    pub fn blit<'i>(&mut self, sprite: impl IntoSprite<'i>, at: impl Position) {
        let mut holder = None;
        let (sprite, at) = (sprite.into_sprite(&mut holder), at.to_point());
        dispatch!(self, blit(sprite, at), self.paint_sprite(&sprite, at));
    }

    pub(super) fn paint_sprite(&mut self, sprite: &Sprite, at: Point) {
        let (corner, zoom) = (self.surface.to_buffer(at), i64::from(sprite.zoom));
        let size = [i64::from(sprite.source.width) * zoom, i64::from(sprite.source.height) * zoom];
        if let Some(span) = self.clip_box(corner, size) {
            self.paint_inline(&Paint::sprite(sprite, corner), span);
        }
    }

    /// The pixels for the plain loops to draw on, if `GAMELIB_SIMD=plain` is set.
    #[inline]
    pub(crate) fn plain_surface(&mut self) -> Option<&mut Surface<'a>> {
        // A web page has no such variable, so its download leaves out the plain loops.
        let is_plain = !cfg!(target_arch = "wasm32") && self.kernels == KernelSet::PLAIN;
        is_plain.then_some(&mut self.surface)
    }

    /// The visible part of a caller's rectangle, in buffer coordinates.
    #[inline]
    pub(super) fn clip_rect(&self, rect: Rect) -> Option<Span> {
        self.clip_box(
            self.surface.to_buffer(rect.top_left()),
            [rect.width.into(), rect.height.into()],
        )
    }

    /// The visible part of a rectangle that is in buffer coordinates already.
    #[inline]
    pub(super) fn clip_box(&self, [x, y]: [i64; 2], [width, height]: [i64; 2]) -> Option<Span> {
        let clip = self.surface.clip;
        let (left, right) = (x.max(clip.x.into()), (x + width).min((clip.x + clip.width).into()));
        let (top, bottom) = (y.max(clip.y.into()), (y + height).min((clip.y + clip.height).into()));
        (left < right && top < bottom).then(|| Span {
            x: left as u32,
            y: top as u32,
            width: (right - left) as u32,
            height: (bottom - top) as u32,
        })
    }

    /// Gives spans and their paint to the kernels.
    pub(super) fn paint(&mut self, paint: &Paint, spans: Spans) {
        if let Some(tap) = &self.tap {
            tap.record(*paint, spans);
        }
        self.kernels.paint(&mut self.surface, paint, spans);
    }

    /// Does the same for one span, with less work for each call: see [`KernelSet::paint_inline`].
    #[inline(always)]
    fn paint_inline(&mut self, paint: &Paint, span: Span) {
        if let Some(tap) = &self.tap {
            tap.record(*paint, Spans::solid(&[span]));
        }
        self.kernels.paint_inline(&mut self.surface, paint, Spans::solid(&[span]));
    }

    pub(super) fn reborrow(&mut self) -> Canvas<'_> {
        Canvas { surface: self.surface.reborrow(), ..*self }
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
        canvas.surface.has_alpha = true;
        canvas
    }
}
