//! Streams produce samples when the mixer needs them. This module also has the limits for levels
//! and sample rates.

use std::ops::Range;

use crate::error::{Error, Result};

/// A sound or a piece of music that has not been turned into samples yet.
pub(super) struct Source {
    /// The number of samples per second.
    pub rate: u32,
    /// The total number of samples.
    pub length: u64,
    /// The samples that repeat in a loop. The samples before this range play only once.
    pub loop_range: Range<u64>,
    /// Returns a stream that starts at the first sample.
    pub open: Box<dyn Fn() -> Box<dyn Stream> + Send + Sync>,
}

/// Reads the samples of a [`Source`] in order.
pub(super) trait Stream: Send {
    /// Returns the next left and right level, or `None` at the end.
    fn next(&mut self) -> Option<[f32; 2]>;
    /// Jumps to the sample at `position`, which must be less than the length.
    fn seek(&mut self, position: u64);
}

/// Clamps a level to the range from −1 to 1. NaN becomes 0.
pub(super) fn clamp_level(level: f32) -> f32 {
    if level.is_nan() { 0.0 } else { level.clamp(-1.0, 1.0) }
}

pub(super) fn check_rate(rate: u32) -> Result<()> {
    match rate {
        1..=768_000 => Ok(()),
        _ => Err(Error::new(format!("a sample rate is from 1 to 768000 Hz, not {rate}"))),
    }
}
