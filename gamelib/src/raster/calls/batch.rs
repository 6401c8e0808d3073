//! Collects a shape's spans in a fixed array, so that one call of the kernels paints many spans.

use crate::math::Rect;
use crate::raster::canvas::Canvas;
use crate::raster::paint::{Paint, Span, Spans};

pub(super) struct Batch<'a> {
    pub canvas: Canvas<'a>,
    paint: &'a Paint<'a>,
    spans: [Span; 64],
    count: usize,
}

impl Canvas<'_> {
    /// Paints the spans that `shape` gives.
    #[inline(always)]
    pub(super) fn paint_spans(&mut self, paint: &Paint, shape: impl FnOnce(&mut Batch)) {
        let spans = [Span::default(); _];
        let mut batch = Batch { canvas: self.reborrow(), paint, spans, count: 0 };
        shape(&mut batch);
        batch.flush();
    }
}

impl Batch<'_> {
    /// Adds the visible part of a rectangle in buffer coordinates.
    #[inline]
    pub fn push_unclipped(&mut self, corner: [i64; 2], size: [i64; 2]) {
        if let Some(span) = self.canvas.clip_box(corner, size) {
            self.push(span, true);
        }
    }

    /// Adds the columns `left..right` of row `y`. The range must be clipped, and may be empty.
    #[inline]
    pub fn push_row(&mut self, y: i32, left: i32, right: i32) {
        self.push(Span::new(Rect::new(left, y, right - left, 1)), left < right);
    }

    /// Writes the span even if it is not kept, because that is faster than a branch.
    #[inline]
    fn push(&mut self, span: Span, is_kept: bool) {
        if self.count >= self.spans.len() {
            self.flush();
        }
        self.spans[self.count] = span;
        self.count += usize::from(is_kept);
    }

    fn flush(&mut self) {
        if self.count > 0 {
            self.canvas.paint(self.paint, Spans::solid(&self.spans[..self.count]));
        }
        self.count = 0;
    }
}
