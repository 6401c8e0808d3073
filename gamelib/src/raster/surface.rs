//! Pixels to draw on, with a clip rectangle and an origin.

use crate::image::Image;
use crate::math::{Point, Rect};

/// The pixels that we draw on, each `0xAARRGGBB`, with a clip rectangle and an origin.
#[non_exhaustive]
pub struct Surface<'a> {
    /// The pixels, row after row from the top. There are no gaps between the rows.
    pub pixels: &'a mut [u32],
    /// The number of pixels in a row. This is also called the *stride*.
    pub width: usize,
    /// Only the pixels in this rectangle may change. It is in *buffer coordinates*, which count
    /// from the top-left pixel of the whole screen or image.
    pub clip: Rect,
    /// The position of the caller's `(0, 0)`, in buffer coordinates.
    pub origin: Point,
    /// Whether the alpha of the old pixels matters. It matters in an image, but not on the screen.
    pub has_alpha: bool,
    /// The buffer row where `pixels` starts. It is 0 unless the canvas is split into bands.
    pub(super) first_row: usize,
}

impl<'a> Surface<'a> {
    /// Makes a surface with `width` pixels in each row. The pixels are treated as opaque.
    ///
    /// # Panics
    /// It panics if the width or the height is larger than [`Image::MAX_SIDE`].
    #[track_caller]
    pub fn new(pixels: &'a mut [u32], width: usize) -> Self {
        let height = pixels.len().checked_div(width).unwrap_or(0);
        if let Err(error) = Image::check_size(width, height) {
            panic!("{error}");
        }
        let clip = Rect::new(0, 0, width as i32, height as i32);
        Self { pixels, width, clip, origin: Point::ZERO, has_alpha: false, first_row: 0 }
    }

    /// Returns the index in `pixels` of the buffer pixel `(x, y)`.
    #[inline(always)]
    pub(crate) fn index(&self, x: usize, y: usize) -> usize {
        (y - self.first_row) * self.width + x
    }

    /// Converts a caller's position to buffer coordinates. With `i64`, the sum cannot overflow.
    #[inline]
    pub(super) fn to_buffer(&self, at: Point) -> [i64; 2] {
        [i64::from(at.x) + i64::from(self.origin.x), i64::from(at.y) + i64::from(self.origin.y)]
    }

    pub(crate) fn reborrow(&mut self) -> Surface<'_> {
        Surface { pixels: self.pixels, ..*self }
    }
}
