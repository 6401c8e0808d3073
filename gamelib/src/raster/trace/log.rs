//! One frame's drawing as a display list: each call with its arguments, and raw writes as pixels.

use std::any::Any;
use std::panic::Location;

use super::argument::Facts;
use super::pictures::Pictures;
use super::snapshot::Snapshot;
use super::stroke::{Stage, Strokes};
use crate::image::Image;
use crate::math::{Point, Rect};
use crate::raster::surface::Surface;

/// A kind of drawing call, whose arguments are kept as an `A`. `record!` makes these.
pub(crate) struct Call<A> {
    pub name: &'static str,
    pub repeat: Repeat<A>,
    pub facts: TellFacts<A>,
}

/// Both are given the arguments, and the pictures of their frame.
pub(crate) type Repeat<A> = fn(&A, &[Image], Stage);
pub(crate) type TellFacts<A> = fn(&A, &[Image]) -> NamedFacts;
type NamedFacts = Vec<(&'static str, Facts)>;

/// All of a frame's calls of one kind. They lie side by side, so a call allocates nothing.
struct Column<A> {
    call: Call<A>,
    rows: Vec<A>,
}

trait AnyColumn: Any + Send + Sync {
    fn repeat(&self, row: usize, pictures: &[Image], stage: Stage);
    fn facts(&self, row: usize, pictures: &[Image]) -> NamedFacts;
    fn len(&self) -> usize;
    fn shrink_to_fit(&mut self);
}

impl<A: Send + Sync + 'static> AnyColumn for Column<A> {
    fn repeat(&self, row: usize, pictures: &[Image], stage: Stage) {
        (self.call.repeat)(&self.rows[row], pictures, stage);
    }

    fn facts(&self, row: usize, pictures: &[Image]) -> NamedFacts {
        (self.call.facts)(&self.rows[row], pictures)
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
pub(super) struct Setting {
    pub clip: Rect,
    pub origin: Point,
    pub group: Option<GroupId>,
}

/// A place in [`Log::groups`].
pub(crate) type GroupId = u32;

/// What `Canvas::named` makes.
#[derive(PartialEq)]
pub(crate) struct Group {
    pub name: &'static str,
    pub caller: &'static Location<'static>,
    pub parent: Option<GroupId>,
}

/// Rows of the screen as some code left them that had them as a slice.
pub(super) struct RawWrites {
    pub name: &'static str,
    pub first_row: usize,
    pub rows: Snapshot,
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub caller: &'static Location<'static>,
    setting: u32,
    pub action: Action,
}

#[derive(Clone, Copy)]
pub(super) enum Action {
    Call { column: u8, row: u32 },
    Raw(u32),
}

#[derive(Default)]
pub(crate) struct Log {
    pub(super) entries: Vec<Entry>,
    settings: Vec<Setting>,
    columns: Vec<(&'static str, Box<dyn AnyColumn>)>,
    pub(super) raw_writes: Vec<RawWrites>,
    pub groups: Vec<Group>,
    pub pictures: Pictures,
    /// The memory that it takes, without the pictures that it holds.
    pub bytes: usize,
}

impl Log {
    #[inline]
    pub(super) fn push_call<A: Send + Sync + 'static>(
        &mut self,
        call: Call<A>,
        arguments: A,
        caller: &'static Location<'static>,
        setting: Setting,
        previous: Option<&Self>,
    ) {
        let name = call.name;
        let column = self.columns.iter().position(|it| it.0 == name).unwrap_or_else(|| {
            // Growing step by step would copy the rows again and again.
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
        self.push(action, caller, setting);
    }

    pub(super) fn push_raw_writes(
        &mut self,
        writes: RawWrites,
        caller: &'static Location<'static>,
        group: Option<GroupId>,
    ) {
        self.bytes += writes.rows.bytes();
        let setting = Setting { group, ..Setting::default() };
        self.push(Action::Raw(self.raw_writes.len() as u32), caller, setting);
        self.raw_writes.push(writes);
    }

    fn push(&mut self, action: Action, caller: &'static Location<'static>, setting: Setting) {
        if self.settings.last() != Some(&setting) {
            self.settings.push(setting);
            self.bytes += size_of::<Setting>();
        }
        self.entries.push(Entry { caller, setting: self.settings.len() as u32 - 1, action });
        self.bytes += size_of::<Entry>();
    }

    pub(super) fn shrink_to_fit(&mut self) {
        self.entries.shrink_to_fit();
        self.settings.shrink_to_fit();
        self.columns.iter_mut().for_each(|(_, column)| column.shrink_to_fit());
    }

    /// How many calls and stretches of raw writes it has.
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub(super) fn setting(&self, entry: Entry) -> Setting {
        self.settings[entry.setting as usize]
    }

    pub(super) fn name(&self, action: Action) -> &'static str {
        match action {
            Action::Call { column, .. } => self.columns[usize::from(column)].0,
            Action::Raw(index) => self.raw_writes[index as usize].name,
        }
    }

    pub(super) fn facts(&self, action: Action, pictures: &[Image]) -> NamedFacts {
        match action {
            Action::Call { column, row } => {
                self.columns[usize::from(column)].1.facts(row as usize, pictures)
            }
            Action::Raw(_) => Vec::new(),
        }
    }

    /// Does one thing again. The strokes of a call go to `strokes`.
    pub(super) fn repeat(
        &self,
        action: Action,
        Setting { clip, origin, .. }: Setting,
        pictures: &[Image],
        screen: &mut Image,
        strokes: Option<&Strokes>,
    ) {
        let width = screen.width();
        match action {
            Action::Call { column, row } => {
                let surface = Surface { clip, origin, ..Surface::new(screen.pixels_mut(), width) };
                let column = &self.columns[usize::from(column)].1;
                column.repeat(row as usize, pictures, Stage { surface, strokes });
            }
            Action::Raw(index) => {
                let RawWrites { first_row, rows, .. } = &self.raw_writes[index as usize];
                let rows = rows.to_vec();
                screen.pixels_mut()[first_row * width..][..rows.len()].copy_from_slice(&rows);
            }
        }
    }

    /// Turns the screen before the frame into the screen after it.
    pub fn draw(&self, screen: &mut Image) {
        let pictures = self.pictures.to_images();
        for &entry in &self.entries {
            self.repeat(entry.action, self.setting(entry), &pictures, screen, None);
        }
    }
}
