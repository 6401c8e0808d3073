//! Animation by showing one cell of a sprite sheet after another.
//!
//! A clip is named by a constant and not by a string, so the compiler catches a misspelt one.

use std::ops::Range;

/// Neighbouring cells of a [`SpriteSheet`](crate::SpriteSheet), and how fast they follow each other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clip {
    first: usize,
    count: usize,
    frames_per_second: f32,
    loops: bool,
}

impl Clip {
    /// Loops over `cells`.
    pub const fn new(cells: Range<usize>, frames_per_second: f32) -> Self {
        let count = if cells.end > cells.start { cells.end - cells.start } else { 1 };
        Self { first: cells.start, count, frames_per_second, loops: true }
    }

    /// Plays once, and then stays on its last cell.
    pub const fn once(self) -> Self {
        Self { loops: false, ..self }
    }

    /// The cell that shows this long after the start.
    pub fn cell_at(self, seconds: f32) -> usize {
        let frame = (seconds * self.frames_per_second) as usize;
        self.first + if self.loops { frame % self.count } else { frame.min(self.count - 1) }
    }
}

/// The clip that something is playing, and how far it has got.
///
/// ```
/// use gamelib::kit::{Animation, Clip};
/// const STAND: Clip = Clip::new(0..1, 1.0);
/// const RUN: Clip = Clip::new(4..8, 10.0);
///
/// let mut hero = Animation::new(STAND);
/// (0..3).for_each(|_| hero.play(RUN, 0.125));
/// assert_eq!(hero.cell(), 6);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Animation {
    clip: Clip,
    seconds: f32,
}

impl Animation {
    /// At the start of `clip`.
    pub const fn new(clip: Clip) -> Self {
        Self { clip, seconds: 0.0 }
    }

    /// Goes on by `dt` seconds if `clip` is playing, and starts it if not. Call it in every frame.
    pub fn play(&mut self, clip: Clip, dt: f32) {
        let seconds = if clip == self.clip { self.seconds + dt } else { 0.0 };
        *self = Self { clip, seconds };
    }

    /// The cell to draw.
    pub fn cell(&self) -> usize {
        self.clip.cell_at(self.seconds)
    }
}
