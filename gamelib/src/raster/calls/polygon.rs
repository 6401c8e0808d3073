//! Polygons of any shape: each row is painted between the edges that cross it.
//!
//! A smooth polygon is scanned in the same way on a finer grid. Each pixel then counts how many of
//! its 16 sample points are inside.

use std::cell::RefCell;
use std::ops::Range;

use super::convex::{HalfPlane, Stepper};
use crate::math::{Point, Rect, Vec2};
use crate::raster::brush::{Brush, Edges};
use crate::raster::canvas::Canvas;
use crate::raster::dispatch::dispatch;
use crate::raster::equations::triangle::{SAMPLES, SUBPIXELS, sample_column, snap};
use crate::raster::paint::{Paint, Span, Spans};
use crate::raster::plain;

// These buffers are reused by every call, so that drawing does not allocate.
thread_local! {
    static EDGES: RefCell<Vec<Edge>> = const { RefCell::new(Vec::new()) };
    static HITS: RefCell<Vec<u32>> = const { RefCell::new(Vec::new()) };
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

    pub(super) fn paint_polygon(&mut self, corners: &[Vec2], brush: Brush) {
        let (clip, origin, paint) = (self.surface.clip, self.surface.origin, Paint::solid(brush));
        if brush.edges != Edges::Smooth {
            return self.paint_spans(&paint, |batch| {
                scan(corners, origin, clip, 1, |y, left, right| batch.push_row(y, left, right));
            });
        }
        const FINER: i32 = SAMPLES as i32;
        HITS.with_borrow_mut(|changes| {
            changes.resize(changes.len().max(self.surface.width + 1), 0);
            let mut row = HitRow { y: 0, touched: HitRow::NOTHING, changes };
            scan(corners, origin, clip, FINER, |y, left, right| {
                if y / FINER != row.y {
                    row.paint(self, &paint);
                    row.y = y / FINER;
                }
                let column = sample_column((y % FINER).into()) as i32;
                let pixel_from = |x: i32| ((x - column + FINER - 1) / FINER) as usize;
                row.hit(pixel_from(left)..pixel_from(right));
            });
            row.paint(self, &paint);
        });
    }
}

/// Counts, for each pixel of one row, how many of its sample points are inside.
struct HitRow<'a> {
    y: i32,
    touched: (usize, usize),
    /// Each pixel's count minus the count of the pixel on its left. So a run needs two additions.
    changes: &'a mut [u32],
}

impl HitRow<'_> {
    const NOTHING: (usize, usize) = (usize::MAX, 0);

    fn hit(&mut self, Range { start, end }: Range<usize>) {
        self.changes[start] = self.changes[start].wrapping_add(1);
        self.changes[end] = self.changes[end].wrapping_sub(1);
        self.touched = (self.touched.0.min(start), self.touched.1.max(end));
    }

    /// Paints the row, and resets every count to 0.
    fn paint(&mut self, canvas: &mut Canvas, paint: &Paint) {
        let (left, right) = std::mem::replace(&mut self.touched, Self::NOTHING);
        if left >= right {
            return;
        }
        let (coverage, mut hits) = (&mut self.changes[left..=right], 0_u32);
        for pixel in coverage.iter_mut() {
            hits = hits.wrapping_add(*pixel);
            *pixel = (hits * 255 + SAMPLES as u32 / 2) / SAMPLES as u32;
        }
        let span = Span::new(Rect::new(left as i32, self.y, (right - left) as i32, 1));
        canvas.paint(paint, Spans { list: &[span], coverage: Some(&coverage[..right - left]) });
        coverage.fill(0);
    }
}

struct Edge {
    rows: Range<i32>,
    column: Stepper,
    /// This is 1 for an edge that goes down, and −1 for an edge that goes up.
    winding: i32,
}

/// Divides each pixel into `finer` × `finer` cells. Then it calls `inside(y, left, right)` for each
/// visible run of cells that is inside the polygon, from top to bottom.
fn scan(
    corners: &[Vec2],
    origin: Point,
    clip: Rect,
    finer: i32,
    mut inside: impl FnMut(i32, i32, i32),
) {
    let clip = Rect::new(clip.x * finer, clip.y * finer, clip.width * finer, clip.height * finer);
    EDGES.with_borrow_mut(|edges| {
        if collect_edges(corners, origin, clip, SUBPIXELS / i64::from(finer), edges).is_none() {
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
                    inside(y, left, x);
                }
                edge.column.advance();
            }
        }
    });
}

/// Collects the edges that cross a row of `clip`. A cell is `cell` subpixels wide and high. Returns
/// `None` if there is no corner, or if a corner is not finite.
#[inline]
fn collect_edges(
    corners: &[Vec2],
    origin: Point,
    clip: Rect,
    cell: i64,
    edges: &mut Vec<Edge>,
) -> Option<()> {
    edges.clear();
    let first_row_from = |y: i64| {
        (y + cell / 2 - 1).div_euclid(cell).clamp(clip.y.into(), clip.bottom().into()) as i32
    };
    let mut from = snap(*corners.last()?, origin)?;
    for &corner in corners {
        let to = snap(corner, origin)?;
        let rows = first_row_from(from[1].min(to[1]))..first_row_from(from[1].max(to[1]));
        if !rows.is_empty() {
            let column = HalfPlane::inside_of(from, to, cell).boundary(rows.start);
            edges.push(Edge { rows, column, winding: (to[1] - from[1]).signum() as i32 });
        }
        from = to;
    }
    Some(())
}
