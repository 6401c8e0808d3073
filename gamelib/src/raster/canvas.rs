//! The canvas, and its simplest drawing calls.
//!
//! `fill_rect` and `blit` show the pattern that the calls in `calls/` follow. A call clips once, so
//! that no loop has to test a coordinate. Then it gives two things to the kernels, which are the
//! fast inner loops: where to paint (the *spans*) and what to paint (the *paint*).

use super::brush::{BlendMode, Brush};
use super::dispatch::dispatch;
use super::kernels::KernelSet;
use super::paint::{Paint, Span, Spans};
use super::plain;
use super::sprite::{IntoSprite, Sprite};
use super::surface::Surface;
use super::trace::Tracer;
use crate::color::Color;
use crate::image::Image;
use crate::math::{Point, Position, Rect};

/// An area that you can draw on: the screen, an [`Image`], or a part of one of them.
///
/// You can draw at any position and with any size. The part outside the canvas is skipped and takes
/// no time. A call with a NaN or an infinity draws nothing. Floats are clamped to ±2³². A shape or
/// a sprite never paints the same pixel twice.
///
/// ```
/// use gamelib::{Canvas, Color, Rect};
/// let mut pixels = [0xFF00_0000; 4 * 2];
/// let mut canvas = Canvas::new(&mut pixels, 4);
/// canvas.fill_rect(Rect::new(3, -5, 100, 6), Color::WHITE.with_alpha(0x80));
/// assert_eq!(pixels[2..5], [0xFF00_0000, 0xFF80_8080, 0xFF00_0000]);
/// ```
pub struct Canvas<'a> {
    /// The clip rectangle of the surface is always inside its pixels.
    pub(super) surface: Surface<'a>,
    pub(super) bounds: Rect,
    pub(super) kernels: KernelSet,
    pub(super) tracer: Option<Tracer<'a>>,
}

impl<'a> Canvas<'a> {
    /// Makes a canvas that draws on `pixels`. Each row has `width` pixels.
    ///
    /// The old pixels are treated as opaque. If their alpha matters, use [`Image::canvas`].
    ///
    /// # Panics
    /// It panics if the width or the height is larger than [`Image::MAX_SIDE`].
    #[track_caller]
    pub fn new(pixels: &'a mut [u32], width: usize) -> Self {
        let surface = Surface::new(pixels, width);
        Self { bounds: surface.clip, surface, kernels: KernelSet::chosen(), tracer: None }
    }

    /// Returns the size of the canvas, as a rectangle at `(0, 0)`.
    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    /// Returns the area that drawing can change, in the coordinates of this canvas.
    pub fn visible(&self) -> Rect {
        self.surface.clip.moved(-self.surface.origin)
    }

