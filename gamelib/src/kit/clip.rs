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
    /// Time is counted in whole *ticks*. Usually each cell lasts one tick.
    ticks_per_second: f32,
    /// If the cells have different durations, this has the tick at which each cell starts, and then
    /// the tick at which the last cell ends. Otherwise it is empty.
    starts: &'static [u32],
    is_reversed: bool,
    is_ping_pong: bool,
    /// `None` means that the clip never ends.
    passes: Option<u32>,
}

impl Clip {
    /// Creates a clip that repeats `cells`.
    pub const fn new(cells: Range<usize>, frames_per_second: f32) -> Self {
        Self {
            first: cells.start,
            count: if cells.end > cells.start { cells.end - cells.start } else { 1 },
            ticks_per_second: frames_per_second,
            starts: &[],
            is_reversed: false,
            is_ping_pong: false,
            passes: None,
        }
    }

    /// Creates a clip whose cells have different durations. `starts` has the start of every cell of
    /// the sheet, and the end of the last cell, in milliseconds.
    #[cfg(feature = "aseprite")]
    pub(super) fn timed(cells: Range<usize>, starts: &'static [u32]) -> Self {
        Self { starts: &starts[cells.start..=cells.end], ..Self::new(cells, 1000.0) }
    }

    /// Makes the clip play only once. It then stays on its last cell.
    pub const fn once(self) -> Self {
        self.times(1)
    }

    /// Makes the clip play this many times, but at least once. It then stays on the cell that it
    /// showed last. In a ping-pong clip, each direction counts as one time.
    pub const fn times(self, times: u32) -> Self {
        Self { passes: Some(if times == 0 { 1 } else { times }), ..self }
    }

    /// Makes the clip play in the opposite direction.
    pub const fn reversed(self) -> Self {
        Self { is_reversed: !self.is_reversed, ..self }
    }

    /// Makes the clip change its direction at each end. The cells `0..3` are then shown in the
    /// order 0, 1, 2, 1, 0, 1, 2, and so on.
    pub const fn ping_pong(self) -> Self {
        Self { is_ping_pong: self.count > 1, ..self }
    }

    /// Returns the cell to show when the clip has played for this many seconds.
    #[inline]
    pub fn cell_at(self, seconds: f32) -> usize {
        let tick = self.tick_at(seconds).min(self.last_tick().unwrap_or(u64::MAX));
        let (length, [first, last]) = (self.start_of(self.count), self.end_durations());
        // The way back leaves out both end cells, so that they are not shown twice.
        let way_back = if self.is_ping_pong { length - first - last } else { 0 };
        let mut tick = tick % length.saturating_add(way_back);
        if tick >= length {
            tick = (length - last - 1) - (tick - length);
        }
        if self.is_reversed {
            tick = length - 1 - tick;
        }
        match self.starts {
            [] => self.first + tick as usize,
            [zero, ends @ ..] => {
                self.first + ends.partition_point(|end| u64::from(end - zero) <= tick)
            }
        }
    }

    #[inline]
    fn tick_at(self, seconds: f32) -> u64 {
        (seconds * self.ticks_per_second) as u64
    }

    /// Returns the number of ticks that the first `cells` cells last.
    #[inline]
    fn start_of(self, cells: usize) -> u64 {
        match self.starts {
            [] => cells as u64,
            starts => u64::from(starts[cells] - starts[0]),
        }
    }

    /// Returns the durations of the first and the last cell that are played.
    #[inline]
    fn end_durations(self) -> [u64; 2] {
        let [low, high] = [0, self.count - 1].map(|it| self.start_of(it + 1) - self.start_of(it));
        if self.is_reversed { [high, low] } else { [low, high] }
    }

    /// Returns `None` if the clip never ends.
    #[inline]
    fn last_tick(self) -> Option<u64> {
        let (passes, length) = (u64::from(self.passes?), self.start_of(self.count));
        let [first, last] = if self.is_ping_pong { self.end_durations() } else { [0, 0] };
        // After a turn, a pass leaves out the cell at which the clip turned.
        let left_out = passes / 2 * last + (passes - 1) / 2 * first;
        Some(length.checked_mul(passes)? - left_out - 1)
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
    #[inline]
    pub fn play(&mut self, clip: Clip, dt: f32) {
        let seconds = if clip == self.clip { self.seconds + dt } else { 0.0 };
        *self = Self { clip, seconds };
    }

    /// Returns the number of the cell to draw now.
    #[inline]
    pub fn cell(&self) -> usize {
        self.clip.cell_at(self.seconds)
    }

    /// Whether the clip has ended, which means that its last cell was shown for its full time. Only
    /// a clip with [`once`](Clip::once) or [`times`](Clip::times) can end.
    #[inline]
    pub fn is_finished(&self) -> bool {
        self.clip.last_tick().is_some_and(|last| self.clip.tick_at(self.seconds) > last)
    }
}
