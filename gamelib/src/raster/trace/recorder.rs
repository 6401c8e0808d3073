//! Writes a frame's log while the game draws, and limits the time and memory that this takes.

use std::panic::Location;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::argument::Storage;
use super::layer::Layer;
use super::log::{Action, Call, CanvasState, Group, GroupId, Log, Writer};
use super::snapshot::Snapshot;
use super::source_line::SourceLine;
use crate::math::Rect;
use crate::raster::surface::Surface;

/// The name of the step that contains everything that was drawn after a limit was reached.
pub(super) const REST_OF_FRAME: &str = "the rest of the frame";

/// How much the recording of a frame may cost.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Detail {
    /// The game is running, so the recording must not slow it down.
    Playing,
    /// The game pauses after this frame, so the recording may be slow.
    Full,
}

impl Detail {
    fn max_bytes(self) -> usize {
        if self == Self::Full { 64 << 20 } else { 16 << 20 }
    }

    /// Limits the runs of raw writes, because we compare the whole screen after each run.
    fn max_raw_runs(self, screen_pixels: usize) -> usize {
        const PIXELS_TO_COMPARE: usize = 6_000_000;
        match self {
            Self::Playing => (PIXELS_TO_COMPARE / screen_pixels.max(1)).clamp(4, 256),
            Self::Full => 1024,
        }
    }
}

/// A run of raw writes that has started and has not ended yet.
#[derive(PartialEq)]
struct RawRun {
    writer: Writer,
    first_row: usize,
    pixels: usize,
}

/// The recording of one frame. It is behind a lock because bands may draw on several threads.
pub(crate) struct Trace {
    pub(super) detail: Detail,
    frame: Mutex<Frame>,
}

#[derive(Default)]
struct Frame {
    log: Log,
    previous: Option<Arc<Log>>,
    width: usize,
    max_bytes: usize,
    new_picture_bytes: usize,
    max_raw_runs: usize,
    /// The runs that have not ended yet. There is at most one for each band.
    raw_runs: Vec<RawRun>,
    /// The first call that went over a limit.
    overflow: Option<&'static Location<'static>>,
}

impl Trace {
    /// Starts to record a frame. Data that has not changed since the `previous` frame is shared.
    pub fn new(screen: &[u32], width: usize, detail: Detail, previous: Option<Arc<Log>>) -> Self {
        let (max_bytes, max_raw_runs) = (detail.max_bytes(), detail.max_raw_runs(screen.len()));
        let frame = Frame { previous, width, max_bytes, max_raw_runs, ..Frame::default() };
        Self { detail, frame: Mutex::new(frame) }
    }

