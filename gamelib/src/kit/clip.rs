//! Animation that shows the cells of a sprite sheet one after another.
//!
//! A game stores each clip in a constant, and not under a string. So the compiler finds a name that
//! is spelled wrongly.

use std::ops::Range;

/// One animation, such as "run": a range of cells in a [`SpriteSheet`](crate::SpriteSheet), and the
/// speed at which to show them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clip {
    first: usize,
    count: usize,
    frames_per_second: f32,
    loops: bool,
}

impl Clip {
    /// Creates a clip that repeats `cells`.
    pub const fn new(cells: Range<usize>, frames_per_second: f32) -> Self {
        let count = if cells.end > cells.start { cells.end - cells.start } else { 1 };
        Self { first: cells.start, count, frames_per_second, loops: true }
    }

    /// Makes the clip play only once. It then stays on its last cell.
    pub const fn once(self) -> Self {
        Self { loops: false, ..self }
    }

    /// Returns the cell to show when the clip has played for this many seconds.
    pub fn cell_at(self, seconds: f32) -> usize {
        let frame = (seconds * self.frames_per_second) as usize;
        self.first + if self.loops { frame % self.count } else { frame.min(self.count - 1) }
    }
}

/// Remembers which [`Clip`] is playing, and how long that clip has played.
///
/// ```
/// use gamelib::kit::{Animation, Clip};
/// const STAND: Clip = Clip::new(0..1, 1.0);
/// const RUN: Clip = Clip::new(4..8, 10.0);
///
/// let mut hero = Animation::new(STAND);
/// hero.play(RUN, 0.25); // `RUN` starts at cell 4.
/// hero.play(RUN, 0.25); // After 0.25 seconds, it has advanced by 2 cells.
/// assert_eq!(hero.cell(), 6);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Animation {
    clip: Clip,
    seconds: f32,
}

impl Animation {
    /// Creates an animation that is at the start of `clip`.
    pub const fn new(clip: Clip) -> Self {
        Self { clip, seconds: 0.0 }
    }

    /// Plays `clip`. Call this in every frame. If `clip` is already playing, it advances by `dt`
    /// seconds. A different clip starts from its first cell.
    pub fn play(&mut self, clip: Clip, dt: f32) {
        let seconds = if clip == self.clip { self.seconds + dt } else { 0.0 };
        *self = Self { clip, seconds };
    }

    /// Returns the number of the cell to draw now.
    pub fn cell(&self) -> usize {
        self.clip.cell_at(self.seconds)
    }
}
