//! Counts the frames that are due at a given time.

use std::time::Duration;

/// After a stall, the game catches up by at most this much time. If it caught up more, it would
/// jump ahead before the player could react.
const LONGEST_CATCH_UP: Duration = Duration::from_millis(100);
/// A frame may run this much too early. Otherwise a small jitter of a 60 Hz display would skip a
/// frame.
const SLACK: Duration = Duration::from_millis(1);

/// The length of a frame at `rate` frames a second, to the nearest nanosecond.
pub(crate) fn period(rate: u32) -> Duration {
    Duration::from_nanos((1_000_000_000 + u64::from(rate / 2)) / u64::from(rate))
}

/// Each deadline is computed from the previous deadline, so errors in sleeping do not add up.
#[derive(Default)]
pub(crate) struct Pacer {
    pub deadline: Duration,
    last_frame: Option<Duration>,
}

impl Pacer {
    /// Returns how many frames of length `period` to run at time `now`. `last_draw` is the time
    /// that the last draw took. That time is not a stall, so the game always catches up with it.
    pub fn frames_due(&mut self, now: Duration, period: Duration, last_draw: Duration) -> u32 {
        let Some(late) = (now + SLACK).checked_sub(self.deadline) else { return 0 };
        let frames = late.as_nanos() / period.as_nanos() + 1;
        let most = (LONGEST_CATCH_UP + last_draw).as_nanos().div_ceil(period.as_nanos());
        if frames > most {
            self.deadline = now + period;
            return most as u32;
        }
        self.deadline += period * frames as u32;
        frames as u32
    }

    /// Continues at `now` after a wait. The game does not catch up with the time of that wait.
    pub fn resume(&mut self, now: Duration) {
        (self.deadline, self.last_frame) = (self.deadline.max(now), None);
    }

    /// Returns the time since the last call. A variable step uses it.
    pub fn measure(&mut self, now: Duration) -> Option<Duration> {
        Some(now.saturating_sub(self.last_frame.replace(now)?))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ten_seconds_are_600_frames_on_any_display() {
        for display_rate in [20, 30, 60, 75, 144] {
            let mut pacer = Pacer::default();
            let times = (0..=10 * display_rate).map(|tick| period(display_rate) * tick);
            let frames: u32 =
                times.map(|now| pacer.frames_due(now, period(60), Duration::ZERO)).sum();
            assert_eq!(frames, 601, "at {display_rate} Hz, counting the frame at time 0");
        }
    }

    #[test]
    fn a_long_stall_is_not_made_up() {
        let (mut pacer, minute) = (Pacer::default(), Duration::from_secs(60));
        assert_eq!(pacer.frames_due(minute, period(60), Duration::ZERO), 6);
        assert_eq!(pacer.frames_due(minute, period(60), Duration::ZERO), 0);
        assert_eq!(pacer.frames_due(minute + period(60), period(60), Duration::ZERO), 1);
    }
}
