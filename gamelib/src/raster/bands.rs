//! Drawing on several threads, without a command list.
//!
//! Each thread runs the same drawing code on its own rows, and clipping discards the rest. Bands
//! share no pixel, so there is nothing to lock and the picture cannot depend on timing.

use super::canvas::Canvas;
use super::kernels::Target;
use crate::math::Rect;

impl Canvas<'_> {
    /// Cuts the visible part into at most `count` horizontal bands, top first. Each keeps this
    /// canvas's coordinates and can be sent to another thread.
    pub fn split_bands(&mut self, count: usize) -> impl Iterator<Item = Canvas<'_>> {
        let Canvas { target, clip, origin, bounds, kernels, tap } = self.reborrow();
        let Target { stride, has_alpha, lookahead, .. } = target;
        let rows = if clip.is_empty() {
            0..0
        } else {
            target.index(0, clip.y as usize)..target.index(0, clip.bottom() as usize)
        };
        let band_height = (clip.height as usize).div_ceil(count.max(1));
        let bands = target.pixels[rows].chunks_mut((band_height * stride).max(1));
        bands.enumerate().map(move |(band, pixels)| {
            let first_row = clip.y as usize + band * band_height;
            let height = (pixels.len() / stride) as i32;
            let clip = Rect { y: first_row as i32, height, ..clip };
            let target = Target { pixels, stride, first_row, has_alpha, lookahead };
            Canvas { target, clip, origin, bounds, kernels, tap }
        })
    }

    /// Runs `draw` on `threads` bands at once. The pixels are those of one `draw(self)`.
    ///
    /// Starting a thread takes tens of microseconds, so give it a whole frame and not one sprite.
    /// In a browser, and while the inspector records, it is simply `draw(self)`.
    ///
    /// ```
    /// use gamelib::{Circle, Color, Image};
    /// let mut image = Image::new(640, 480);
    /// image.canvas().in_parallel(2, |band| {
    ///     band.fill_circle(Circle::new((320.0, 240.0), 200.0), Color::WHITE);
    /// });
    /// ```
    pub fn in_parallel(&mut self, threads: usize, draw: impl Fn(&mut Canvas) + Sync) {
        if cfg!(target_arch = "wasm32") || self.tap.is_some() {
            return draw(self);
        }
        let draw = &draw;
        std::thread::scope(|scope| {
            let mut bands = self.split_bands(threads);
            let own_band = bands.next();
            for mut band in bands {
                scope.spawn(move || draw(&mut band));
            }
            if let Some(mut band) = own_band {
                draw(&mut band);
            }
        });
    }
}
