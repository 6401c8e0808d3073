//! A canvas's connection to the inspector.

use std::panic::Location;

use super::log::{GroupId, Writer};
use super::paint_op::PaintOps;
use super::recorder::{Detail, Trace};
use crate::raster::paint::{Paint, Spans};
use crate::raster::surface::Surface;

#[derive(Clone, Copy)]
pub(in crate::raster) enum Tracer<'a> {
    /// The game is drawing, and its calls go to a trace.
    Calls {
        trace: &'a Trace,
        /// The game's line, which is shown instead of the caller when the library draws for a game.
        author: Option<&'static Location<'static>>,
        group: Option<GroupId>,
    },
    /// The inspector is drawing a call again, to see what the call paints.
    PaintOps(&'a PaintOps),
}

impl Tracer<'_> {
    /// Whether each call must be listed, even if that makes the frame slow.
    pub fn wants_every_call(&self) -> bool {
        matches!(self, Self::Calls { trace, .. } if trace.detail == Detail::Full)
    }

    #[inline(always)]
    pub fn record(&self, paint: Paint, spans: Spans) {
        if let Self::PaintOps(paint_ops) = self {
            paint_ops.push(paint, spans);
        }
    }

    #[cold]
    #[track_caller]
    pub fn begin_raw_writes(&self, name: &'static str, surface: &Surface) {
        if let Self::Calls { trace, group, .. } = *self {
            let writer = Writer { name, caller: Location::caller(), group };
            trace.begin_raw_writes(writer, surface.first_row, surface.pixels);
        }
    }

    #[cold]
    pub fn end_raw_writes(&self, surface: &Surface) {
        if let Self::Calls { trace, group, .. } = self {
            trace.end_raw_writes(surface, *group);
        }
    }
}