    /// Returns a view of this canvas that draws with the [plain loops](crate::plain). It draws the
    /// same pixels, so use it to compare the speed, or to follow one call in a debugger.
    pub fn with_plain_loops(&mut self) -> Canvas<'_> {
        Canvas { kernels: KernelSet::PLAIN, ..self.reborrow() }
    }

    /// Sets every visible pixel to `color`, including its alpha. It does not blend.
    #[track_caller]
    pub fn clear(&mut self, color: Color) {
        dispatch!(self, clear(color), {
            self.paint_box(&Paint::replace(color), [0, 0], [i32::MAX.into(); 2])
        });
    }

    /// Paints one pixel.
    #[inline]
    #[track_caller]
    pub fn draw_pixel(&mut self, at: impl Into<Point>, brush: impl Into<Brush>) {
        let (at, brush) = (at.into(), brush.into());
        dispatch!(self, draw_pixel(at, brush), self.paint_rect(Rect::new(at.x, at.y, 1, 1), brush));
    }

    /// Fills a rectangle. The column `rect.right()` and the row `rect.bottom()` are not painted.
    #[inline]
    #[track_caller]
    pub fn fill_rect(&mut self, rect: Rect, brush: impl Into<Brush>) {
        let brush = brush.into();
        dispatch!(self, fill_rect(rect, brush), self.paint_rect(rect, brush));
    }

    /// This is not generic, so it is compiled with the library's optimisation and not the game's.
    fn paint_rect(&mut self, rect: Rect, brush: Brush) {
        let Some(span) = self.clip_rect(rect) else { return };
        // Most brushes use the default mode, so that mode gets the shortest path.
        if brush.mode == BlendMode::Alpha {
            self.paint_inline(&Paint::solid(Brush::new(brush.color)), span);
        } else {
            self.paint(&Paint::solid(brush), Spans::solid(&[span]));
        }
    }

    /// Draws a sprite with its top-left corner at `at`.
    ///
    /// The pixel `at + (x, y)` shows the sprite's pixel `(x / zoom, y / zoom)`. A flipped sprite
    /// counts from the opposite side. The sprite's [`BlendMode`] says how the new
    /// pixel is combined with the old pixel.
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
        let (sprite, at) = (&sprite.into_sprite(&mut holder), at.to_point());
        dispatch!(self, blit(sprite, at), self.paint_sprite(sprite, at));
    }

    pub(super) fn paint_sprite(&mut self, sprite: &Sprite, at: Point) {
        // Most sprites have no tint, flip or zoom, and many are tiny. They get the shortest path.
        let Some(sprite) = sprite.without_effects() else {
            return self.paint_sprite_with_effects(sprite, at);
        };
        let corner = self.surface.to_buffer(at);
        let size = [sprite.source.width.into(), sprite.source.height.into()];
        if let Some(span) = self.clip_box(corner, size) {
            self.paint_inline(&Paint::sprite(&sprite, corner), span);
        }
    }

    #[inline(never)]
    fn paint_sprite_with_effects(&mut self, sprite: &Sprite, at: Point) {
        let corner = self.surface.to_buffer(at);
        let zoomed = |side: i32| i64::from(side) * i64::from(sprite.zoom);
        let size = [zoomed(sprite.source.width), zoomed(sprite.source.height)];
        self.paint_box(&Paint::sprite(sprite, corner), corner, size);
    }

    /// Returns the surface for the plain loops to draw on, if `GAMELIB_SIMD=plain` is set.
    #[inline]
    pub(crate) fn plain_surface(&mut self) -> Option<&mut Surface<'a>> {
        // A web page has no such variable, so its download leaves out the plain loops.
        let is_plain = !cfg!(target_arch = "wasm32") && self.kernels == KernelSet::PLAIN;
        is_plain.then_some(&mut self.surface)
    }

    /// Returns the pixels and the kernels, for the 3D renderer.
    #[cfg(feature = "3d")]
    pub(crate) fn surface_and_kernels(&mut self) -> (&mut Surface<'a>, &mut KernelSet) {
        (&mut self.surface, &mut self.kernels)
    }

    /// Returns the visible part of a caller's rectangle, in buffer coordinates.
    #[inline]
    pub(super) fn clip_rect(&self, rect: Rect) -> Option<Span> {
        self.clip_box(
            self.surface.to_buffer(rect.top_left()),
            [rect.width.into(), rect.height.into()],
        )
    }

    /// Returns the visible part of a rectangle that is already in buffer coordinates.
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

    /// Paints the visible part of a rectangle that is in buffer coordinates.
    #[inline]
    pub(super) fn paint_box(&mut self, paint: &Paint, corner: [i64; 2], size: [i64; 2]) {
        if let Some(span) = self.clip_box(corner, size) {
            self.paint(paint, Spans::solid(&[span]));
        }
    }

    /// Gives spans and their paint to the kernels.
    pub(super) fn paint(&mut self, paint: &Paint, spans: Spans) {
        if !paint.recolor.is_none() {
            return self.paint_recolored(paint, spans);
        }
        if let Some(tracer) = &self.tracer {
            tracer.record(*paint, spans);
        }
        self.kernels.paint(&mut self.surface, paint, spans);
    }

    /// Paints one span, with less work for each call. See [`KernelSet::paint_inline`].
    #[inline(always)]
    fn paint_inline(&mut self, paint: &Paint, span: Span) {
        if let Some(tracer) = &self.tracer {
            tracer.record(*paint, Spans::solid(&[span]));
        }
        self.kernels.paint_inline(&mut self.surface, paint, span);
    }

    pub(super) fn reborrow(&mut self) -> Canvas<'_> {
        Canvas { surface: self.surface.reborrow(), ..*self }
    }
}

impl Image {
    /// Returns a canvas that draws into this image.
    ///
    /// An image can have transparent pixels, so blending uses the full "over" operator. Let `s` and
    /// `a` be the new colour and alpha, and `d` and `b` the old ones, with alphas from 0 to 1. The
    /// result has the alpha `a + b·(1 − a)`. Its colour is `s·a + d·b·(1 − a)`, divided by that
    /// alpha. Additive drawing leaves out the factor `(1 − a)` in both equations.
    /// [`BlendMode::Multiply`] first multiplies `s` by `d·b + (1 − b)`.
    pub fn canvas(&mut self) -> Canvas<'_> {
        let width = self.width();
        let mut canvas = Canvas::new(self.pixels_mut(), width);
        canvas.surface.has_alpha = true;
        canvas
    }
}
