//! A countdown. It counts in `Duration`, because thirty `f32` sixtieths do not add up to a half.

use std::time::Duration;

/// Counts down to zero, and stays there. The default one has already run out.
///
/// ```
/// let mut reload = gamelib::kit::Timer::new(0.5);
/// let frames = (1..).find(|_| reload.tick(1.0 / 60.0));
/// assert_eq!(frames, Some(30));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Timer {
    length: Duration,
    left: Duration,
}

impl Timer {
    /// A timer that runs out after this many seconds.
    pub fn new(seconds: f32) -> Self {
        duration(seconds).into()
    }

    /// Takes `dt` seconds off, and says whether it has run out, now or earlier.
    pub fn tick(&mut self, dt: f32) -> bool {
        self.left = self.left.saturating_sub(duration(dt));
        self.is_done()
    }

    /// Whether it has run out.
    pub fn is_done(&self) -> bool {
        self.left.is_zero()
    }

    /// The time until it runs out.
    pub fn left(&self) -> Duration {
        self.left
    }

    /// From 0 at the start to 1 at the end: what the functions of [`ease`](super::ease) take.
    pub fn progress(&self) -> f32 {
        if self.is_done() { 1.0 } else { 1.0 - self.left.div_duration_f32(self.length) }
    }
}

impl From<Duration> for Timer {
    fn from(length: Duration) -> Self {
        Self { length, left: length }
    }
}

fn duration(seconds: f32) -> Duration {
    Duration::try_from_secs_f32(seconds.max(0.0)).unwrap_or(Duration::MAX)
}
