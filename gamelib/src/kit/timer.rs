//! A countdown timer. It uses `Duration`, because with `f32`, adding 1/60 thirty times does not
//! give exactly 0.5.

use std::time::Duration;

/// A timer that counts down to zero and then stays at zero. The default timer is already at zero.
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
    /// Creates a timer that reaches zero after this many seconds.
    pub fn new(seconds: f32) -> Self {
        duration(seconds).into()
    }

    /// Subtracts `dt` seconds, and returns whether the timer is at zero. It also returns `true` in
    /// all later calls.
    pub fn tick(&mut self, dt: f32) -> bool {
        self.left = self.left.saturating_sub(duration(dt));
        self.is_done()
    }

    /// Returns whether the timer is at zero.
    pub fn is_done(&self) -> bool {
        self.left.is_zero()
    }

    /// Returns the remaining time.
    pub fn left(&self) -> Duration {
        self.left
    }

    /// Returns a number that grows from 0 at the start to 1 at the end. You can pass it to the
    /// functions in [`ease`](super::ease).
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
