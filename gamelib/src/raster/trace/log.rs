//! The log of one frame. It stores each drawing call with its arguments. It also stores *raw
//! writes*, which are pixels that the game wrote directly.

use std::any::Any;
use std::panic::Location;

use super::argument::ArgumentInfo;
use super::layer::Layer;
use super::paint_op::{PaintOps, RedrawTarget};
use super::pictures::Pictures;
use super::snapshot::Snapshot;
use super::source_line::SourceLine;
use crate::image::Image;
use crate::math::{Point, Rect};
use crate::raster::surface::Surface;

/// One kind of drawing call, whose stored arguments have the type `A`. `record!` makes it.
pub(crate) struct Call<A> {
    pub name: &'static str,
    pub redraw: RedrawFn<A>,
    pub info: InfoFn<A>,
}

/// Both functions take the stored arguments and the pictures of their frame.
pub(crate) type RedrawFn<A> = fn(&A, &[Image], RedrawTarget);
pub(crate) type InfoFn<A> = fn(&A, &[Image]) -> NamedInfo;
type NamedInfo = Vec<(&'static str, ArgumentInfo)>;

/// All calls of one kind in a frame. They share one `Vec`, so a call needs no allocation.
struct Column<A> {
    call: Call<A>,
    rows: Vec<A>,
}

trait AnyColumn: Any + Send + Sync {
    fn redraw(&self, row: usize, pictures: &[Image], target: RedrawTarget);
    fn info(&self, row: usize, pictures: &[Image]) -> NamedInfo;
    fn len(&self) -> usize;
    fn shrink_to_fit(&mut self);
}

impl<A: Send + Sync + 'static> AnyColumn for Column<A> {
    fn redraw(&self, row: usize, pictures: &[Image], target: RedrawTarget) {
        (self.call.redraw)(&self.rows[row], pictures, target);
    }

    fn info(&self, row: usize, pictures: &[Image]) -> NamedInfo {
        (self.call.info)(&self.rows[row], pictures)
    }

    fn len(&self) -> usize {
        self.rows.len()
    }

    fn shrink_to_fit(&mut self) {
        self.rows.shrink_to_fit();
    }
}

/// The state of the canvas that a call was made on.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct CanvasState {
    pub bounds: Rect,
    pub clip: Rect,
    pub origin: Point,
    pub group: Option<GroupId>,
}

/// An index into [`Log::groups`].
pub(crate) type GroupId = u32;

/// A group of calls. `Canvas::named` makes it, and so does a camera that zooms or rotates.
#[derive(Clone, PartialEq)]
pub(crate) struct Group {
    pub name: &'static str,
    pub caller: &'static Location<'static>,
    /// The code outside this program for which the calls draw. See `Canvas::drawn_by`.
    pub author: Option<SourceLine>,
    pub parent: Option<GroupId>,
    /// The layer that the calls draw into. It is `None` if they draw on the screen.
    pub layer: Option<LayerId>,
}

/// An index into [`Log::layers`].
pub(super) type LayerId = usize;

/// The code that writes pixels directly into a slice.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Writer {
    pub name: &'static str,
    pub caller: &'static Location<'static>,
    pub group: Option<GroupId>,
}

/// A copy of some rows of the screen, after the game wrote to them directly.
pub(super) struct RawWrites {
    name: &'static str,
    first_row: usize,
    pub rows: Snapshot,
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub caller: &'static Location<'static>,
    state: u32,
    pub action: Action,
}

#[derive(Clone, Copy)]
pub(super) enum Action {
    Call {
        column: u8,
        row: u32,
    },
    Raw(u32),
    /// Draws a finished layer on its parent.
    ShowLayer(u32),
}

#[derive(Default)]
pub(crate) struct Log {
    pub(super) entries: Vec<Entry>,
    states: Vec<CanvasState>,
    columns: Vec<(&'static str, Box<dyn AnyColumn>)>,
    pub(super) raw_writes: Vec<RawWrites>,
    pub groups: Vec<Group>,
    /// Each layer, with its parent. A parent comes before its children.
    pub(super) layers: Vec<(Layer, Option<LayerId>)>,
    pub pictures: Pictures,
    /// The memory that the log uses, without the pictures that it holds.
    pub bytes: usize,
    /// The number of triangles in the 3D scenes.
    pub triangles: usize,
}

impl Log {
    #[inline]
    pub(super) fn push_call<A: Send + Sync + 'static>(
        &mut self,
        call: Call<A>,
        arguments: A,
        caller: &'static Location<'static>,
        state: CanvasState,
        previous: Option<&Self>,
    ) {
        let name = call.name;
        let column = self.columns.iter().position(|it| it.0 == name).unwrap_or_else(|| {
            // We reserve the previous frame's size, because a growing `Vec` copies its contents.
            let last_time = previous.and_then(|log| log.columns.iter().find(|it| it.0 == name));
            let rows = Vec::with_capacity(last_time.map_or(0, |it| it.1.len() * 17 / 16));
            self.entries.reserve_exact(previous.map_or(0, Self::len).saturating_sub(self.len()));
            self.columns.push((name, Box::new(Column { call, rows })));
            self.columns.len() - 1
        });
        let any: &mut dyn Any = &mut *self.columns[column].1;
        let Column::<A> { rows, .. } = any.downcast_mut().expect("one type for each name");
        let action = Action::Call { column: column as u8, row: rows.len() as u32 };
        rows.push(arguments);
        self.bytes += size_of::<A>();
        self.push(action, caller, state);
    }

