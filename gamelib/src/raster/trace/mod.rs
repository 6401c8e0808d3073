//! The recording of a frame's drawing, for the frame inspector.
//!
//! A glitch is over before anyone can press a key, so every frame is recorded, and that must be
//! cheap. A canvas may carry a [`Tap`], to which each call gives its arguments with `record!`.
//! They go into a [`Log`], a display list of some tens of bytes a call. Only when a frame is looked
//! at are its calls made again, slowly, to learn which pixels each one wrote: that is a [`Capture`].
//!
//! Running the game again from its replay would need no recording, but a game may read files or
//! the clock. Keeping every frame's pixels would take a gigabyte, and would not say who drew them.

mod argument;
mod capture;
mod log;
mod miss;
mod pictures;
mod recorder;
mod snapshot;
mod step;
mod stroke;
mod tap;
#[cfg(test)]
mod tests;

pub(crate) use argument::{Argument, Facts, Kept, Store};
pub(crate) use capture::Capture;
pub(super) use log::{Call, Repeat, TellFacts};
pub(crate) use log::{GroupId, Log};
pub(crate) use recorder::{Detail, Trace, Writer};
pub(crate) use snapshot::Snapshot;
pub(crate) use step::Step;
pub(crate) use stroke::{Stage, Write};
pub(super) use tap::Tap;
