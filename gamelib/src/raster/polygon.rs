//! Polygons of any shape: each row is painted between the edges that cross it.

use std::cell::RefCell;
use std::ops::Range;

use super::canvas::Canvas;
use super::convex::Stepper;
use super::paint::Brush;
use super::trace::note_call;
use super::triangle::{SUBPIXELS, inside_of, snap};
use crate::math::Vec2;

struct Edge {
    rows: Range<i32>,
    column: Stepper,
    /// 1 for an edge that runs down, −1 for one that runs up.
    winding: i32,
}

thread_local! {
    /// Kept between calls, so that drawing does not allocate.
    static EDGES: RefCell<Vec<Edge>> = const { RefCell::new(Vec::new()) };
}

impl Canvas<'_> {
    /// Paints the pixels around whose centre the outline winds (the non-zero rule). The outline
    /// closes itself and may cross itself; its edges follow [`Canvas::fill_triangle`]'s rule.
    #[track_caller]
    pub fn fill_polygon(&mut self, corners: &[Vec2], brush: impl Into<Brush>) {
        let brush = brush.into();
        note_call!(self, "fill_polygon", corners, brush.color);
        EDGES.with_borrow_mut(|edges| {
            if self.collect_edges(corners, edges).is_some() {
                self.paint_between(edges, brush);
            }
        });
    }

    fn collect_edges(&self, corners: &[Vec2], edges: &mut Vec<Edge>) -> Option<()> {
        edges.clear();
        let mut from = snap(*corners.last()?, self.origin)?;
        for &corner in corners {
            let to = snap(corner, self.origin)?;
            let first_row_from = |y: i64| {
                let row = (y + SUBPIXELS / 2 - 1).div_euclid(SUBPIXELS);
                row.clamp(self.clip.y.into(), self.clip.bottom().into()) as i32
            };
            let rows = first_row_from(from[1].min(to[1]))..first_row_from(from[1].max(to[1]));
            if !rows.is_empty() {
                let column = inside_of(from, to).boundary(rows.start);
                edges.push(Edge { rows, column, winding: (to[1] - from[1]).signum() as i32 });
            }
            from = to;
        }
        Some(())
    }

    fn paint_between(&mut self, edges: &mut [Edge], brush: Brush) {
        let clip = self.clip;
        edges.sort_unstable_by_key(|edge| edge.rows.start);
        self.paint_blocks(&brush.paint(), |batch| {
            // `edges[finished..begun]` are those that cross the current row.
            let (mut finished, mut begun) = (0, 0);
            for y in edges.first().map_or(0..0, |edge| edge.rows.start..clip.bottom()) {
                begun += edges[begun..].partition_point(|edge| edge.rows.start <= y);
                let crossing = &mut edges[finished..begun];
                crossing.sort_unstable_by_key(|edge| (edge.rows.end > y, edge.column.value));
                finished += crossing.partition_point(|edge| edge.rows.end <= y);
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
                        batch.span(y, left, x);
                    }
                    edge.column.advance();
                }
            }
        });
    }
}
