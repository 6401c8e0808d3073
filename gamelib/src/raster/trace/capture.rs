//! A frame that is open in the inspector. Each entry of its log is drawn again to make a [`Step`].

use std::panic::Location;
use std::sync::Arc;

use super::log::{Action, CanvasState, Entry, Group, GroupId, Log};
use super::mesh::{HAS_3D, MAX_CAPTURE_BYTES, TracedScene};
use super::paint_op::{PaintOp, PaintOps};
use super::recorder::REST_OF_FRAME;
use super::step::Step;
use super::write::Write;
use crate::image::Image;
use crate::math::{Point, Rect};
use crate::raster::paint::{Paint, Span, Spans};
use crate::raster::sprite::Sprite;

/// One frame: the screen before the frame, and the steps that drew the frame.
pub(crate) struct Capture {
    pub before: Image,
    pub steps: Vec<Step>,
    /// The groups of the log, and then one group for each 3D scene.
    pub groups: Vec<Group>,
    /// The pictures that the frame's calls read.
    pub pictures: Vec<Image>,
    /// The depth of each pixel of the screen. It is empty if the frame has no 3D scene.
    pub depths: Vec<f32>,
    pub log: Arc<Log>,
}

impl Capture {
    pub fn new(before: Image, log: Arc<Log>) -> Self {
        let (groups, pictures) = (log.groups.clone(), log.pictures.to_images());
        let (mut screen, mut bytes) = (before.clone(), 0);
        let mut capture = Self {
            before,
            steps: Vec::new(),
            groups,
            pictures,
            depths: Vec::new(),
            log: log.clone(),
        };
        for &entry in &log.entries {
            let first = capture.steps.len();
            capture.add_entry(entry, &mut screen);
            for step in &capture.steps[first..] {
                let rows = step.is_raw().then(|| step.areas().reduce(Rect::union)).flatten();
                bytes +=
                    step.bytes() + rows.map_or(0, |it| it.height as usize * screen.width() * 4);
            }
            if bytes > MAX_CAPTURE_BYTES {
                capture.end_with(REST_OF_FRAME, entry.caller);
                return capture;
            }
        }
        // The kernels draw the steps. If a student has edited `plain`, the frame can differ.
        capture.end_with("what plain draws unlike the kernels", Location::caller());
        capture
    }

    fn add_entry(&mut self, entry: Entry, screen: &mut Image) {
        let (state, is_call) = (self.log.state(entry), matches!(entry.action, Action::Call { .. }));
        let (name, old) = (self.log.name(entry.action), (!is_call).then(|| screen.clone()));
        let (paint_ops, scene) = self.paint_ops(entry, state, screen);
        if let Some(scene) = scene.filter(|_| HAS_3D) {
            self.groups.push(Group { name, caller: entry.caller, parent: state.group });
            return self.add_scene(entry, scene);
        }
        self.steps.push(Step {
            name,
            caller: entry.caller,
            group: state.group,
            call: is_call.then_some(entry),
            paint_ops: old.map_or(paint_ops, |old| changes(&old, screen)),
            mesh: None,
            is_blank: Default::default(),
        });
    }

    /// Adds one step for each mesh, in the latest group.
    fn add_scene(&mut self, entry: Entry, TracedScene { meshes, area, depths }: TracedScene) {
        self.depths.resize(self.before.pixels().len(), 0.0);
        for (y, row) in (area.y as usize..).zip(depths.chunks(area.width.max(1) as usize)) {
            self.depths[y * self.before.width() + area.x as usize..][..row.len()]
                .copy_from_slice(row);
        }
        for mesh in meshes {
            if let Some(texture) = mesh.texture().filter(|it| self.picture_index(it).is_none()) {
                self.pictures.push(texture.clone());
            }
            self.steps.push(Step {
                name: mesh.name(),
                caller: mesh.caller(),
                group: Some(self.groups.len() as GroupId - 1),
                call: Some(entry),
                paint_ops: Box::default(),
                mesh: Some(mesh),
                is_blank: Default::default(),
            });
        }
    }

    fn picture_index(&self, image: &Image) -> Option<usize> {
        self.pictures.iter().position(|known| std::ptr::eq(known.pixels(), image.pixels()))
    }

    /// Draws a call again on `screen`, and returns what the call painted.
    pub(super) fn paint_ops(
        &self,
        call: Entry,
        state: CanvasState,
        screen: &mut Image,
    ) -> (Box<[PaintOp]>, Option<TracedScene>) {
        let paint_ops = PaintOps::default();
        self.log.redraw(call.action, state, &self.pictures, screen, Some(&paint_ops));
        paint_ops.finish()
    }

