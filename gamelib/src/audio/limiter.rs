//! Keeps the mixer's sum within full scale, without changing the shape of its wave.
//!
//! When a sample would clip, the volume drops just enough for that sample to fit. The volume stays
//! there while the sum is that loud, and then rises slowly. Until a sample would clip, the volume
//! is exactly 1, so the samples pass unchanged and without delay.

/// How long the volume stays down after a peak. This is longer than one cycle of the lowest tone
/// that can be heard, so the volume does not move between the peaks of a wave.
const HOLD_SECONDS: f32 = 0.05;
/// A level above this counts as a peak. The samples of a steady wave miss its top by a little.
const NEARLY_FULL: f32 = 0.98;
/// After the hold, the volume grows by a factor of e in this time, until it is 1 again.
const RECOVERY_SECONDS: f32 = 0.3;

pub(super) struct Limiter {
    gain: f32,
    /// How many more samples the gain stays where it is.
    hold: u32,
}

impl Limiter {
    pub const fn new() -> Self {
        Self { gain: 1.0, hold: 0 }
    }

    /// The next sample, for a device of this `rate`. Both sides get the same gain, so that a loud
    /// sound on one side does not move the other sounds.
    pub fn limit(&mut self, sample: [f32; 2], rate: u32) -> [f32; 2] {
        match self.hold {
            0 => self.gain = (self.gain * (1.0 + 1.0 / (RECOVERY_SECONDS * rate as f32))).min(1.0),
            _ => self.hold -= 1,
        }
        let peak = sample[0].abs().max(sample[1].abs());
        if peak * self.gain > 1.0 {
            self.gain = 1.0 / peak;
        }
        if peak * self.gain > NEARLY_FULL {
            self.hold = (HOLD_SECONDS * rate as f32) as u32;
        }
        sample.map(|level| level * self.gain)
    }
}
