//! Decides how many frames are due.
//!
//! After a slow frame, several frames are due. A game with a pure draw catches up by running only
//! their updates. Any other game shows every frame and does not catch up, so it slows down.

use std::time::Duration;

use super::{GameLoop, HostServices};

impl GameLoop {
    /// Counts the frames that are due, and returns whether there are any.
    pub fn check_clock(&mut self, host: &mut impl HostServices) -> bool {
        let (now, queue) = (host.now(), host.queue());
        if self.runner.inspect_at.is_some() {
            self.pacer.resume(now);
            self.frames_due = u32::MAX;
            return true;
        }
        let has_input = queue.has_input() || self.dropped_file.is_some();
        if !has_input && (self.is_hidden || self.idle_until.is_some_and(|until| now < until)) {
            self.pacer.resume(now + self.runner.period());
            return false;
        }
        let due = self.pacer.frames_due(now, self.runner.period(), self.meter.last_picture().draw);
        let is_live = self.runner.playback.is_none();
        self.frames_due = match self.config.longest_step {
            Some(longest) if is_live && due > 0 => self.plan_variable_steps(now, longest, due),
            _ => due,
        };
        due > 0
    }

    /// A game with a variable step catches up with one longer frame. If that frame would be too
    /// long, a game with a pure draw gets several frames. Returns the number of frames.
    fn plan_variable_steps(&mut self, now: Duration, longest: Duration, due: u32) -> u32 {
        let passed = self.pacer.measure(now);
        let steps_in = |time: Duration| time.as_micros().div_ceil(longest.as_micros().max(1));
        let most = if self.config.has_pure_draw { steps_in(self.runner.period() * due) } else { 1 };
        let steps = passed.map_or(1, steps_in).min(most).max(1);
        // A replay stores whole microseconds, so the live run must use them too.
        self.interval =
            passed.map(|it| Duration::from_micros((it.as_micros() / steps).max(1) as u64));
        steps as u32
    }
}
