//! Keeps the output of the mixer between −1 and 1, without changing the shape of the wave.
//!
//! When a sample would clip, the volume drops just enough for that sample to fit. The volume stays
//! there while the sum is that loud, and then rises slowly. Until a sample would clip, the volume
//! is exactly 1, so the samples pass unchanged and without delay.

/// How long the volume stays down after a peak. This is longer than one cycle of the lowest tone
/// that can be heard, so the volume does not move between the peaks of a wave.
const HOLD_SECONDS: f32 = 0.05;
/// A level above this value counts as a peak. It is below 1, because the samples of a wave are
/// usually not exactly at the top of the wave.
const NEARLY_FULL: f32 = 0.98;
/// After the hold, the volume grows by a factor of e in this time, until it is 1 again.
const RECOVERY_SECONDS: f32 = 0.3;

pub(super) struct Limiter {
    gain: f32,
    /// The number of samples for which the gain does not rise yet.
    hold: u32,
}

impl Limiter {
    pub const fn new() -> Self {
        Self { gain: 1.0, hold: 0 }
    }

    /// Limits one sample for a device with this sample `rate`. Left and right get the same gain, so
    /// that a loud sound on one side does not shift the other sounds to the other side.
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