    /// If the steps so far do not produce the frame, this adds a step that draws the difference.
    fn end_with(&mut self, name: &'static str, caller: &'static Location<'static>) {
        let (mut so_far, mut whole) = (self.before.clone(), self.before.clone());
        self.steps.iter().for_each(|step| step.draw(&mut so_far));
        self.log.draw(&mut whole);
        if so_far != whole {
            let (paint_ops, is_blank) = (changes(&so_far, &whole), Default::default());
            self.steps.push(Step {
                name,
                caller,
                group: None,
                call: None,
                paint_ops,
                mesh: None,
                is_blank,
            });
        }
    }

    /// Formats a step's arguments with their names.
    pub fn arguments(&self, step: &Step) -> String {
        if let Some(mesh) = step.mesh() {
            return mesh.arguments();
        }
        let info = step.call.map(|call| self.log.info(call.action, &self.pictures));
        let named = info.into_iter().flatten().map(|(name, it)| format!("{name}: {}", it.text));
        let origin = step.call.map(|call| self.log.state(call).origin);
        let moved =
            origin.filter(|&it| it != Point::ZERO).map(|it| format!("canvas origin: {it:?}"));
        Vec::from_iter(named.chain(moved)).join(", ")
    }

    /// Returns the index of the picture that a step reads, and the part that it reads.
    pub fn source(&self, step: &Step) -> Option<(usize, Rect)> {
        if let Some(texture) = step.mesh().and_then(|mesh| mesh.texture()) {
            return Some((self.picture_index(texture)?, texture.bounds()));
        }
        let info = self.log.info(step.call?.action, &self.pictures);
        info.into_iter().find_map(|(_, info)| info.source)
    }

    /// Returns the number of each step that wrote the pixel at `at`, and what the step did there.
    ///
    /// Blending with an alpha of 0, as in a sprite's transparent corner, is not counted.
    pub fn writes(&self, at: Point) -> Vec<(usize, Write)> {
        let mut writes: Vec<(usize, Write)> = Vec::new();
        for (number, step) in self.steps.iter().enumerate() {
            let latest = writes.last().map(|(_, write)| write.after);
            let color = latest.or(self.before.pixel(at)).unwrap_or_default();
            match step.mesh() {
                Some(mesh) => {
                    writes.extend(mesh.writes(at, color).into_iter().map(|it| (number, it)))
                }
                None => {
                    let write = step.paint_ops.iter().find_map(|it| it.write_at(at, color));
                    writes.extend(write.map(|it| (number, it)));
                }
            }
        }
        writes.retain(|(_, write)| write.mode.is_none() || write.source.alpha() > 0);
        writes
    }

    /// Returns the number of each step that lost the depth test at a pixel, and its distance as
    /// text. The nearest step comes first.
    pub fn depth_test_losers(&self, at: Point) -> Vec<(usize, String)> {
        if !HAS_3D {
            return Vec::new();
        }
        let loser =
            |(number, step): (usize, &Step)| Some((number, step.mesh()?.lost_depth_test(at)?));
        let mut losers = Vec::from_iter(self.steps.iter().enumerate().filter_map(loser));
        losers.sort_by(|(_, a), (_, b)| b.0.total_cmp(&a.0));
        losers.into_iter().map(|(number, (_, distance))| (number, distance)).collect()
    }

    pub fn has_scene(&self) -> bool {
        HAS_3D && !self.depths.is_empty()
    }
}

/// Makes an operation that copies the changed pixels. It stores only the rows around the changes.
fn changes(old: &Image, new: &Image) -> Box<[PaintOp]> {
    let (width, mut spans) = (new.width(), Vec::new());
    let rows = old.pixels().chunks(width).zip(new.pixels().chunks(width));
    for (y, (old, new)) in (0..).zip(rows).filter(|(_, (old, new))| old != new) {
        let mut x = 0;
        while let Some(first) = (x..width).find(|&x| old[x] != new[x]) {
            x = (first..width).find(|&x| old[x] == new[x]).unwrap_or(width);
            spans.push(Span::new(Rect::new(first as i32, y, (x - first) as i32, 1)));
        }
    }
    let ([first, .., last] | [first @ last]) = spans[..] else { return Box::default() };
    let [top, bottom] = [first.y, last.y + 1].map(|y| y as usize);
    let rows = new.pixels()[top * width..bottom * width].to_vec();
    let rows = Image::from_pixels(width, bottom - top, rows).expect("rows of the screen");
    let copy = Paint { mode: None, ..Paint::sprite(&Sprite::new(&rows), [0, first.y.into()]) };
    Box::new([PaintOp::new(&copy, Spans::solid(&spans))])
}
