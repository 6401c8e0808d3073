//! Splits the picture of a scene into the pixels of each mesh.
//!
//! The first pass finds the final depth of each pixel. The second pass shades only the pixels that
//! pass the test against that depth. So a hidden surface needs neither shading nor memory for
//! pixels.

use std::collections::BTreeMap;
use std::ops::Range;
use std::panic::Location;
use std::sync::Arc;

use super::recorded::{Face, RecordedScene, faces, pixels};
use super::{blank, describe};
use crate::color::Color;
use crate::image::Image;
use crate::math::{Point, Rect};
use crate::raster::plain::{Surface, draw_pixel};
use crate::raster::{Brush, MAX_CAPTURE_BYTES, TracedMesh, TracedScene, TriangleInfo, Write};
use crate::three_d::material::Material;
use crate::three_d::plain::{Triangle, is_cut_away, shade};
use crate::three_d::scene::{Object, Shape};
use crate::three_d::view::{Draw, View};

const ALL: Range<usize> = 0..usize::MAX;

struct MeshStep {
    recorded: Arc<RecordedScene>,
    /// This is one object of the scene, or the six sides of a sky.
    objects: Range<usize>,
    /// The visible pixels, in the order in which they are drawn.
    runs: Vec<Run>,
    colors: Vec<u32>,
    /// The number of each triangle that has a hidden pixel, and a box around its hidden pixels.
    hidden: Vec<(u32, Rect)>,
}

/// Some pixels of one triangle that lie next to each other in a row.
struct Run {
    /// The position on the screen.
    area: Rect,
    triangle: u32,
    /// An index into [`MeshStep::colors`].
    first_color: u32,
}

pub fn trace_scene(recorded: RecordedScene) -> TracedScene {
    let recorded = Arc::new(recorded);
    let RecordedScene { scene, camera, size, area, origin, .. } = &*recorded;
    let view = View::new(scene, camera, *size);
    let depths = final_depths(&recorded, &view);

    // The solid objects keep their order. The translucent objects follow, in the view's order.
    let ranks = view.draws.iter().map(|draw| std::ptr::from_ref(draw.object)).zip(0_usize..);
    let ranks = BTreeMap::from_iter(ranks);
    let rank = |index: usize| ranks.get(&std::ptr::from_ref(&scene.objects[index]));
    let mut order = Vec::from_iter(0..scene.objects.len());
    order.sort_by_cached_key(|&index| {
        scene.materials[scene.objects[index].material].is_translucent().then(|| rank(index))
    });
    let is_one_sky = |&a: &usize, &b: &usize| {
        let [a, b] = [a, b].map(|index| &scene.objects[index]);
        matches!((&a.shape, &b.shape), (Shape::Sky(_), Shape::Sky(_))) && a.caller == b.caller
    };

    let (mut meshes, mut bytes) = (Vec::<Box<dyn TracedMesh>>::new(), 0);
    for indices in order.chunk_by(is_one_sky) {
        let (objects, recorded) = (indices[0]..indices[0] + indices.len(), recorded.clone());
        let (runs, colors, hidden) = Default::default();
        let mut step = MeshStep { recorded, objects, runs, colors, hidden };
        if indices.iter().any(|&index| rank(index).is_some()) {
            step.rasterize(&depths, MAX_CAPTURE_BYTES - bytes);
        }
        bytes += step.bytes();
        meshes.push(Box::new(step));
        if bytes > MAX_CAPTURE_BYTES {
            break;
        }
    }
    TracedScene { meshes, area: area.moved(*origin), depths }
}

fn depth_index(pixel: Point, area: Rect) -> usize {
    ((pixel.y - area.y) * area.width + pixel.x - area.x) as usize
}

