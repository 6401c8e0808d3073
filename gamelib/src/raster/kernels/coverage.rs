//! The coverage of a round shape's edge pixels.
//!
//! We first list the pixels of all rows in one array. Then one loop calls `Shape::distance` for
//! each pixel, and the compiler turns that loop into vector instructions. `plain` calls the same
//! function, so the results are exactly equal.

use super::sets::KernelSet;
use super::vector::MOST_LANES;
use crate::raster::brush::Edges;
use crate::raster::equations::shape::{Figure, Shape, max, min};
use crate::raster::paint::Span;

/// A list of coverages needs this much extra room at its end, because we write whole vectors.
pub const COVERAGE_SLACK: usize = MOST_LANES;

impl KernelSet {
    /// Fills `coverage` for the pixels of `spans`, which are one row high.
    pub(in crate::raster) fn cover(
        self,
        shape: &Shape,
        edges: Edges,
        spans: &[Span],
        coverage: &mut [u32],
    ) {
        self.with_vectors(
            #[inline(always)]
            || {
                let count = list_positions(spans, coverage);
                let pixels = &mut coverage[..count.next_multiple_of(MOST_LANES)];
                // We repeat the call so that each kind of shape gets its own loop without branches.
                let shape = *shape;
                match (shape.figure, shape.stroke) {
                    (Figure::Capsule { .. }, None) => positions_to_coverage(shape, edges, pixels),
                    (Figure::RoundedBox { .. }, None) => {
                        positions_to_coverage(shape, edges, pixels)
                    }
                    (Figure::RoundedBox { .. }, Some(_)) => {
                        positions_to_coverage(shape, edges, pixels)
                    }
                    (Figure::Ellipse, None) => positions_to_coverage(shape, edges, pixels),
                    (Figure::Ellipse, Some(_)) => positions_to_coverage(shape, edges, pixels),
                    (Figure::Capsule { .. }, Some(_)) => unreachable!("a line has no outline"),
                }
            },
        );
    }
}

/// Writes `y·2¹⁶ + x` for each pixel, and returns how many there are.
#[inline(always)]
fn list_positions(spans: &[Span], positions: &mut [u32]) -> usize {
    const STEP: usize = 8;
    let mut count = 0;
    for span in spans {
        let mut first = span.y << 16 | span.x;
        let (mut at, end) = (count, count + span.width as usize);
        while at < end {
            let run: [u32; STEP] = std::array::from_fn(|column| first + column as u32);
            positions[at..at + STEP].copy_from_slice(&run);
            (first, at) = (first + STEP as u32, at + STEP);
        }
        count = end;
    }
    count
}

#[inline(always)]
fn positions_to_coverage(shape: Shape, edges: Edges, pixels: &mut [u32]) {
    for pixel in pixels {
        let outside = shape.distance((*pixel & 0xFFFF) as i32, (*pixel >> 16) as i32);
        let hard = if outside <= 0.0 { 1.0 } else { 0.0 };
        let covered = if edges == Edges::Hard { hard } else { 0.5 - outside };
        *pixel = whole_within(covered * 255.0 + 0.5, 0, 255) as u32;
    }
}

/// Clamps `value` to `least..=most` and rounds it towards 0. The compiler can use vector
/// instructions for this function, but not for an `as` cast.
#[inline(always)]
pub fn whole_within(value: f64, least: i32, most: i32) -> i32 {
    // SAFETY: the value lies between two `i32`s, because `max` turns a NaN into `least`.
    unsafe { min(max(value, least.into()), most.into()).to_int_unchecked() }
}
