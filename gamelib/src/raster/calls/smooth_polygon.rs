//! Polygons with smooth edges: finds the parts of the edges that have the outside on one side.
//!
//! `plain` sorts the edges on every scanline. But their order changes only where an edge starts,
//! ends or crosses another edge, so we jump from one such scanline to the next. Each part of the
//! boundary goes to `kernels/cells.rs`, which computes the coverage.

use std::cell::RefCell;
use std::ops::Range;

use crate::math::{Rect, Vec2};
use crate::raster::brush::Brush;
use crate::raster::canvas::Canvas;
use crate::raster::equations::edge::{Edge, PIXEL_WIDTH, SCANLINES};
use crate::raster::equations::triangle::snap;
use crate::raster::kernels::{BLOCK, Cells};
use crate::raster::paint::Paint;

// These buffers are reused by every call, so that drawing does not allocate.
thread_local! {
    static BUFFERS: RefCell<(Sweep, Box<Cells>)> = RefCell::default();
}

impl Canvas<'_> {
    pub(super) fn paint_smooth_polygon(&mut self, corners: &[Vec2], brush: Brush) {
        BUFFERS.with_borrow_mut(|(sweep, cells)| {
            let Some(mut area) = sweep.start(corners, self) else { return };
            let paint = &Paint::solid(brush);
            while area.height > 0 {
                let strip = cells.start(area);
                sweep.add_boundary(scanlines_of(strip), cells);
                while let Some(lists) = self.kernels.sum_cells(cells, &self.surface) {
                    for spans in lists {
                        if !spans.list.is_empty() {
                            self.paint(paint, spans);
                        }
                    }
                }
                (area.y, area.height) = (strip.bottom(), area.height - strip.height);
            }
        });
    }
}

fn scanlines_of(area: Rect) -> Range<i64> {
    i64::from(area.y) * SCANLINES..i64::from(area.bottom()) * SCANLINES
}

/// Goes down the scanlines, and keeps the edges that cross the current scanline.
#[derive(Default)]
struct Sweep {
    /// The edges that start farther down. The last edge in the list starts first.
    waiting: Vec<Edge>,
    active: Vec<ActiveEdge>,
}

struct ActiveEdge {
    edge: Edge,
    x: i64,
    /// This is 1 if the inside starts at this edge, −1 if it ends here, and 0 if it continues.
    sign: i32,
    /// The first scanline with this sign that the cells do not have yet.
    since: i64,
}

impl ActiveEdge {
    #[inline]
    fn add_until(&mut self, scanline: i64, cells: &mut Cells) {
        if self.sign != 0 && self.since < scanline {
            cells.add_edge(&self.edge, self.since..scanline, self.sign);
        }
        self.since = scanline;
    }
}

impl Sweep {
    /// Collects the edges, and returns the visible part of their bounding box. Returns `None` if
    /// nothing is visible, or if a corner is not finite.
    fn start(&mut self, corners: &[Vec2], canvas: &Canvas) -> Option<Rect> {
        self.waiting.clear();
        self.active.clear();
        let (visible, origin) = (scanlines_of(canvas.surface.clip), canvas.surface.origin);
        let (mut left, mut top, mut right, mut bottom) = (i64::MAX, i64::MAX, i64::MIN, 0);
        let mut from = snap(*corners.last()?, origin)?;
        for &corner in corners {
            let to = snap(corner, origin)?;
            if let Some(edge) = Edge::new(from, to)
                && let Range { start, end } = edge.scanlines
                && start < visible.end
                && end > visible.start
            {
                let (first, last) = (edge.x_at(start), edge.x_at(end - 1));
                (left, right) = (left.min(first).min(last), right.max(first).max(last));
                (top, bottom) = (top.min(start), bottom.max(end));
                self.waiting.push(edge);
            }
            from = to;
        }
        // The box gets whole blocks of cells, because the kernels paint whole vectors faster.
        let block = BLOCK as i64;
        let [left, right] = [left, right].map(|x| x / (block * PIXEL_WIDTH) * block);
        let [top, bottom] = [top, bottom - 1].map(|scanline| scanline / SCANLINES);
        let area = canvas.clip_box([left, top], [right + block - left, bottom + 1 - top])?.area();
        self.waiting.sort_unstable_by_key(|edge| -edge.scanlines.start);
        Some(area)
    }

    /// Adds the polygon's boundary on these scanlines to `cells`.
    fn add_boundary(&mut self, Range { start: mut scanline, end }: Range<i64>, cells: &mut Cells) {
        while scanline < end {
            while let Some(edge) = self.waiting.pop_if(|edge| edge.scanlines.start <= scanline) {
                let x = edge.x_at(scanline);
                self.active.push(ActiveEdge { edge, x, sign: 0, since: scanline });
            }
            self.active.sort_unstable_by_key(|active| active.x);
            let next_start = self.waiting.last().map_or(end, |edge| edge.scanlines.start);
            scanline = self.update_signs(scanline, next_start.min(end), cells);
            self.active.retain_mut(|active| {
                let continues = scanline < active.edge.scanlines.end;
                if continues {
                    active.x = active.edge.x_at(scanline);
                }
                if !continues || scanline == end {
                    active.add_until(scanline, cells);
                }
                continues
            });
        }
    }

    /// Applies the non-zero winding rule to the sorted edges. Returns the next scanline where an
    /// edge ends or the order changes, or `limit` if that comes first.
    fn update_signs(&mut self, scanline: i64, mut limit: i64, cells: &mut Cells) -> i64 {
        let (mut winding, mut previous) = (0, None::<(i64, i64)>);
        for active in &mut self.active {
            let was_outside = winding == 0;
            winding += active.edge.winding;
            let sign = i32::from(was_outside) - i32::from(winding == 0);
            if sign != active.sign {
                active.add_until(scanline, cells);
                active.sign = sign;
            }
            limit = limit.min(active.edge.scanlines.end);
            if let Some((x, slope)) = previous
                && limit > scanline + 1
            {
                let (gap, closing) = (active.x - x, slope - active.edge.slope);
                if closing * (limit - 1 - scanline) > gap {
                    limit = scanline + gap / closing + 1;
                }
            }
            previous = Some((active.x, active.edge.slope));
        }
        limit
    }
}
