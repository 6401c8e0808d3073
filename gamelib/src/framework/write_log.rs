//! Tells the inspector which line of a game writes to the video memory.

use std::panic::Location;
use std::rc::Rc;

use crate::raster::{Canvas, Trace, Writer};

pub(super) struct WriteLog {
    /// This is `None` if the inspector does not record this frame.
    trace: Option<Rc<Trace>>,
    /// This becomes `false` when the frame has too many writers to list each of their lines.
    wants_lines: bool,
    last_line: Option<&'static Location<'static>>,
}

impl WriteLog {
    pub fn new(trace: Option<Rc<Trace>>) -> Self {
        Self { wants_lines: trace.is_some(), trace, last_line: None }
    }

    /// Makes the canvas record its drawing calls.
    pub fn attach_to<'a>(&'a mut self, canvas: Canvas<'a>) -> Canvas<'a> {
        self.forget_last_line();
        match &self.trace {
            Some(trace) => canvas.traced(trace),
            None => canvas,
        }
    }

    /// This runs for each `vram[index] = …`, so it tells the inspector only when the line changes.
    #[inline]
    #[track_caller]
    pub fn note_write(&mut self, screen: &[u32]) {
        let line = Location::caller();
        if self.wants_lines && !self.last_line.is_some_and(|last| std::ptr::eq(last, line)) {
            self.wants_lines = begin_writes(self.trace.as_deref(), "video_memory", screen);
        }
        self.last_line = Some(line);
    }

    /// Makes the inspector list the next writes under `name`.
    #[track_caller]
    pub fn name_writes(&mut self, name: &'static str, screen: &[u32]) {
        self.forget_last_line();
        begin_writes(self.trace.as_deref(), name, screen);
    }

    fn forget_last_line(&mut self) {
        (self.wants_lines, self.last_line) = (self.trace.is_some(), None);
    }
}

/// Returns whether the inspector also wants to know about writes on other lines.
#[cold]
#[track_caller]
fn begin_writes(trace: Option<&Trace>, name: &'static str, screen: &[u32]) -> bool {
    let writer = Writer { name, caller: Location::caller(), group: None };
    trace.is_some_and(|trace| trace.begin_raw_writes(writer, 0, screen))
}
