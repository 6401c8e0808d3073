//! The geometry of a vector of triangles on the screen, which several stages need.

use super::lanes::{Floats, Ints, Vec2s};
use super::vertices::Corner;
use crate::math::Rect;
use crate::raster::FloatVector;
use crate::three_d::plain::{SUBPIXEL_BITS, SUBPIXELS};

/// The corners of one triangle in each lane. The arrays are for the corners A, B and C.
pub struct Places<V> {
    pub x: [Ints<V>; 3],
    pub y: [Ints<V>; 3],
    pub depth: [Floats<V>; 3],
    pub inverse_w: [Floats<V>; 3],
}

impl<V: FloatVector> Places<V> {
    /// `corner(lane, n)` gives corner `n` of the triangle in this lane.
    #[inline(always)]
    pub fn read<'a>(corner: impl Fn(usize, usize) -> &'a Corner) -> Self {
        let a = V::read_records(|lane| corner(lane, 0).place);
        let b = V::read_records(|lane| corner(lane, 1).place);
        let c = V::read_records(|lane| corner(lane, 2).place);
        Self {
            x: [Ints(a[0]), Ints(b[0]), Ints(c[0])],
            y: [Ints(a[1]), Ints(b[1]), Ints(c[1])],
            depth: [Floats(a[2]), Floats(b[2]), Floats(c[2])],
            inverse_w: [Floats(a[3]), Floats(b[3]), Floats(c[3])],
        }
    }

    /// Returns a number that has the sign of the triangle's area. It is negative for a front.
    #[inline(always)]
    pub fn area_sign(&self) -> Ints<V> {
        let ([ax, bx, cx], [ay, by, cy]) = (self.x, self.y);
        // The area may not fit in an `i32`. But where floats cannot tell it from 0, it does fit.
        let rounded = self.edge_to(1).cross(self.edge_to(2));
        let exact = (bx - ax) * (cy - ay) - (by - ay) * (cx - ax);
        rounded.abs().at_least(1.0).select(rounded.to_bits(), exact)
    }

    #[inline(always)]
    fn edge_to(&self, corner: usize) -> Vec2s<V> {
        Vec2s::from_ints(self.x[corner] - self.x[0], self.y[corner] - self.y[0])
    }

    /// Returns the box of the pixels of `area` whose centres may be inside the triangle: its first
    /// and last column, and its first and last row. They count from the corner of `area`.
    #[inline(always)]
    pub fn pixel_box(&self, area: Rect) -> [Ints<V>; 4] {
        let [left, right] = pixel_range(self.x, area.x, area.width);
        let [top, bottom] = pixel_range(self.y, area.y, area.height);
        [left, right, top, bottom]
    }

    /// Does the same as `Triangle::new` in the plain version.
    #[inline(always)]
    pub fn shares(&self) -> Shares<V> {
        let (to_b, to_c) = (self.edge_to(1), self.edge_to(2));
        let area = to_b.cross(to_c);
        let inverse_area = area.abs().at_least(1.0).select_floats(area.inverse(), 0.0);
        Shares {
            toward_b: Vec2s { x: to_c.y, y: -to_c.x } * inverse_area,
            toward_c: Vec2s { x: -to_b.y, y: to_b.x } * inverse_area,
            area,
        }
    }
}

#[inline(always)]
fn pixel_range<V: FloatVector>([a, b, c]: [Ints<V>; 3], start: i32, length: i32) -> [Ints<V>; 2] {
    let first_center = start * SUBPIXELS + SUBPIXELS / 2;
    let first = (a.min(b).min(c) - (first_center - SUBPIXELS + 1)) >> SUBPIXEL_BITS;
    let last = (a.max(b).max(c) - first_center) >> SUBPIXEL_BITS;
    [first.max(0), last.min(length - 1)]
}

/// How the shares of the corners B and C change across the screen.
#[derive(Clone, Copy)]
pub struct Shares<V> {
    toward_b: Vec2s<V>,
    toward_c: Vec2s<V>,
    pub area: Floats<V>,
}

impl<V: FloatVector> Shares<V> {
    #[inline(always)]
    pub fn slope(&self, change_to_b: Floats<V>, change_to_c: Floats<V>) -> Vec2s<V> {
        self.toward_b * change_to_b + self.toward_c * change_to_c
    }
}
