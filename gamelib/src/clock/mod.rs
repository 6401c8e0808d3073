//! When frames are due, and how long they took. The host says what time it is, so all of this
//! works in a browser and in tests too.

mod meter;
mod pacer;

pub use meter::Pace;
pub(crate) use meter::{Averages, Meter};
pub(crate) use pacer::{Pacer, period};
