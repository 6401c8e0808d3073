//! When frames are due.

use std::time::Duration;

/// After a stall, this much of the delay is made up. The rest is forgotten, so that the game does
/// not leap ahead of the player.
const LONGEST_CATCH_UP: Duration = Duration::from_millis(100);
/// A frame this nearly due is run now, so that a 60 Hz display's jitter does not skip one.
const SLACK: Duration = Duration::from_millis(1);

/// The length of a frame at `rate` frames a second, to the nearest nanosecond.
pub(crate) fn period(rate: u32) -> Duration {
    Duration::from_nanos((1_000_000_000 + u64::from(rate / 2)) / u64::from(rate))
}

/// Deadlines are absolute, so the error of each sleep does not add up.
#[derive(Default)]
pub(crate) struct Pacer {
    pub deadline: Duration,
    last_frame: Option<Duration>,
}

impl Pacer {
    /// How many frames of length `period` to run at time `now`. The `last_draw` was no stall, so
    /// its time is made up too.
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

    /// Takes up the pace at `now`, after a wait that is not to be made up.
    pub fn resume(&mut self, now: Duration) {
        (self.deadline, self.last_frame) = (self.deadline.max(now), None);
    }

    /// For a variable step: the time since the last call.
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
