//! The playhead is a position in the drawing of one frame. It also holds the picture at that
//! position.
//!
//! Like a debugger, it can step over or step into each level: a group, a call, a triangle of a 3D
//! mesh, a row and a pixel.

use std::ops::Range;

use super::call_tree::{Node, call_tree};
use super::palette::HEAT;
use crate::color::Color;
use crate::image::Image;
use crate::math::{Point, Rect};
use crate::raster::{Capture, Step, TriangleInfo, Write};

pub struct Playhead {
    pub capture: Capture,
    call_tree: Vec<Node>,
    /// The indices that lead from the top of the tree to the selected node. The path is empty at
    /// the start of the frame.
    path: Vec<usize>,
    /// The number of steps in `whole_steps`. These are all steps up to the end of the selected
    /// node.
    drawn: usize,
    whole_steps: Image,
    pub inside_mesh: Option<PartialMesh>,
    pub inside: Option<PartialStep>,
    /// The bounding box of the selected node's or triangle's pixels, and the number of those pixels.
    pub extent: Option<(Rect, u64)>,
    /// The reason why the selected step or triangle drew nothing.
    pub why_blank: Option<String>,
}

/// The selected mesh while it is drawn triangle by triangle.
pub struct PartialMesh {
    /// The last triangle that `picture` shows.
    pub triangle: TriangleInfo,
    count: usize,
    under: Image,
    picture: Image,
}

/// The selected step or triangle while it is only partly drawn. Its pixels are drawn row by row.
pub struct PartialStep {
    pub unit: Unit,
    /// The index of each pixel that the step draws.
    pub pixels: Vec<u32>,
    /// The number of those pixels that `picture` already shows. It is at least 1.
    pub shown: usize,
    under: Image,
    finished: Image,
    picture: Image,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Unit {
    Row,
    Pixel,
}

impl PartialStep {
    pub fn last_pixel(&self) -> Point {
        let (index, width) = (self.pixels[self.shown - 1] as i32, self.under.width() as i32);
        Point::new(index % width, index / width)
    }

    /// Returns the range in `pixels` of the row that contains the last pixel.
    pub fn row(&self) -> Range<usize> {
        let start_of = |y: i32| {
            self.pixels.partition_point(|&index| index < y as u32 * self.under.width() as u32)
        };
        start_of(self.last_pixel().y)..start_of(self.last_pixel().y + 1)
    }

    fn step(&mut self, is_forward: bool) {
        self.shown = match (self.unit, is_forward) {
            (_, true) => (self.shown + 1).min(self.pixels.len()),
            (Unit::Pixel, false) => (self.shown - 1).max(1),
            (Unit::Row, false) => self.row().start.max(1),
        };
        self.finish_row();
    }

    fn finish_row(&mut self) {
        if self.unit == Unit::Row {
            self.shown = self.row().end;
        }
    }

    fn draw(&mut self) {
        self.picture = self.under.clone();
        let (picture, finished) = (self.picture.pixels_mut(), self.finished.pixels());
        for &index in &self.pixels[..self.shown] {
            picture[index as usize] = finished[index as usize];
        }
    }
}

impl Playhead {
    /// Creates a playhead at the end of the frame.
    pub fn new(capture: Capture) -> Self {
        let mut playhead = Self {
            call_tree: call_tree(&capture),
            path: Vec::new(),
            drawn: 0,
            whole_steps: capture.before.clone(),
            inside_mesh: None,
            inside: None,
            extent: None,
            why_blank: None,
            capture,
        };
        playhead.go_to_end();
        playhead
    }

    pub fn picture(&self) -> &Image {
        let whole = self.inside_mesh.as_ref().map_or(&self.whole_steps, |mesh| &mesh.picture);
        self.inside.as_ref().map_or(whole, |inside| &inside.picture)
    }

    /// Whether the picture already shows a write of the step `number` to the pixel `at`.
    pub fn shows(&self, number: usize, write: &Write, at: Point) -> bool {
        let last = self.inside.as_ref().map_or(at, PartialStep::last_pixel);
        let triangles = write.triangle.as_ref().zip(self.inside_mesh.as_ref());
        let (own, latest) = triangles.map_or((0, 0), |(own, it)| (own.number, it.triangle.number));
        (number + 1, own, at.y, at.x) <= (self.drawn, latest, last.y, last.x)
    }

    /// Returns the number of steps that are completely or partly drawn.
    pub fn drawn(&self) -> usize {
        self.drawn
    }

    /// Returns the nodes from the top of the tree to the selected node, including the selected
    /// node.
    pub fn selected_branch(&self) -> impl Iterator<Item = &Node> {
        self.path.iter().scan(&self.call_tree, |level, &index| {
            let node = &level[index];
            *level = &node.children;
            Some(node)
        })
    }

    pub fn selected(&self) -> Option<&Node> {
        self.selected_branch().last()
    }