fn final_depths(recorded: &RecordedScene, view: &View) -> Vec<f32> {
    let area = recorded.area;
    let mut depths = vec![0.0; area.width as usize * area.height as usize];
    let solid = view.draws.partition_point(|draw| !draw.material.is_translucent());
    for face in faces(&view.draws[..solid], ALL) {
        for piece in recorded.pieces(face) {
            for pixel in pixels(&piece, area) {
                let (depth, nearest) = (piece.depth(pixel), &mut depths[depth_index(pixel, area)]);
                if depth > *nearest && !is_cut_away(&piece, pixel, face.draw.material) {
                    *nearest = depth;
                }
            }
        }
    }
    depths
}

impl MeshStep {
    fn object(&self) -> &Object {
        &self.recorded.scene.objects[self.objects.start]
    }

    fn material(&self) -> &Material {
        &self.recorded.scene.materials[self.object().material]
    }

    fn draws(&self) -> Vec<Draw<'_>> {
        self.recorded.draws(self.objects.clone())
    }

    /// Finds the visible and the hidden pixels. It stops when they need more than `max_bytes`.
    fn rasterize(&mut self, depths: &[f32], max_bytes: usize) {
        let recorded = self.recorded.clone();
        let (draws, lighting) = (recorded.draws(self.objects.clone()), recorded.lighting());
        let is_translucent = self.is_translucent();
        let add = |(face, piece): (Face, Triangle)| {
            if self.bytes() > max_bytes {
                return;
            }
            let mut hidden = None::<Rect>;
            for pixel in pixels(&piece, recorded.area) {
                if piece.depth(pixel) < depths[depth_index(pixel, recorded.area)] {
                    let area = Rect::new(pixel.x, pixel.y, 1, 1);
                    hidden = Some(hidden.map_or(area, |hidden| hidden.union(area)));
                } else if !is_cut_away(&piece, pixel, face.draw.material) {
                    let color = shade(&piece, pixel, face.draw, &lighting);
                    self.push(face.number as u32, pixel + recorded.origin, color);
                }
            }
            self.hidden.extend(hidden.map(|area| (face.number as u32, area)));
        };
        let pieces =
            faces(&draws, ALL).flat_map(|face| recorded.pieces(face).map(move |it| (face, it)));
        if is_translucent {
            let mut pieces = Vec::from_iter(pieces);
            pieces.sort_by(|(_, a), (_, b)| a.depth_sum().total_cmp(&b.depth_sum()));
            pieces.into_iter().for_each(add);
        } else {
            pieces.for_each(add);
        }
        self.runs.shrink_to_fit();
        self.colors.shrink_to_fit();
        self.hidden.shrink_to_fit();
    }

    fn push(&mut self, triangle: u32, at: Point, color: Color) {
        match self.runs.last_mut() {
            Some(Run { area, triangle: last, .. })
                if (*last, area.right(), area.y) == (triangle, at.x, at.y) =>
            {
                area.width += 1;
            }
            _ => {
                let (area, first_color) = (Rect::new(at.x, at.y, 1, 1), self.colors.len() as u32);
                self.runs.push(Run { area, triangle, first_color });
            }
        }
        self.colors.push(color.0);
    }

    /// Returns the runs of some triangles, and the colours of each run.
    fn runs(&self, triangles: Range<usize>) -> impl Iterator<Item = (&Run, &[u32])> {
        let runs = self.runs.iter().filter(move |run| triangles.contains(&(run.triangle as usize)));
        runs.map(|run| (run, &self.colors[run.first_color as usize..][..run.area.width as usize]))
    }

    fn with_face<T>(&self, number: usize, work: impl FnOnce(Face) -> T) -> T {
        work(faces(&self.draws(), number..number + 1).next().expect("a triangle of the mesh"))
    }

    /// Paints `colors` on the old pixels of `row`.
    fn paint(&self, colors: &[u32], row: &mut [u32]) {
        if !self.is_translucent() {
            return row.copy_from_slice(colors);
        }
        let (mut surface, mode) = (Surface::new(row, colors.len()), self.material().blend_mode());
        for (x, &color) in (0..).zip(colors) {
            draw_pixel(&mut surface, Point::new(x, 0), Brush::new(Color(color)).mode(mode));
        }
    }
}

