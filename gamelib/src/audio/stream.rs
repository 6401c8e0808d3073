//! Samples that are made as they are needed, and the limits that every sample keeps to.

use std::ops::Range;
use std::sync::Arc;

use crate::error::{Error, Result};

/// What a tune is made from.
pub(super) trait Source: Send + Sync {
    /// Samples a second.
    fn rate(&self) -> u32;
    /// How many samples there are.
    fn length(&self) -> u64;
    /// The samples that repeat in a loop. Those before them are played once.
    fn loop_range(&self) -> Range<u64> {
        0..self.length()
    }
    /// Its samples, from the first.
    fn open(self: Arc<Self>) -> Box<dyn Stream>;
}

/// One playing of a [`Source`].
pub(super) trait Stream: Send {
    /// Left and right; `None` at the end.
    fn next(&mut self) -> Option<[f32; 2]>;
    /// Goes to the sample at `position`, which is less than the length.
    fn seek(&mut self, position: u64);
}

/// A level from −1 to 1, whatever it was.
pub(super) fn clamp_level(level: f32) -> f32 {
    if level.is_nan() { 0.0 } else { level.clamp(-1.0, 1.0) }
}

pub(super) fn check_rate(rate: u32) -> Result<()> {
    match rate {
        1..=768_000 => Ok(()),
        _ => Err(Error::new(format!("a sample rate is from 1 to 768000 Hz, not {rate}"))),
    }
}