    /// Returns the selected step, or `None` if a group is selected.
    pub fn selected_step(&self) -> Option<&Step> {
        let node = self.selected().filter(|node| node.children.is_empty())?;
        Some(&self.capture.steps[node.steps.start])
    }

    /// Returns the nodes on the level of the selected node, and the index of the selected node.
    pub fn level(&self) -> (&[Node], Option<usize>) {
        let parent = self.selected_branch().take(self.path.len().saturating_sub(1)).last();
        (parent.map_or(&self.call_tree, |node| &node.children), self.path.last().copied())
    }

    /// Goes to the start of the frame. Inside a step, it goes to the start of that step.
    pub fn go_to_start(&mut self) {
        match &mut self.inside {
            Some(inside) => {
                inside.shown = 1;
                inside.finish_row();
                inside.draw();
            }
            None if self.inside_mesh.is_some() => self.go_to_triangle(0),
            None => self.select(Vec::new()),
        }
    }

    /// Goes to the end of the frame. Inside a step, it goes to the end of that step.
    pub fn go_to_end(&mut self) {
        match &mut self.inside {
            Some(inside) => {
                inside.shown = inside.pixels.len();
                inside.draw();
            }
            None if self.inside_mesh.is_some() => self.go_to_triangle(usize::MAX),
            None => self.select(Vec::from_iter(self.call_tree.len().checked_sub(1))),
        }
    }

    pub fn is_at_end(&self) -> bool {
        match (&self.inside, &self.inside_mesh) {
            (Some(inside), _) => inside.shown == inside.pixels.len(),
            (None, Some(mesh)) => mesh.triangle.number + 1 == mesh.count,
            (None, None) => self.drawn == self.capture.steps.len(),
        }
    }

    /// Selects one step, even if the step is inside groups.
    pub fn go_to_step(&mut self, step: usize) {
        let (mut path, mut level) = (Vec::new(), &self.call_tree);
        while let Some(index) = level.iter().position(|node| node.steps.contains(&step)) {
            path.push(index);
            level = &level[index].children;
        }
        self.select(path);
    }

    /// Selects another node on the same level.
    pub fn go_to_sibling(&mut self, index: usize) {
        self.select([&self.path[..self.path.len().saturating_sub(1)], &[index]].concat());
    }

    /// Goes forward by this many nodes, triangles, rows or pixels, or backward if `count` is negative.
    /// At the start or the end of a group, it leaves the group.
    pub fn step_over(&mut self, count: i32) {
        let (is_forward, times) = (count > 0, 0..count.unsigned_abs());
        if let Some(inside) = &mut self.inside {
            times.for_each(|_| inside.step(is_forward));
            return inside.draw();
        }
        if let Some(mesh) = &self.inside_mesh {
            return self.go_to_triangle(mesh.triangle.number.saturating_add_signed(count as isize));
        }
        for _ in times {
            self.path = if is_forward { self.path_after() } else { self.path_before() };
        }
        self.select(self.path.clone());
    }

    fn path_after(&self) -> Vec<usize> {
        let levels = std::iter::once(&self.call_tree)
            .chain(self.selected_branch().map(|node| &node.children));
        let indices = levels.zip(&self.path).enumerate();
        match indices.filter(|(_, (level, index))| **index + 1 < level.len()).last() {
            Some((depth, (_, index))) => [&self.path[..depth], &[index + 1]].concat(),
            None if self.path.is_empty() && !self.call_tree.is_empty() => vec![0],
            None => self.path.clone(),
        }
    }

    fn path_before(&self) -> Vec<usize> {
        match self.path.iter().rposition(|&index| index > 0) {
            Some(depth) => [&self.path[..depth], &[self.path[depth] - 1]].concat(),
            None => Vec::new(),
        }
    }

    pub fn step_into(&mut self) {
        if let Some(inside) = &mut self.inside {
            if std::mem::replace(&mut inside.unit, Unit::Pixel) == Unit::Row {
                inside.shown = inside.row().start + 1;
                inside.draw();
            }
        } else if self.inside_mesh.is_none() && self.selected_step().and_then(Step::mesh).is_some()
        {
            self.go_to_triangle(0);
        } else if let Some(step) = self.selected_step() {
            self.inside = self.open(step);
            if self.inside.is_some() {
                self.go_to_start();
            }
        } else if !self.call_tree.is_empty() {
            self.select([&self.path[..], &[0]].concat());
        }
    }

    pub fn step_out(&mut self) {
        match &mut self.inside {
            Some(inside) if inside.unit == Unit::Pixel => {
                inside.unit = Unit::Row;
                inside.finish_row();
                inside.draw();
            }
            Some(_) => self.inside = None,
            None if self.inside_mesh.is_some() => self.select(self.path.clone()),
            None if self.path.len() > 1 => self.select(self.path[..self.path.len() - 1].to_vec()),
            None => {}
        }
    }

