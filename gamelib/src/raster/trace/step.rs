//! One drawing call or one run of raw writes, together with the pixels that it covered.

use std::cell::OnceCell;
use std::panic::Location;

use super::log::{Entry, GroupId};
use super::paint_op::{PaintOp, Write};
use crate::color::Color;
use crate::image::Image;
use crate::math::{Point, Rect};
use crate::raster::surface::Surface;

pub(crate) struct Step {
    pub name: &'static str,
    pub caller: &'static Location<'static>,
    pub group: Option<GroupId>,
    /// This is `None` for raw writes.
    pub(super) call: Option<Entry>,
    pub(super) paint_ops: Box<[PaintOp]>,
    pub(super) is_blank: OnceCell<bool>,
}

impl Step {
    pub fn is_raw(&self) -> bool {
        self.call.is_none()
    }

    /// Draws the step again, on a picture of the screen.
    pub fn draw(&self, screen: &mut Image) {
        let width = screen.width();
        let mut surface = Surface::new(screen.pixels_mut(), width);
        self.paint_ops.iter().for_each(|paint_op| paint_op.draw(&mut surface));
    }

    /// Returns the rectangles that the step covered. They overlap only where glyphs overlap.
    pub fn areas(&self) -> impl Iterator<Item = Rect> {
        self.paint_ops.iter().flat_map(PaintOp::areas)
    }

    /// Returns the bounding box of the areas of `steps`, and the number of pixels in the areas.
    pub fn extent(steps: &[Self]) -> Option<(Rect, u64)> {
        let areas = steps.iter().flat_map(Self::areas);
        let counted = areas.map(|area| (area, area.width as u64 * area.height as u64));
        counted.reduce(|(a, some), (b, more)| (box_around(a, b), some + more))
    }

    /// Returns what the step does to the pixel at `at`, whose old colour is `before`, if anything.
    pub(super) fn write_at(&self, at: Point, before: Color) -> Option<Write> {
        self.paint_ops.iter().find_map(|paint_op| paint_op.write_at(at, before))
    }

    /// Returns `true` if the step covered no pixel, or was transparent everywhere.
    pub fn is_blank(&self) -> bool {
        *self.is_blank.get_or_init(|| {
            let Some(area) = self.areas().reduce(box_around) else { return true };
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

pub(super) fn box_around(a: Rect, b: Rect) -> Rect {
    let (x, y) = (a.x.min(b.x), a.y.min(b.y));
    Rect::new(x, y, a.right().max(b.right()) - x, a.bottom().max(b.bottom()) - y)
}
