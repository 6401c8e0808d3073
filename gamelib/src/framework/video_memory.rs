//! The framebuffer: the pixels of the screen, and how a game gets them.
//!
//! The screen is one `Vec<u32>`. It holds the top row from left to right, then the second row, and
//! so on. So the pixel `(x, y)` has the index `y * width + x`. After each frame, the framework
//! copies these pixels to the window.
//!
//! Only one part of a program may change the pixels at a time. But any function can get the
//! framework with `Framework::instance()` and ask for the pixels. The borrow checker cannot see that
//! two such calls ask for the same pixels. So the framework does its own check while the game runs.
//! It panics if a second call asks for the pixels before the first call has given them back.
//!
//! When a game calls `video_memory()`, the framework *moves* the `Vec` into a [`VideoMemory`]. When
//! the `VideoMemory` is dropped, it moves the `Vec` back. Moving a `Vec` does not copy its pixels.

use std::cell::RefCell;
use std::ops::{Deref, DerefMut};
use std::panic::Location;
use std::rc::Rc;

use super::write_log::WriteLog;
use crate::color::Color;
use crate::raster::Canvas;

/// The screen, as the framework stores it.
pub(super) struct Framebuffer {
    /// This is empty while a `VideoMemory` has the pixels.
    pixels: Vec<u32>,
    width: usize,
    /// The file and line where the game called `video_memory()`. This is `None` while the framework
    /// has the pixels.
    borrower: Option<&'static Location<'static>>,
}

impl Framebuffer {
    pub fn new(width: usize, height: usize) -> Self {
        Self { pixels: vec![Color::BLACK.0; width * height], width, borrower: None }
    }
}

/// The pixels of the screen. Use it like a slice: the pixel `(x, y)` is `vram[y * width + x]`.
///
/// A pixel is `0xAARRGGBB`: one byte each for alpha, red, green and blue. The screen ignores the
/// alpha. The framework never clears the screen, so a pixel stays until you change it.
pub struct VideoMemory {
    pub(super) pixels: Vec<u32>,
    // `home` is the `Framebuffer` that gets the pixels back. The framework and this `VideoMemory`
    // both need that `Framebuffer`. `Rc` lets them share it, but only for reading. `RefCell` lets
    // one of them at a time change it.
    home: Rc<RefCell<Framebuffer>>,
    /// Remembers which line of the game wrote pixels, for the inspector (F12).
    pub(super) log: WriteLog,
}

impl VideoMemory {
    /// Takes the pixels out of the framebuffer. `Framework::video_memory()` calls this function.
    #[track_caller]
    pub(super) fn take_from(home: &Rc<RefCell<Framebuffer>>, log: WriteLog) -> Self {
        let mut framebuffer = home.borrow_mut();
        if let Some(borrower) = framebuffer.borrower {
            panic!(
                "the screen is still borrowed by the video_memory() at {borrower}.\n\
                 If your function has a `canvas` parameter, draw on that canvas. \
                 `canvas.rows_mut()` gives you its pixels.\n\
                 Otherwise, pass the first VideoMemory to this code, or drop it earlier."
            );
        }
        // Remember the file and the line where the game called `video_memory()`.
        framebuffer.borrower = Some(Location::caller());
        // `take` moves the pixels out, and leaves an empty `Vec` in their place.
        let pixels = std::mem::take(&mut framebuffer.pixels);
        Self { pixels, home: Rc::clone(home), log }
    }

    /// Gives a [`Canvas`] that draws sprites, shapes and text on the screen.
    pub fn canvas(&mut self) -> Canvas<'_> {
        let canvas = Canvas::new(&mut self.pixels, self.home.borrow().width);
        // The log also remembers the calls that the game makes on this canvas.
        self.log.attach_to(canvas)
    }
}

// Rust calls `deref` when a game reads a pixel, as in `let old = vram[index]`.
impl Deref for VideoMemory {
    type Target = [u32];

    #[inline]
    fn deref(&self) -> &[u32] {
        &self.pixels
    }
}

// Rust calls `deref_mut` when a game writes a pixel, as in `vram[index] = 0xFFFF_0000`.
impl DerefMut for VideoMemory {
    #[inline]
    #[track_caller]
    fn deref_mut(&mut self) -> &mut [u32] {
        // Tell the log that the game will now write. Later, the log checks which pixels changed.
        self.log.note_write(&self.pixels);
        &mut self.pixels
    }
}

// Rust calls `drop` when the game's variable goes out of scope. It gives the pixels back.
impl Drop for VideoMemory {
    fn drop(&mut self) {
        let mut framebuffer = self.home.borrow_mut();
        framebuffer.pixels = std::mem::take(&mut self.pixels);
        framebuffer.borrower = None;
    }
}
