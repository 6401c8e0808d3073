//! A frame that is open in the inspector. Each entry of its log is drawn again to make a [`Step`].

use std::panic::Location;
use std::sync::Arc;

use super::layer::{LayerStep, Projector};
use super::log::{Action, CanvasState, Entry, Group, GroupId, LayerId, Log};
use super::mesh::{HAS_3D, MAX_CAPTURE_BYTES, TracedScene};
use super::paint_op::{PaintOp, PaintOps};
use super::recorder::REST_OF_FRAME;
use super::step::Step;
use super::write::Write;
use crate::image::Image;
use crate::math::{Point, Rect};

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

/// The screen and the unfinished layers, while the entries of a log are drawn again.
struct Targets {
    screen: Image,
    layers: Vec<Option<Image>>,
    projectors: Vec<Option<Projector>>,
}

impl Targets {
    /// Shows what `paint_ops` did in a layer on all parents of that layer, up to the screen.
    fn project(&mut self, log: &Log, id: LayerId, paint_ops: &[PaintOp]) -> Option<PaintOp> {
        let ((layer, parent_id), picture) = (log.layers[id], self.layers[id].clone()?);
        let parent = log.target(parent_id, &mut self.screen, &mut self.layers);
        let projector = self.projectors[id].get_or_insert_with(|| Projector::new(layer, parent));
        let in_parent = projector.project(paint_ops, &picture, parent)?;
        match parent_id {
            Some(id) => self.project(log, id, &[in_parent]),
            None => Some(in_parent),
        }
    }
}

impl Capture {
    pub fn new(before: Image, log: Arc<Log>) -> Self {
        let (groups, pictures) = (log.groups.clone(), log.pictures.to_images());
        let layers = vec![None; log.layers.len()];
        let projectors = Vec::from_iter(layers.iter().map(|_| None));
        let (mut targets, mut bytes) = (Targets { screen: before.clone(), layers, projectors }, 0);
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
            capture.add_entry(entry, &mut targets);
            bytes += capture.steps[first..].iter().map(Step::bytes).sum::<usize>();
            if bytes > MAX_CAPTURE_BYTES {
                capture.end_with(REST_OF_FRAME, entry.caller);
                return capture;
            }
        }
        // The kernels draw the steps. If a student has edited `plain`, the frame can differ.
        capture.end_with("what plain draws unlike the kernels", Location::caller());
        capture
    }

    fn add_entry(&mut self, entry: Entry, targets: &mut Targets) {
        if let Action::ShowLayer(id) = entry.action {
            // The steps in the layer have already shown it.
            (targets.layers[id as usize], targets.projectors[id as usize]) = (None, None);
            return;
        }
        let (state, is_call) = (self.log.state(entry), matches!(entry.action, Action::Call { .. }));
        let (name, layer) = (self.log.name(entry.action), self.log.layer_of(state.group));
        let target = self.log.target(layer, &mut targets.screen, &mut targets.layers);
        // A 3D scene in a layer is one step. As for raw writes, we compare the pixels.
        let old = (!is_call || layer.is_some() && name == "draw_scene").then(|| target.clone());
        let (paint_ops, scene) = self.paint_ops(entry, state, target);
        if let Some(scene) = scene.filter(|_| HAS_3D && layer.is_none()) {
            let (caller, parent) = (entry.caller, state.group);
            self.groups.push(Group { name, caller, author: None, parent, layer });
            return self.add_scene(entry, scene);
        }
        let mut step = Step::new(name, entry.caller, state.group, is_call.then_some(entry));
        if let Some(id) = state.group
            && let Group { name, author: Some(author), .. } = self.groups[id as usize]
        {
            (step.name, step.caller) = (name, author);
        }
        step.paint_ops = old.map_or(paint_ops, |old| changes(&old, target));
        if let Some(id) = layer {
            let on_screen = Box::from_iter(targets.project(&self.log, id, &step.paint_ops));
            let paint_ops = std::mem::replace(&mut step.paint_ops, on_screen);
            step.in_layer = Some(Box::new(LayerStep { layer: self.log.layers[id].0, paint_ops }));
        }
        self.steps.push(step);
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
            let group = Some(self.groups.len() as GroupId - 1);
            let step = Step::new(mesh.name(), mesh.caller(), group, Some(entry));
            self.steps.push(Step { mesh: Some(mesh), ..step });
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
            let paint_ops = changes(&so_far, &whole);
            self.steps.push(Step { paint_ops, ..Step::new(name, caller, None, None) });
        }
    }

    /// Formats a step's arguments with their names.
    pub fn arguments(&self, step: &Step) -> String {
        if let Some(mesh) = step.mesh() {
            return mesh.arguments();
        }
        let info = step.call.map(|call| self.log.info(call.action, &self.pictures));
        let named = info.into_iter().flatten().map(|(name, it)| format!("{name}: {}", it.text));
        let layer = step.in_layer.as_ref().map(|step| step.layer);
        let corner = layer.map_or(Point::ZERO, |layer| layer.area.top_left());
        let origin = step.call.map(|call| self.log.state(call).origin + corner);
        let moved =
            origin.filter(|&it| it != Point::ZERO).map(|it| format!("canvas origin: {it:?}"));
        let camera = layer.map(|it| it.projection);
        let camera = camera.map(|it| format!("camera: zoom={} angle={}", it.zoom, it.angle));
        Vec::from_iter(named.chain(moved).chain(camera)).join(", ")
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
                    let blend = |write: &Write| step.in_layer.as_ref()?.blend(at, write);
                    writes.extend(write.map(|it| (number, blend(&it).unwrap_or(it))));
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
    let width = new.width();
    let rows = || old.pixels().chunks(width).zip(new.pixels().chunks(width));
    let Some(top) = rows().position(|(old, new)| old != new) else { return Box::default() };
    let bottom = rows().rposition(|(old, new)| old != new).unwrap_or(top) + 1;
    let [old, new] = [old, new].map(|image| &image.pixels()[top * width..bottom * width]);
    let rows = Image::from_pixels(width, bottom - top, new.to_vec()).expect("rows of a picture");
    Box::from_iter(PaintOp::copy(&rows, Point::new(0, top as i32), &|at| old[at] != new[at]))
}
