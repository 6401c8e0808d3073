//! The loan of the screen's pixels.
//!
//! A `&mut [u32]` out of a singleton could be had twice. So the pixels are *moved* into a guard
//! and moved back when it is dropped: while one part of the program has them, no other can.

use std::ops::{Deref, DerefMut};
use std::panic::Location;
use std::rc::Rc;

use super::Framework;
use crate::image::Image;
use crate::raster::{Canvas, Trace};

/// The screen, as a slice of `0xAARRGGBB` pixels: `(x, y)` is at index `y * width + x`.
///
/// It is never cleared for you, and its alpha bytes are ignored.
pub struct VideoMemory {
    pixels: Vec<u32>,
    owner: Framework,
    /// Present while the inspector records this frame.
    trace: Option<Rc<Trace>>,
}

impl Framework {
    /// Borrows the screen until the result is dropped.
    ///
    /// # Panics
    /// If it is on loan already. The message says where that loan was taken.
    #[track_caller]
    pub fn video_memory(&self) -> VideoMemory {
        let mut screen = self.0.screen.borrow_mut();
        let pixels = match &mut *screen {
            Ok(pixels) => std::mem::take(pixels),
            Err(borrower) => panic!(
                "video_memory() is still on loan to {borrower}: drop that one first, or pass it on"
            ),
        };
        *screen = Err(Location::caller());
        VideoMemory { pixels, owner: self.clone(), trace: self.0.trace.borrow().clone() }
    }

    /// A copy of the screen. Panics like [`Framework::video_memory`].
    #[track_caller]
    pub fn screenshot(&self) -> Image {
        let opaque = self.video_memory().iter().map(|pixel| pixel | 0xFF00_0000).collect();
        Image::from_pixels(self.width(), self.height(), opaque).expect("the screen's own size")
    }
}

impl VideoMemory {
    /// The blitter, the shapes and the text, drawing on the screen.
    pub fn canvas(&mut self) -> Canvas<'_> {
        let canvas = Canvas::new(&mut self.pixels, self.owner.width());
        match &self.trace {
            Some(trace) => canvas.tapped(trace),
            None => canvas,
        }
    }
}

impl Deref for VideoMemory {
    type Target = [u32];

    #[inline]
    fn deref(&self) -> &[u32] {
        &self.pixels
    }
}

impl DerefMut for VideoMemory {
    #[inline]
    #[track_caller]
    fn deref_mut(&mut self) -> &mut [u32] {
        if let Some(trace) = &self.trace {
            trace.begin_raw_writes(&self.pixels, Location::caller());
        }
        &mut self.pixels
    }
}

impl Drop for VideoMemory {
    fn drop(&mut self) {
        *self.owner.0.screen.borrow_mut() = Ok(std::mem::take(&mut self.pixels));
    }
}
