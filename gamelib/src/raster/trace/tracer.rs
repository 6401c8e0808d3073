//! A canvas's connection to the inspector.

use std::panic::Location;

use super::argument::Storage;
use super::log::{Call, Group, GroupId};
use super::paint_op::PaintOps;
use super::recorder::{Detail, Trace, Writer};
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

impl<'a> Tracer<'a> {
    pub fn new(trace: &'a Trace) -> Self {
        Self::Calls { trace, author: None, group: None }
    }

    pub fn on_behalf_of(mut self, new_author: &'static Location<'static>) -> Self {
        if let Self::Calls { author, .. } = &mut self {
            *author = Some(new_author);
        }
        self
    }

    pub fn named(mut self, name: &'static str, caller: &'static Location<'static>) -> Self {
        if let Self::Calls { trace, group, .. } = &mut self {
            *group = Some(trace.group(Group { name, caller, parent: *group }));
        }
        self
    }

    /// Whether each call must be listed, even if that makes the frame slow.
    pub fn wants_every_call(&self) -> bool {
        matches!(self, Self::Calls { trace, .. } if trace.detail == Detail::Full)
    }

    #[inline]
    pub fn record_call<A: Send + Sync + 'static>(
        &self,
        store: impl FnOnce(&mut Storage) -> A,
        call: Call<A>,
        surface: &Surface,
        caller: &'static Location<'static>,
    ) {
        if let Self::Calls { trace, author, group } = *self {
            trace.record(store, call, surface, author.unwrap_or(caller), group);
        }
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
        if let Self::Calls { trace, .. } = self {
            trace.end_raw_writes(surface);
        }
    }
}