    #[inline]
    fn frame(&self) -> MutexGuard<'_, Frame> {
        self.frame.lock().unwrap_or_else(PoisonError::into_inner)
    }

    #[inline]
    pub(in crate::raster) fn record<A: Send + Sync + 'static>(
        &self,
        store: impl FnOnce(&mut Storage) -> A,
        call: Call<A>,
        surface: &Surface,
        bounds: Rect,
        caller: &'static Location<'static>,
        group: Option<GroupId>,
    ) {
        let frame = &mut *self.frame();
        if !frame.raw_runs.is_empty() {
            frame.end_raw_writes(group, surface.first_row, surface.pixels);
        }
        if frame.has_room(caller) {
            let mut storage = Storage {
                pictures: &mut frame.log.pictures,
                previous_pictures: frame.previous.as_ref().map(|log| &log.pictures),
                bytes: 0,
                new_picture_bytes: 0,
                triangles: 0,
            };
            let arguments = store(&mut storage);
            // The first use of one huge picture must not end the recording.
            frame.new_picture_bytes += storage.new_picture_bytes.min(frame.max_bytes / 4);
            frame.log.bytes += storage.bytes;
            frame.log.triangles += storage.triangles;
            let state = CanvasState { bounds, clip: surface.clip, origin: surface.origin, group };
            frame.log.push_call(call, arguments, caller, state, frame.previous.as_deref());
        }
    }

    pub(in crate::raster) fn group(
        &self,
        name: &'static str,
        caller: &'static Location<'static>,
        author: Option<SourceLine>,
        parent: Option<GroupId>,
    ) -> GroupId {
        let log = &mut self.frame().log;
        let group = Group { name, caller, author, parent, layer: log.layer_of(parent) };
        let groups = &mut log.groups;
        let known = groups.iter().position(|known| *known == group);
        known.unwrap_or_else(|| {
            groups.push(group);
            groups.len() - 1
        }) as GroupId
    }

    /// Returns the group for the calls that draw into `layer`. The layer will be shown on `surface`.
    #[inline]
    pub(in crate::raster) fn begin_layer(
        &self,
        layer: Layer,
        surface: &Surface,
        caller: &'static Location<'static>,
        parent: Option<GroupId>,
    ) -> GroupId {
        self.end_raw_writes(surface, parent);
        let log = &mut self.frame().log;
        let layer_id = Some(log.layers.len());
        log.groups.push(Group { name: "camera", caller, author: None, parent, layer: layer_id });
        log.layers.push((layer, log.layer_of(parent)));
        log.bytes += size_of::<Layer>() + size_of::<Group>();
        log.groups.len() as GroupId - 1
    }

    /// Ends the layer for which `begin_layer` returned `group`.
    #[inline]
    pub(in crate::raster) fn end_layer(&self, group: GroupId, pixels: &[u32]) {
        let frame = &mut *self.frame();
        frame.end_raw_writes(Some(group), 0, pixels);
        if let Group { caller, layer: Some(id), .. } = frame.log.groups[group as usize]
            && frame.has_room(caller)
        {
            frame.log.push(Action::ShowLayer(id as u32), caller, CanvasState::default());
        }
    }

    /// Call this before `writer` changes `rows`, which start at `first_row` of the screen. Repeated
    /// writes by the same writer, as in a loop, are one run. Returns `true` if a writer with the
    /// same name on another line of code would start a new run.
    pub fn begin_raw_writes(&self, writer: Writer, first_row: usize, rows: &[u32]) -> bool {
        let (frame, new) = (&mut *self.frame(), RawRun { writer, first_row, pixels: rows.len() });
        // Half of the runs are reserved for other names, and for writes between drawing calls.
        let separates_lines = frame.log.raw_writes.len() < frame.max_raw_runs / 2;
        let continues = |open: &RawRun| {
            let caller = if separates_lines { writer.caller } else { open.writer.caller };
            *open == RawRun { writer: Writer { caller, ..writer }, ..new }
        };
        if !frame.raw_runs.iter().any(continues) {
            frame.end_raw_writes(writer.group, first_row, rows);
            if frame.log.raw_writes.len() >= frame.max_raw_runs {
                frame.overflow.get_or_insert(writer.caller);
            }
            if frame.has_room(writer.caller) {
                frame.raw_runs.push(new);
            }
        }
        separates_lines && frame.overflow.is_none()
    }

    pub(super) fn end_raw_writes(&self, surface: &Surface, group: Option<GroupId>) {
        self.frame().end_raw_writes(group, surface.first_row, surface.pixels);
    }

    /// Ends the frame, and returns its log. `screen` has the frame's final pixels.
    pub fn finish(&self, screen: &[u32]) -> Log {
        let frame = &mut *self.frame();
        frame.end_raw_writes(None, 0, screen);
        if let Some(caller) = frame.overflow {
            frame.push_raw_writes(Writer { name: REST_OF_FRAME, caller, group: None }, 0, screen);
        }
        let mut log = std::mem::take(&mut frame.log);
        if let Some(previous) = frame.previous.take() {
            log.bytes += log.pictures.release_changing(&previous.pictures);
        }
        log.shrink_to_fit();
        log
    }
}

impl Frame {
    #[inline]
    fn has_room(&mut self, caller: &'static Location<'static>) -> bool {
        if self.log.bytes + self.new_picture_bytes > self.max_bytes {
            self.overflow.get_or_insert(caller);
        }
        self.overflow.is_none()
    }

    /// Returns the width of the screen or the layer that `group` draws on.
    fn width_of(&self, group: Option<GroupId>) -> usize {
        self.log.layer_of(group).map_or(self.width, |id| self.log.layers[id].0.area.width as usize)
    }

    /// Ends the runs that are inside `rows`, which belong to the screen or the layer that `group`
    /// draws on. The runs of other bands and layers may continue.
    fn end_raw_writes(&mut self, group: Option<GroupId>, first_row: usize, rows: &[u32]) {
        for run in std::mem::take(&mut self.raw_runs) {
            let start = run.first_row.checked_sub(first_row).map(|y| y * self.width_of(group));
            let is_own = self.log.layer_of(run.writer.group) == self.log.layer_of(group);
            let start = start.filter(|_| is_own);
            match start.and_then(|start| rows.get(start..start + run.pixels)) {
                Some(own) => self.push_raw_writes(run.writer, run.first_row, own),
                None => self.raw_runs.push(run),
            }
        }
    }

    fn push_raw_writes(&mut self, writer: Writer, first_row: usize, rows: &[u32]) {
        let so_far = &self.log.raw_writes;
        let a_frame_ago = self.previous.as_ref().and_then(|log| log.raw_writes.get(so_far.len()));
        let earlier = [a_frame_ago, so_far.last()].map(|writes| Some(&writes?.rows));
        let rows = Snapshot::new(rows, self.width_of(writer.group), &earlier);
        self.log.push_raw_writes(writer, first_row, rows);
    }
}
