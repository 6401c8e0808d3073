//! Turns a convex shape into spans. A pixel is inside if it is on the inner side of every edge.
//!
//! A triangle fills at most half of its bounding box, so testing every pixel would waste time.
//! Instead, we follow each edge down the rows. This is exact, and takes two additions for each row.

use std::ops::Range;

use crate::raster::canvas::Canvas;
use crate::raster::equations::plane::Plane;
use crate::raster::equations::triangle::SUBPIXELS;
use crate::raster::paint::{Paint, Span};

/// The pixels for which `constant + x·per_column + y·per_row ≥ 0`.
#[derive(Clone, Copy)]
pub(super) struct HalfPlane {
    pub constant: i128,
    pub per_column: i64,
    pub per_row: i64,
}

impl HalfPlane {
    /// Returns the pixels where `plane` is at least `limit`.
    pub fn at_least(plane: Plane, limit: i64) -> Self {
        let Plane { base, per_column, per_row } = plane;
        Self { constant: i128::from(base) - i128::from(limit), per_column, per_row }
    }

    /// Returns the inner side of an edge, for a shape whose corners go clockwise on the screen.
    /// `from` and `to` are in subpixels. We test the centres of the pixels.
    pub fn inside_of(from: [i64; 2], to: [i64; 2]) -> Self {
        let (dx, dy) = (to[0] - from[0], to[1] - from[1]);
        let [x, y] = from.map(|at| i128::from(SUBPIXELS / 2 - at));
        let is_top_or_left = dy < 0 || (dy == 0 && dx > 0);
        Self {
            constant: i128::from(dx) * y - i128::from(dy) * x - i128::from(!is_top_or_left),
            per_column: -dy * SUBPIXELS,
            per_row: dx * SUBPIXELS,
        }
    }

    /// Returns all the other pixels.
    pub fn opposite(self) -> Self {
        let Self { constant, per_column, per_row } = self;
        Self { constant: -constant - 1, per_column: -per_column, per_row: -per_row }
    }

    /// Returns a stepper that gives the first column to the right of the boundary, for row `y` and
    /// then for each row below. The boundary must not be horizontal.
    pub fn boundary(self, y: i32) -> Stepper {
        let right = if self.per_column > 0 { self } else { self.opposite() };
        let at_row = right.constant + i128::from(y) * i128::from(right.per_row);
        let rounding_up = i128::from(right.per_column - 1);
        Stepper::new(rounding_up - at_row, -right.per_row, right.per_column)
    }
}

/// Computes `⌊(start + n·step) / divisor⌋` for n = 0, 1, 2 … by additions (Bresenham's method).
#[derive(Clone, Copy)]
pub(super) struct Stepper {
    pub value: i64,
    /// The remainder minus the divisor. Its sign says when to carry.
    shortfall: i64,
    whole_step: i64,
    remainder_step: i64,
    divisor: i64,
}

impl Stepper {
    pub fn new(start: i128, step: i64, divisor: i64) -> Self {
        let (value, remainder) = divide(start, divisor);
        let (whole_step, remainder_step) = (step.div_euclid(divisor), step.rem_euclid(divisor));
        Self { value, shortfall: remainder - divisor, whole_step, remainder_step, divisor }
    }

    const fn constant(value: i32) -> Self {
        Self { value: value as i64, shortfall: -1, whole_step: 0, remainder_step: 0, divisor: 1 }
    }

    #[inline]
    pub fn advance(&mut self) {
        self.shortfall += self.remainder_step;
        // All bits are 1 if the remainder has reached the divisor. A branch would be slower.
        let carry = !(self.shortfall >> 63);
        self.shortfall -= self.divisor & carry;
        self.value += self.whole_step - carry;
    }
}

/// Returns the quotient, rounded down, and the remainder. A huge quotient is clamped.
fn divide(dividend: i128, divisor: i64) -> (i64, i64) {
    const FAR: i64 = 1 << 61;
    if let Ok(small) = i64::try_from(dividend) {
        return (small.div_euclid(divisor).clamp(-FAR, FAR), small.rem_euclid(divisor));
    }
    let quotient = dividend.div_euclid(divisor.into()).clamp((-FAR).into(), FAR.into());
    (quotient as i64, dividend.rem_euclid(divisor.into()) as i64)
}

impl Canvas<'_> {
    /// Paints the pixels of `visible` that are in all of `sides`. At most two sides may be on the
    /// left of the shape, and at most two on the right.
    pub(super) fn paint_convex(
        &mut self,
        paint: &Paint,
        visible: Option<Span>,
        sides: &[HalfPlane],
    ) {
        let Some(clipped) = visible.map(Span::area) else { return };
        let rows = sides.iter().fold(clipped.y..clipped.bottom(), cut_by_horizontal);
        if rows.is_empty() {
            return;
        }
        let follow = |sign: i64, clip_edge: i32| {
            let mut facing = sides.iter().filter(|side| side.per_column.signum() == sign);
            [facing.next(), facing.next()]
                .map(|side| side.map_or(Stepper::constant(clip_edge), |s| s.boundary(rows.start)))
        };
        let (mut lefts, mut rights) = (follow(1, clipped.x), follow(-1, clipped.right()));
        let (first, end) = (i64::from(clipped.x), i64::from(clipped.right()));
        self.paint_spans(paint, |batch| {
            for y in rows {
                let left = lefts[0].value.max(lefts[1].value).max(first);
                let right = rights[0].value.min(rights[1].value).min(end);
                if left < right {
                    batch.push_row(y, left as i32, right as i32);
                }
                lefts.iter_mut().for_each(Stepper::advance);
                rights.iter_mut().for_each(Stepper::advance);
            }
        });
    }
}

/// A horizontal side removes whole rows. Any other side leaves `rows` unchanged.
fn cut_by_horizontal(rows: Range<i32>, side: &HalfPlane) -> Range<i32> {
    if side.per_column != 0 || rows.is_empty() {
        return rows;
    }
    if side.per_row == 0 {
        return if side.constant >= 0 { rows } else { 0..0 };
    }
    let on_its_side = HalfPlane { per_column: side.per_row, per_row: 0, ..*side };
    let boundary = on_its_side.boundary(0).value.clamp(rows.start.into(), rows.end.into()) as i32;
    if side.per_row > 0 { boundary..rows.end } else { rows.start..boundary }
}
