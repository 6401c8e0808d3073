//! Turns a round shape into spans. Each row has a solid middle, and a few edge pixels on each side.
//!
//! `Shape::distance` needs a square root, so we do not call it for every pixel. Instead, we find
//! where each row crosses two *contours*: one just outside the edge, and one just inside. Only the
//! pixels between the two contours need a distance. They become spans with a coverage.

use super::batch::Batch;
use crate::math::Rect;
use crate::raster::brush::{Brush, Edges};
use crate::raster::canvas::Canvas;
use crate::raster::equations::shape::{Figure, Shape, Stroke, max, min};
use crate::raster::kernels::{COVERAGE_SLACK, whole_within};
use crate::raster::paint::{Paint, Span, Spans};

/// At 0.4981 pixels from the edge, the coverage rounds to 0 or 255. We add a margin for rounding.
const BLUR: f64 = 0.499;
/// An outline or a line gets no solid middle if that would be narrower than this many pixels.
const NARROWEST_SOLID: f64 = 5.0;
/// How many rows are cut at a time.
const ROWS: usize = 16;

/// For each row of a group: the first column inside a contour, and the first column after it.
type Cuts = [[i32; ROWS]; 2];

impl Canvas<'_> {
    pub(super) fn paint_shape(&mut self, shape: Option<Shape>, brush: Brush) {
        let Some(shape) = &shape else { return };
        let (first, end) = shape.bounds();
        let Some(visible) = self.clip_box(first, [end[0] - first[0], end[1] - first[1]]) else {
            return;
        };
        let (paint, kernels) = (&Paint::solid(brush), self.kernels);
        self.paint_spans(paint, |solid| {
            let mut edge = EdgeBatch::new(shape, brush.edges, paint);
            kernels.with_vectors(
                #[inline(always)]
                || cut_rows(shape, visible.area(), solid, &mut edge),
            );
            edge.flush(&mut solid.canvas);
        });
    }
}

#[inline(always)]
fn cut_rows(shape: &Shape, area: Rect, solid: &mut Batch, edge: &mut EdgeBatch) {
    // An outline lies between two distances from the figure, and a filled figure has no hole.
    let (outer, hole) = match shape.stroke {
        Some(Stroke { inset, half }) => (half - inset, Some(-half - inset)),
        None => (0.0, None),
    };
    let is_thin = is_thin_line(shape);
    for top in (area.y..area.bottom()).step_by(ROWS) {
        let rows = (0..ROWS).zip(top..area.bottom());
        let touched = contour(shape, outer + BLUR, Fit::Around, top, area);
        if is_thin {
            for (row, y) in rows {
                let (left, right) = cut(&touched, row);
                edge.push(&mut solid.canvas, y, left, right);
            }
            continue;
        }
        let Some(hole) = hole else {
            let full = contour(shape, outer - BLUR, Fit::Within, top, area);
            for (row, y) in rows {
                let (left, right) =
                    edge.push_between(&mut solid.canvas, y, cut(&touched, row), cut(&full, row));
                solid.push_row(y, left, right);
            }
            continue;
        };
        let empty = contour(shape, hole - BLUR, Fit::Within, top, area);
        if outer - hole < NARROWEST_SOLID {
            for (row, y) in rows {
                edge.push_between(&mut solid.canvas, y, cut(&touched, row), cut(&empty, row));
            }
            continue;
        }
        let full = contour(shape, outer - BLUR, Fit::Within, top, area);
        let fading = contour(shape, hole + BLUR, Fit::Around, top, area);
        for (row, y) in rows {
            let full = edge.push_between(&mut solid.canvas, y, cut(&touched, row), cut(&full, row));
            let fading = nested(full, cut(&fading, row));
            solid.push_row(y, full.0, fading.0);
            solid.push_row(y, fading.1, full.1);
            edge.push_between(&mut solid.canvas, y, fading, cut(&empty, row));
        }
    }
}

/// Whether the shape is a line whose solid middle is too short in each row to be worth a span.
fn is_thin_line(shape: &Shape) -> bool {
    let Figure::Capsule { half: [dx, dy], radius } = shape.figure else { return false };
    2.0 * (radius - BLUR) * (dx * dx + dy * dy).sqrt() < NARROWEST_SOLID * dy.abs()
}

#[inline(always)]
fn cut(cuts: &Cuts, row: usize) -> (i32, i32) {
    (cuts[0][row], cuts[1][row])
}

/// Returns the part of `inner` that is in `outer`, or an empty range at the end of `outer`.
#[inline(always)]
fn nested(outer: (i32, i32), inner: (i32, i32)) -> (i32, i32) {
    let (left, right) = (inner.0.max(outer.0), inner.1.min(outer.1));
    if left < right { (left, right) } else { (outer.1, outer.1) }
}

/// Says whether an approximate contour must be outside or inside the exact contour.
#[derive(Clone, Copy, PartialEq)]
enum Fit {
    Around,
    Within,
}

