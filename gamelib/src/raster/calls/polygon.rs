//! Polygons with hard edges: each row is painted between the edges that cross it.

use std::cell::RefCell;
use std::ops::Range;

use super::batch::Batch;
use super::convex::{HalfPlane, Stepper};
use crate::math::{Point, Rect, Vec2};
use crate::raster::brush::{Brush, Edges};
use crate::raster::canvas::Canvas;
use crate::raster::dispatch::dispatch;
use crate::raster::equations::triangle::{SUBPIXELS, snap};
use crate::raster::paint::Paint;
use crate::raster::plain;

// This buffer is reused by every call, so that drawing does not allocate.
thread_local! {
    static EDGES: RefCell<Vec<Edge>> = const { RefCell::new(Vec::new()) };
}

impl Canvas<'_> {
    /// Fills a polygon. The last corner is joined to the first, and the outline may cross itself.
    ///
    /// A pixel is inside if the outline goes around its centre (the non-zero winding rule). A
    /// centre that is exactly on an edge follows the rule of [`Canvas::fill_triangle`].
    #[track_caller]
    pub fn fill_polygon(&mut self, corners: &[Vec2], brush: impl Into<Brush>) {
        let brush = brush.into();
        dispatch!(self, fill_polygon(corners, brush), self.paint_polygon(corners, brush));
    }

    fn paint_polygon(&mut self, corners: &[Vec2], brush: Brush) {
        if brush.edges == Edges::Smooth {
            return self.paint_smooth_polygon(corners, brush);
        }
        let (clip, origin) = (self.surface.clip, self.surface.origin);
        self.paint_spans(&Paint::solid(brush), |batch| scan(corners, origin, clip, batch));
    }
}

struct Edge {
    rows: Range<i32>,
    column: Stepper,
    /// This is 1 for an edge that goes down, and −1 for an edge that goes up.
    winding: i32,
}

/// Adds each visible run of pixels that is inside the polygon to `batch`, from top to bottom.
fn scan(corners: &[Vec2], origin: Point, clip: Rect, batch: &mut Batch) {
    EDGES.with_borrow_mut(|edges| {
        if collect_edges(corners, origin, clip, edges).is_none() {
            return;
        }
        edges.sort_unstable_by_key(|edge| edge.rows.start);
        // `edges[finished..begun]` are the edges that cross the current row.
        let (mut finished, mut begun) = (0, 0);
        for y in edges.first().map_or(0..0, |edge| edge.rows.start..clip.bottom()) {
            begun += edges[begun..].iter().take_while(|edge| edge.rows.start <= y).count();
            let crossing = &mut edges[finished..begun];
            let order = |edge: &Edge| if edge.rows.end > y { edge.column.value } else { i64::MIN };
            if !crossing.is_sorted_by_key(order) {
                crossing.sort_unstable_by_key(order);
            }
            finished += crossing.iter().take_while(|edge| edge.rows.end <= y).count();
            if finished == edges.len() {
                break;
            }
            let (mut winding, mut left) = (0, 0);
            for edge in &mut edges[finished..begun] {
                let x = edge.column.value.clamp(clip.x.into(), clip.right().into()) as i32;
                if winding == 0 {
                    left = x;
                }
                winding += edge.winding;
                if winding == 0 {
                    batch.push_row(y, left, x);
                }
                edge.column.advance();
            }
        }
    });
}

/// Collects the edges that cross a row of `clip`. Returns `None` if there is no corner, or if a
/// corner is not finite.
#[inline]
fn collect_edges(corners: &[Vec2], origin: Point, clip: Rect, edges: &mut Vec<Edge>) -> Option<()> {
    edges.clear();
    let first_row_from = |y: i64| {
        (y + SUBPIXELS / 2 - 1).div_euclid(SUBPIXELS).clamp(clip.y.into(), clip.bottom().into())
            as i32
    };
    let mut from = snap(*corners.last()?, origin)?;
    for &corner in corners {
        let to = snap(corner, origin)?;
        let rows = first_row_from(from[1].min(to[1]))..first_row_from(from[1].max(to[1]));
        if !rows.is_empty() {
            let column = HalfPlane::inside_of(from, to).boundary(rows.start);
            edges.push(Edge { rows, column, winding: (to[1] - from[1]).signum() as i32 });
        }
        from = to;
    }
    Some(())
}
