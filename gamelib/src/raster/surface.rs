//! Pixels to draw on, with a clip rectangle and an origin.

use crate::image::Image;
use crate::math::{Point, Rect};

/// A slice of `0xAARRGGBB` pixels, and what drawing needs to know about it.
#[non_exhaustive]
pub struct Surface<'a> {
    /// Rows from the top, with nothing between them.
    pub pixels: &'a mut [u32],
    /// Pixels in a row: the stride.
    pub width: usize,
    /// The only pixels that may change, in buffer coordinates.
    pub clip: Rect,
    /// Where the caller's `(0, 0)` is in the buffer.
    pub origin: Point,
    /// Whether the pixels' own alpha counts, as in an image and unlike on the screen.
    pub has_alpha: bool,
    /// The buffer row that `pixels` begins with: not 0 in one thread's band.
    pub(super) first_row: usize,
}

impl<'a> Surface<'a> {
    /// All of `pixels`, in rows of `width`. As on the screen, they count as opaque.
    ///
    /// # Panics
    /// If a side is longer than [`Image::MAX_SIDE`].
    #[track_caller]
    pub fn new(pixels: &'a mut [u32], width: usize) -> Self {
        let height = pixels.len().checked_div(width).unwrap_or(0);
        if let Err(error) = Image::check_size(width, height) {
            panic!("{error}");
        }
        let clip = Rect::new(0, 0, width as i32, height as i32);
        Self { pixels, width, clip, origin: Point::ZERO, has_alpha: false, first_row: 0 }
    }

    /// Where buffer pixel `(x, y)` is in `pixels`.
    #[inline(always)]
    pub(super) fn index(&self, x: usize, y: usize) -> usize {
        (y - self.first_row) * self.width + x
    }

    /// A caller's position in buffer coordinates. It takes 64 bits, so that no sum overflows.
    #[inline]
    pub(super) fn to_buffer(&self, at: Point) -> [i64; 2] {
        [i64::from(at.x) + i64::from(self.origin.x), i64::from(at.y) + i64::from(self.origin.y)]
    }

    pub(super) fn reborrow(&mut self) -> Surface<'_> {
        Surface { pixels: self.pixels, ..*self }
    }
}