/// Enlarges the figure by `growth` on all sides, and finds where it crosses the rows from `top` on.
#[inline(always)]
fn contour(shape: &Shape, growth: f64, fit: Fit, top: i32, area: Rect) -> Cuts {
    let [a, b] = shape.reach;
    match shape.figure {
        // An enlarged rounded box is a rounded box with a larger radius.
        Figure::RoundedBox { radius } => {
            let (a, b, radius) = (a + growth, b + growth, max(radius + growth, 0.0));
            cuts(
                shape,
                b,
                top,
                area,
                #[inline(always)]
                |y| a - radius + leg(radius, max(y.abs() - b + radius, 0.0)),
            )
        }
        // A capsule is a line of discs. In one row, the disc that reaches farthest right is the
        // disc that touches the straight side in that row, or one of the two discs at the ends.
        Figure::Capsule { half: [dx, dy], radius } => {
            let (dx, dy, radius) = (dx * dy.signum(), dy.abs(), radius + growth);
            let rim = -radius * dx / max((dx * dx + dy * dy).sqrt(), f64::MIN_POSITIVE);
            let per_row = 1.0 / max(dy, f64::MIN_POSITIVE);
            let height = if radius < 0.0 { -1.0 } else { dy + radius };
            cuts(
                shape,
                height,
                top,
                area,
                #[inline(always)]
                |y| {
                    let along = min(max((y - rim) * per_row, -1.0), 1.0);
                    along * dx + leg(radius, y - along * dy)
                },
            )
        }
        // An enlarged ellipse is not an ellipse. But if we scale the ellipse by `k`, its edge moves
        // by between `(k − 1)·a` and `(k − 1)·b`. So we can choose `k` for either `Fit`.
        Figure::Ellipse => {
            let is_farther = (growth > 0.0) == (fit == Fit::Around);
            let k = 1.0 + growth / if is_farther { min(a, b) } else { max(a, b) };
            cuts(
                shape,
                k * b,
                top,
                area,
                #[inline(always)]
                |y| leg(k * b, y) * (a / b),
            )
        }
    }
}

/// Finds where a figure crosses the rows. The figure reaches `height` above and below its centre,
/// and `right_at(y)` to the right. Half a turn leaves every figure unchanged, which gives the left.
#[inline(always)]
fn cuts(shape: &Shape, height: f64, top: i32, area: Rect, right_at: impl Fn(f64) -> f64) -> Cuts {
    let [mut lefts, mut rights] = Cuts::default();
    // A pixel is inside if its centre is inside, and the centre is half a pixel from its left side.
    let column = |x: f64| whole_within(shape.center[0] + x + 0.5, area.x, area.right());
    for row in 0..ROWS {
        let y = f64::from(top + row as i32) + 0.5 - shape.center[1];
        let (left, right) = (-right_at(-y), right_at(y));
        lefts[row] = column(left);
        rights[row] = column(if y.abs() <= height { max(right, left) } else { left });
    }
    [lefts, rights]
}

/// Returns the length of the third side of a right triangle.
#[inline(always)]
fn leg(hypotenuse: f64, other: f64) -> f64 {
    max((hypotenuse - other) * (hypotenuse + other), 0.0).sqrt()
}

/// Collects edge spans, so that one loop can compute the coverage of all their pixels.
struct EdgeBatch<'a> {
    shape: &'a Shape,
    edges: Edges,
    paint: &'a Paint<'a>,
    spans: [Span; 64],
    count: usize,
    coverage: [u32; EdgeBatch::MOST_PIXELS as usize + COVERAGE_SLACK],
    pixels: i32,
}

impl<'a> EdgeBatch<'a> {
    const MOST_PIXELS: i32 = 256;

    #[inline(always)]
    fn new(shape: &'a Shape, edges: Edges, paint: &'a Paint) -> Self {
        Self {
            shape,
            edges,
            paint,
            spans: [Span::default(); _],
            count: 0,
            coverage: [0; _],
            pixels: 0,
        }
    }

    /// Adds the columns that are in `outer` but not in `inner`. Returns the columns in both.
    #[inline(always)]
    fn push_between(
        &mut self,
        canvas: &mut Canvas,
        y: i32,
        outer: (i32, i32),
        inner: (i32, i32),
    ) -> (i32, i32) {
        let inner = nested(outer, inner);
        self.push(canvas, y, outer.0, inner.0);
        self.push(canvas, y, inner.1, outer.1);
        inner
    }

    #[inline(always)]
    fn push(&mut self, canvas: &mut Canvas, y: i32, mut left: i32, right: i32) {
        while left < right {
            if self.count >= self.spans.len() || self.pixels == Self::MOST_PIXELS {
                self.flush(canvas);
            }
            let width = (right - left).min(Self::MOST_PIXELS - self.pixels);
            self.spans[self.count] = Span::new(Rect::new(left, y, width, 1));
            (self.count, self.pixels, left) = (self.count + 1, self.pixels + width, left + width);
        }
    }

    fn flush(&mut self, canvas: &mut Canvas) {
        if self.count > 0 {
            let list = &self.spans[..self.count];
            canvas.kernels.cover(self.shape, self.edges, list, &mut self.coverage);
            let coverage = Some(&self.coverage[..self.pixels as usize + COVERAGE_SLACK]);
            canvas.paint(self.paint, Spans { list, coverage });
        }
        (self.count, self.pixels) = (0, 0);
    }
}