    pub(super) fn push_raw_writes(&mut self, writer: Writer, first_row: usize, rows: Snapshot) {
        self.bytes += rows.bytes();
        let state = CanvasState { group: writer.group, ..CanvasState::default() };
        self.push(Action::Raw(self.raw_writes.len() as u32), writer.caller, state);
        self.raw_writes.push(RawWrites { name: writer.name, first_row, rows });
    }

    pub(super) fn push(
        &mut self,
        action: Action,
        caller: &'static Location<'static>,
        state: CanvasState,
    ) {
        if self.states.last() != Some(&state) {
            self.states.push(state);
            self.bytes += size_of::<CanvasState>();
        }
        self.entries.push(Entry { caller, state: self.states.len() as u32 - 1, action });
        self.bytes += size_of::<Entry>();
    }

    pub(super) fn shrink_to_fit(&mut self) {
        self.entries.shrink_to_fit();
        self.states.shrink_to_fit();
        self.columns.iter_mut().for_each(|(_, column)| column.shrink_to_fit());
    }

    /// Returns the number of calls plus the number of runs of raw writes.
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub(super) fn state(&self, entry: Entry) -> CanvasState {
        self.states[entry.state as usize]
    }

    pub(super) fn layer_of(&self, group: Option<GroupId>) -> Option<LayerId> {
        self.groups[group? as usize].layer
    }

    /// Returns the picture that the calls in `layer` draw on. `open` has the unfinished layers.
    pub(super) fn target<'a>(
        &self,
        layer: Option<LayerId>,
        screen: &'a mut Image,
        open: &'a mut [Option<Image>],
    ) -> &'a mut Image {
        layer.map_or(screen, |id| open[id].get_or_insert_with(|| self.layers[id].0.empty_picture()))
    }

    pub(super) fn name(&self, action: Action) -> &'static str {
        match action {
            Action::Call { column, .. } => self.columns[usize::from(column)].0,
            Action::Raw(index) => self.raw_writes[index as usize].name,
            Action::ShowLayer(_) => "camera",
        }
    }

    pub(super) fn info(&self, action: Action, pictures: &[Image]) -> NamedInfo {
        match action {
            Action::Call { column, row } => {
                self.columns[usize::from(column)].1.info(row as usize, pictures)
            }
            Action::Raw(_) | Action::ShowLayer(_) => Vec::new(),
        }
    }

    /// Draws a call or raw writes again. If `paint_ops` is given, it collects what a call paints.
    pub(super) fn redraw(
        &self,
        action: Action,
        CanvasState { bounds, clip, origin, group }: CanvasState,
        pictures: &[Image],
        screen: &mut Image,
        paint_ops: Option<&PaintOps>,
    ) {
        let (width, has_alpha) = (screen.width(), self.layer_of(group).is_some());
        match action {
            Action::Call { column, row } => {
                let whole = Surface::new(screen.pixels_mut(), width);
                let surface = Surface { clip, origin, has_alpha, ..whole };
                let column = &self.columns[usize::from(column)].1;
                column.redraw(row as usize, pictures, RedrawTarget { surface, bounds, paint_ops });
            }
            Action::Raw(index) => {
                let RawWrites { first_row, rows, .. } = &self.raw_writes[index as usize];
                let rows = rows.to_vec();
                screen.pixels_mut()[first_row * width..][..rows.len()].copy_from_slice(&rows);
            }
            Action::ShowLayer(_) => {}
        }
    }

    /// Draws the whole frame. `screen` must hold the pixels from before the frame.
    pub fn draw(&self, screen: &mut Image) {
        let (pictures, mut open) = (self.pictures.to_images(), vec![None; self.layers.len()]);
        for &entry in &self.entries {
            let state = self.state(entry);
            if let Action::ShowLayer(id) = entry.action
                && let Some(picture) = open[id as usize].take()
            {
                let (layer, parent) = self.layers[id as usize];
                layer.show(&picture, self.target(parent, screen, &mut open));
            } else {
                let target = self.target(self.layer_of(state.group), screen, &mut open);
                self.redraw(entry.action, state, &pictures, target, None);
            }
        }
    }
}
