//! Records the drawing of each frame, for the frame inspector.
//!
//! A drawing bug can disappear before the user presses a key. So every frame is recorded, and
//! recording must be fast. A canvas may have a [`Tracer`]. Each call gives its arguments to the
//! tracer with `record!`, and they go into a [`Log`], which needs some tens of bytes for each call.
//! When the user opens a frame, its calls are drawn again to find out which pixels each call wrote.
//! The result is a [`Capture`].
//!
//! We cannot just run the replay again, because a game may read files or the clock. Storing the
//! pixels of every frame would need a gigabyte, and would not say which call drew them.

mod argument;
mod blank;
mod capture;
mod layer;
mod log;
pub(super) mod mesh;
mod paint_op;
pub(super) mod pictures;
mod recorder;
mod snapshot;
mod source_line;
mod step;
#[cfg(test)]
mod tests;
mod tracer;
mod write;

pub(crate) use argument::{Argument, ArgumentInfo, Storage, StoredArgument};
pub(crate) use capture::Capture;
pub(super) use layer::Layer;
pub(super) use log::{Call, InfoFn, RedrawFn};
pub(crate) use log::{GroupId, Log, Writer};
pub(crate) use mesh::HAS_3D;
pub(crate) use paint_op::RedrawTarget;
pub(crate) use recorder::{Detail, Trace};
pub(crate) use snapshot::Snapshot;
pub(crate) use source_line::SourceLine;
pub(crate) use step::Step;
pub(super) use tracer::Tracer;
pub(crate) use write::{TriangleInfo, Write};
