//! Whole-pixel geometry. Sums saturate, so no position or size can overflow.

use std::fmt;
use std::ops::{Add, AddAssign, Div, Mul, Neg, Sub, SubAssign};

/// A pixel position. Functions that take one also take an `(x, y)` pair.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Point {
    /// Columns from the left.
    pub x: i32,
    /// Rows from the top.
    pub y: i32,
}

impl Point {
    /// The top-left pixel.
    pub const ZERO: Self = Self::new(0, 0);

    /// The position `(x, y)`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }
}

impl From<(i32, i32)> for Point {
    fn from((x, y): (i32, i32)) -> Self {
        Self::new(x, y)
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.x, self.y)
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x.saturating_add(other.x), self.y.saturating_add(other.y))
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x.saturating_sub(other.x), self.y.saturating_sub(other.y))
    }
}

impl AddAssign for Point {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Point {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl Neg for Point {
    type Output = Self;
    fn neg(self) -> Self {
        Self::ZERO - self
    }
}

impl Mul<i32> for Point {
    type Output = Self;
    fn mul(self, factor: i32) -> Self {
        Self::new(self.x.saturating_mul(factor), self.y.saturating_mul(factor))
    }
}

/// As for `i32`, it rounds towards zero, and panics if the divisor is zero.
impl Div<i32> for Point {
    type Output = Self;
    fn div(self, divisor: i32) -> Self {
        Self::new(self.x.saturating_div(divisor), self.y.saturating_div(divisor))
    }
}

/// The pixels with `x ≤ column < x + width` and `y ≤ row < y + height`.
///
/// A rectangle whose width or height is zero or negative holds no pixel.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Rect {
    /// The first column.
    pub x: i32,
    /// The first row.
    pub y: i32,
    /// How many columns.
    pub width: i32,
    /// How many rows.
    pub height: i32,
}

impl Rect {
    /// The rectangle with this top-left corner and size.
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    /// Makes a rectangle at `(0, 0)` from a size in `usize`, such as the size of an image.
    ///
    /// ```
    /// use gamelib::{Image, Rect};
    /// let image = Image::new(32, 16);
    /// assert_eq!(Rect::from_size(image.width(), image.height()), image.bounds());
    /// assert_eq!(image.bounds().moved((5, 7)), Rect::new(5, 7, 32, 16));
    /// ```
    pub fn from_size(width: usize, height: usize) -> Self {
        let side = |length: usize| i32::try_from(length).unwrap_or(i32::MAX);
        Self::new(0, 0, side(width), side(height))
    }

    /// The rectangle of this size around `center`.
    pub fn centered_at(center: Point, width: i32, height: i32) -> Self {
        let corner = center - Point::new(width / 2, height / 2);
        Self::new(corner.x, corner.y, width, height)
    }

    /// The first column past the rectangle.
    pub const fn right(self) -> i32 {
        self.x.saturating_add(self.width)
    }

    /// The first row below the rectangle.
    pub const fn bottom(self) -> i32 {
        self.y.saturating_add(self.height)
    }

    /// The first pixel.
    pub const fn top_left(self) -> Point {
        Point::new(self.x, self.y)
    }

    /// The middle, rounded towards the top left.
    pub fn center(self) -> Point {
        self.top_left() + Point::new(self.width / 2, self.height / 2)
    }

    /// Whether it holds no pixel.
    pub const fn is_empty(self) -> bool {
        self.width <= 0 || self.height <= 0
    }

    /// Whether it holds the pixel at `point`.
    pub fn contains(self, point: impl Into<Point>) -> bool {
        let point = point.into();
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    /// Whether some pixel is in both. Rectangles that only touch do not overlap.
    pub fn overlaps(self, other: Self) -> bool {
        !self.intersection(other).is_empty()
    }

    /// The pixels that both hold, which may be none.
    #[inline]
    pub fn intersection(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let width = self.right().min(other.right()).saturating_sub(x);
        let height = self.bottom().min(other.bottom()).saturating_sub(y);
        Self::new(x, y, width.max(0), height.max(0))
    }

    /// The same size, moved by `offset`.
    pub fn moved(self, offset: impl Into<Point>) -> Self {
        let corner = self.top_left() + offset.into();
        Self::new(corner.x, corner.y, self.width, self.height)
    }

    /// Every side moved inwards by `margin` pixels; outwards if it is negative.
    pub fn inset(self, margin: i32) -> Self {
        let shrink = |side: i32| side.saturating_sub(margin).saturating_sub(margin);
        Self::new(self.x, self.y, shrink(self.width), shrink(self.height)).moved((margin, margin))
    }
}

impl fmt::Debug for Rect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{} at ({}, {})", self.width, self.height, self.x, self.y)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_right_and_bottom_edges_are_outside() {
        let rect = Rect::new(2, 3, 4, 5);
        assert!(rect.contains((2, 3)) && rect.contains((5, 7)));
        assert!(!rect.contains((6, 7)) && !rect.contains((5, 8)));
    }

    #[test]
    fn rectangles_overlap_only_where_they_share_a_pixel() {
        let rect = Rect::new(2, 3, 4, 5);
        assert!(rect.overlaps(rect.moved((3, 4))) && rect.overlaps(rect.inset(1)));
        assert!(!rect.overlaps(rect.moved((4, 0))) && !rect.overlaps(rect.moved((0, -5))));
        assert!(!rect.overlaps(Rect::new(3, 4, 0, 2)) && !rect.overlaps(Rect::new(5, 4, -2, 2)));
    }

    #[test]
    fn point_arithmetic_works_by_coordinate_and_saturates() {
        let mut point = -Point::new(3, -7) * 2;
        point += Point::new(1, 1);
        point -= Point::new(0, 4);
        assert_eq!((point, point / 2), (Point::new(-5, 11), Point::new(-2, 5)));
        let (far, mirrored) = (Point::new(i32::MIN, i32::MAX), Point::new(i32::MAX, -i32::MAX));
        assert_eq!([far * 2, -far, far / -1], [far, mirrored, mirrored]);
    }

    #[test]
    fn intersection_survives_extreme_rectangles() {
        let screen = Rect::new(0, 0, 10, 10);
        assert_eq!(screen.intersection(Rect::new(4, -9, i32::MAX, 12)), Rect::new(4, 0, 6, 3));
        assert!(screen.intersection(Rect::new(i32::MIN, 0, i32::MAX, 5)).is_empty());
        assert!(screen.intersection(Rect::new(i32::MAX, 0, i32::MIN, 5)).is_empty());
    }
}