    /// Returns the picture before the selected step.
    fn under_step(&self) -> Image {
        if let Some(mesh) = &self.inside_mesh {
            return mesh.under.clone();
        }
        let mut under = self.capture.before.clone();
        draw_steps(&self.capture.steps, 0..self.drawn - 1, &mut under);
        erase_scene(&self.capture.steps, self.drawn - 1, &mut under);
        under
    }

    /// Shows the selected mesh up to this triangle, or up to its last triangle.
    fn go_to_triangle(&mut self, number: usize) {
        let Some(mesh) = self.selected_step().and_then(Step::mesh) else { return };
        let count = mesh.triangles().len();
        let Some(number) = count.checked_sub(1).map(|last| number.min(last)) else { return };
        let (under, own) = (self.under_step(), number..number + 1);
        let mut picture = under.clone();
        mesh.draw(0..own.end, &mut picture);
        (self.extent, self.why_blank, self.inside_mesh) = (
            Step::extent(mesh.areas(own.clone())),
            mesh.is_blank(own.clone()).then(|| mesh.why_blank(own)),
            Some(PartialMesh { triangle: mesh.triangle(number), count, under, picture }),
        );
    }

    /// Prepares the selected step or triangle for drawing row by row. Returns `None` if it has no
    /// pixels.
    fn open(&self, step: &Step) -> Option<PartialStep> {
        let mut under = self.under_step();
        let mut counts = match step.mesh().zip(self.inside_mesh.as_ref()) {
            Some((mesh, PartialMesh { triangle, .. })) => {
                mesh.draw(0..triangle.number, &mut under);
                self.count_areas(mesh.areas(triangle.number..triangle.number + 1))
            }
            None => self.count_areas(step.areas()),
        };
        // A loop that draws the same picture in every frame changes no pixel. A student's first
        // program does exactly that, so we show such a loop as if it filled a black screen.
        if step.is_raw() && step.is_blank() {
            under.pixels_mut().fill(Color::BLACK.0);
            counts.fill(1);
        }
        let pixels = Vec::from_iter((0..).zip(counts).filter(|it| it.1 > 0).map(|it| it.0));
        let (unit, finished, picture) = (Unit::Row, self.picture().clone(), under.clone());
        (!pixels.is_empty()).then_some(PartialStep {
            unit,
            pixels,
            shown: 1,
            under,
            finished,
            picture,
        })
    }

    /// Selects a node. A blend cannot be undone, so going backward draws the frame again from its
    /// start.
    fn select(&mut self, path: Vec<usize>) {
        (self.path, self.inside_mesh, self.inside) = (path, None, None);
        let steps = self.selected().map_or(0..0, |node| node.steps.clone());
        if steps.end < self.drawn {
            (self.whole_steps, self.drawn) = (self.capture.before.clone(), 0);
        }
        draw_steps(&self.capture.steps, self.drawn..steps.end, &mut self.whole_steps);
        self.drawn = steps.end;
        self.extent = Step::extent(self.capture.steps[steps].iter().flat_map(Step::areas));
        self.why_blank = self.selected_step().and_then(|step| self.capture.why_blank(step));
    }

    /// Counts for each pixel how many of the `areas` contain it.
    fn count_areas(&self, areas: impl Iterator<Item = Rect>) -> Vec<u8> {
        let (width, mut counts) =
            (self.picture().width(), vec![0_u8; self.picture().pixels().len()]);
        for area in areas {
            for y in area.y..area.bottom() {
                let row = &mut counts[y as usize * width..][area.x as usize..area.right() as usize];
                row.iter_mut().for_each(|count| *count = count.saturating_add(1));
            }
        }
        counts
    }

    /// Returns a heat map that shows how many steps have drawn each pixel so far.
    pub fn overdraw(&self) -> Image {
        let counts =
            self.count_areas(self.capture.steps[..self.drawn].iter().flat_map(Step::areas));
        let mut map = Image::new(self.picture().width(), self.picture().height());
        for (pixel, count) in map.pixels_mut().iter_mut().zip(counts) {
            *pixel = HEAT[usize::from(count).min(HEAT.len() - 1)].0;
        }
        map
    }
}

fn draw_steps(steps: &[Step], numbers: Range<usize>, screen: &mut Image) {
    for number in numbers {
        erase_scene(steps, number, screen);
        steps[number].draw(screen);
    }
}

/// If a 3D scene begins at this step, this makes the pixels of its solid meshes black. A game with
/// a sky never clears its screen, so the steps would be invisible on top of the previous frame.
fn erase_scene(steps: &[Step], number: usize, screen: &mut Image) {
    let group = steps[number].group;
    if steps[number].mesh().is_none() || number > 0 && steps[number - 1].group == group {
        return;
    }
    let scene = steps[number..].iter().take_while(|step| step.group == group);
    let solid = scene.filter(|step| step.mesh().is_some_and(|mesh| !mesh.is_translucent()));
    let mut canvas = screen.canvas();
    solid.flat_map(Step::areas).for_each(|area| canvas.fill_rect(area, Color::BLACK));
}
