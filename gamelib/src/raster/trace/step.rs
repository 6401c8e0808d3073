//! One drawing call or one run of raw writes, together with the pixels that it covered.

use std::cell::OnceCell;
use std::panic::Location;

use super::layer::LayerStep;
use super::log::{Entry, GroupId};
use super::mesh::{HAS_3D, TracedMesh};
use super::paint_op::PaintOp;
use super::source_line::SourceLine;
use crate::color::Color;
use crate::image::Image;
use crate::math::Rect;
use crate::raster::surface::Surface;

pub(crate) struct Step {
    pub name: &'static str,
    pub caller: SourceLine,
    pub group: Option<GroupId>,
    /// This is `None` for raw writes.
    pub(super) call: Option<Entry>,
    pub(super) paint_ops: Box<[PaintOp]>,
    /// A step of a 3D scene has a mesh, and no paint operations.
    pub(super) mesh: Option<Box<dyn TracedMesh>>,
    /// What the step painted in a camera's layer. `paint_ops` then copy the result on the screen.
    pub(super) in_layer: Option<Box<LayerStep>>,
    pub(super) is_blank: OnceCell<bool>,
}

impl Step {
    /// Makes a step that draws nothing.
    pub(super) fn new(
        name: &'static str,
        caller: &'static Location<'static>,
        group: Option<GroupId>,
        call: Option<Entry>,
    ) -> Self {
        let (paint_ops, is_blank) = Default::default();
        let caller = caller.into();
        Self { name, caller, group, call, paint_ops, mesh: None, in_layer: None, is_blank }
    }

    pub fn is_raw(&self) -> bool {
        self.call.is_none()
    }

    pub fn mesh(&self) -> Option<&dyn TracedMesh> {
        self.mesh.as_deref().filter(|_| HAS_3D)
    }

    /// Returns the memory that the step uses, without the pictures that the game's calls read.
    pub(super) fn bytes(&self) -> usize {
        let in_layer = self.in_layer.as_ref().map_or(&[][..], |step| &step.paint_ops);
        let paint_ops: usize = self.paint_ops.iter().chain(in_layer).map(PaintOp::size).sum();
        size_of::<Self>() + paint_ops + self.mesh().map_or(0, |mesh| mesh.bytes())
    }

    /// Draws the step again, on a picture of the screen.
    pub fn draw(&self, screen: &mut Image) {
        if let Some(mesh) = self.mesh() {
            return mesh.draw(mesh.triangles(), screen);
        }
        let width = screen.width();
        let mut surface = Surface::new(screen.pixels_mut(), width);
        self.paint_ops.iter().for_each(|paint_op| paint_op.draw(&mut surface));
    }

    /// Returns the rectangles that the step covered. Only those of glyphs and meshes may overlap.
    pub fn areas(&self) -> impl Iterator<Item = Rect> {
        let of_mesh = self.mesh().map(|mesh| mesh.areas(mesh.triangles()));
        self.paint_ops.iter().flat_map(PaintOp::areas).chain(of_mesh.into_iter().flatten())
    }

    /// Returns the bounding box of `areas`, and the number of pixels in the areas.
    pub fn extent(areas: impl Iterator<Item = Rect>) -> Option<(Rect, u64)> {
        let counted = areas.map(|area| (area, area.width as u64 * area.height as u64));
        counted.reduce(|(a, some), (b, more)| (a.union(b), some + more))
    }

    /// Returns `true` if the step covered no pixel, or was transparent everywhere.
    pub fn is_blank(&self) -> bool {
        *self.is_blank.get_or_init(|| {
            if let Some(mesh) = self.mesh() {
                return mesh.is_blank(mesh.triangles());
            }
            let Some(area) = self.areas().reduce(Rect::union) else { return true };
            self.paint_ops.iter().all(PaintOp::is_blended) && {
                let (width, first_row) = (area.right() as usize, area.y as usize);
                let mut rows = vec![Color::TRANSPARENT.0; width * area.height as usize];
                let mut surface =
                    Surface { first_row, has_alpha: true, ..Surface::new(&mut rows, width) };
                self.paint_ops.iter().for_each(|paint_op| paint_op.draw(&mut surface));
                rows.iter().all(|&pixel| Color(pixel).alpha() == 0)
            }
        })
    }
}