impl TracedMesh for MeshStep {
    fn name(&self) -> &'static str {
        match self.object().shape {
            Shape::Mesh { .. } => "mesh",
            Shape::Billboard(_) => "billboard",
            Shape::Line { .. } => "line",
            Shape::Sky(_) => "sky",
        }
    }

    fn caller(&self) -> &'static Location<'static> {
        self.object().caller
    }

    fn arguments(&self) -> String {
        describe::object(&self.object().shape, self.material(), self.triangles().len())
    }

    fn texture(&self) -> Option<&Image> {
        self.material().texture.as_ref().map(|texture| texture.image())
    }

    fn is_translucent(&self) -> bool {
        self.material().is_translucent()
    }

    fn bytes(&self) -> usize {
        let pixels = size_of_val(&*self.runs) + size_of_val(&*self.colors);
        size_of::<Self>() + pixels + size_of_val(&*self.hidden)
    }

    fn triangles(&self) -> Range<usize> {
        0..self.draws().iter().map(|draw| draw.mesh.triangles().len()).sum()
    }

    fn triangle(&self, number: usize) -> TriangleInfo {
        self.with_face(number, |face| describe::triangle(&self.recorded, face, None))
    }

    fn areas(&self, triangles: Range<usize>) -> Box<dyn Iterator<Item = Rect> + '_> {
        Box::new(self.runs(triangles).map(|(run, _)| run.area))
    }

    fn draw(&self, triangles: Range<usize>, screen: &mut Image) {
        let (width, screen) = (screen.width(), screen.pixels_mut());
        for (Run { area, .. }, colors) in self.runs(triangles) {
            let start = area.y as usize * width + area.x as usize;
            self.paint(colors, &mut screen[start..][..colors.len()]);
        }
    }

    fn is_blank(&self, triangles: Range<usize>) -> bool {
        self.runs(triangles).flat_map(|(_, colors)| colors).all(|&it| Color(it).alpha() == 0)
    }

    fn why_blank(&self, triangles: Range<usize>) -> String {
        match self.runs(triangles.clone()).next() {
            Some(_) => "It is transparent, because the alpha of every pixel is 0.".into(),
            None => blank::why_no_pixels(&self.recorded, &self.draws(), triangles),
        }
    }

    fn writes(&self, at: Point, mut color: Color) -> Vec<Write> {
        let (material, pixel) = (self.material(), at - self.recorded.origin);
        let mode = material.is_translucent().then(|| material.blend_mode());
        let write = |(run, colors): (&Run, &[u32])| {
            let (source, before) = (Color(colors[(at.x - run.area.x) as usize]), color);
            self.paint(&[source.0], std::slice::from_mut(&mut color.0));
            let describe = |face: Face| describe::triangle(&self.recorded, face, Some(pixel));
            let triangle = Some(self.with_face(run.triangle as usize, describe));
            Write { before, after: color, source, mode, triangle }
        };
        self.runs(ALL).filter(|(run, _)| run.area.contains(at)).map(write).collect()
    }

    fn lost_depth_test(&self, at: Point) -> Option<(f32, String)> {
        let pixel = at - self.recorded.origin;
        let is_visible =
            |number| self.runs.iter().any(|run| run.triangle == number && run.area.contains(at));
        let near_pixel = self.hidden.iter().filter(|(_, area)| area.contains(pixel));
        let losers = near_pixel.filter_map(|&(number, _)| {
            self.with_face(number as usize, |face| {
                let piece = self.recorded.piece_at(face, pixel).filter(|_| !is_visible(number))?;
                Some((piece.depth(pixel), describe::distance(&self.recorded, face, &piece, pixel)))
            })
        });
        losers.max_by(|a, b| a.0.total_cmp(&b.0))
    }
}
