//! The edges of a smooth polygon, and where they cross the scanlines.
//!
//! A *scanline* is a thin horizontal line. Each row of pixels has 16 of them. The coverage of a
//! pixel is the part of its scanlines that is inside the polygon.

use std::ops::Range;

use super::triangle::SUBPIXELS;
use crate::image::Image;

/// The number of scanlines in a row of pixels. Scanline `n` is at `y = (n + ½) / SCANLINES`.
pub const SCANLINES: i64 = 16;
/// The width of a pixel, in the fixed-point unit of positions on a scanline.
pub const PIXEL_WIDTH: i64 = 1 << 24;
/// The total length of the scanlines in one pixel.
pub const FULL_LENGTH: i64 = SCANLINES * PIXEL_WIDTH;
/// Half of the length that gives one of the 255 levels of coverage. Adding it rounds the coverage.
pub const HALF_LEVEL: i64 = FULL_LENGTH / 510 + 1;

/// An edge that crosses at least one scanline.
#[derive(Clone)]
pub struct Edge {
    pub scanlines: Range<i64>,
    /// This is 1 for an edge that goes down, and −1 for an edge that goes up.
    pub winding: i32,
    /// How far the edge moves to the right from one scanline to the next.
    pub slope: i64,
    first_x: i64,
}

impl Edge {
    /// Makes the edge between two corners, which are in subpixels.
    pub fn new(from: [i64; 2], to: [i64; 2]) -> Option<Self> {
        const SPACING: i64 = SUBPIXELS / SCANLINES;
        let (top, bottom, winding) = if from[1] < to[1] { (from, to, 1) } else { (to, from, -1) };
        // The error of the rounded slope grows with distance, so we start inside the buffer.
        let first_scanline_from =
            |y: i64| ((y + SPACING / 2 - 1) / SPACING).clamp(0, Image::MAX_SIDE as i64 * SCANLINES);
        let scanlines = first_scanline_from(top[1])..first_scanline_from(bottom[1]);
        if scanlines.is_empty() {
            return None;
        }
        let x_per_y = (bottom[0] - top[0]) as f64 / (bottom[1] - top[1]) as f64;
        let below_top = scanlines.start * SPACING + SPACING / 2 - top[1];
        let fixed = |subpixels: f64| (subpixels * (PIXEL_WIDTH / SUBPIXELS) as f64) as i64;
        let first_x = fixed(top[0] as f64 + below_top as f64 * x_per_y);
        Some(Self { scanlines, winding, slope: fixed(SPACING as f64 * x_per_y), first_x })
    }

    /// Returns where the edge crosses one of its scanlines.
    #[inline]
    pub fn x_at(&self, scanline: i64) -> i64 {
        self.first_x + (scanline - self.scanlines.start) * self.slope
    }
}
