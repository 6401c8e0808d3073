//! Decides when frames are due, and measures how long they take.
//!
//! This module never reads a clock. The host passes in the time, so the code also works in a
//! browser and in tests.

mod meter;
mod pacer;

pub use meter::Pace;
pub(crate) use meter::{Averages, Meter};
pub(crate) use pacer::{Pacer, period};
