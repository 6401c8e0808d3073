//! Points and rectangles in whole pixels. A sum stops at the limits of `i32`, and never overflows.

use std::fmt;
use std::ops::{Add, AddAssign, Div, Mul, Neg, Sub, SubAssign};

/// The position of a pixel. Most functions that take a `Point` also take a pair `(x, y)`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Point {
    /// The column, counted from the left.
    pub x: i32,
    /// The row, counted from the top.
    pub y: i32,
}

impl Point {
    /// The top-left pixel.
    pub const ZERO: Self = Self::new(0, 0);

    /// Makes the position `(x, y)`.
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

/// The division rounds towards zero and panics if the divisor is zero, as it does for `i32`.
impl Div<i32> for Point {
    type Output = Self;
    fn div(self, divisor: i32) -> Self {
        Self::new(self.x.saturating_div(divisor), self.y.saturating_div(divisor))
    }
}

/// A rectangle: the pixels with `x ≤ column < x + width` and `y ≤ row < y + height`.
///
/// If the width or the height is zero or negative, the rectangle is empty.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Rect {
    /// The first column.
    pub x: i32,
    /// The first row.
    pub y: i32,
    /// The number of columns.
    pub width: i32,
    /// The number of rows.
    pub height: i32,
}

impl Rect {
    /// Makes a rectangle with this top-left corner and size.
    ///
    /// The width and height of an image are `usize`, not `i32`. For the rectangle of an image, use
    /// [`Image::bounds`](crate::Image::bounds) or [`Rect::from_size`].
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

    /// Makes a rectangle of this size whose centre is `center`.
    pub fn centered_at(center: Point, width: i32, height: i32) -> Self {
        let corner = center - Point::new(width / 2, height / 2);
        Self::new(corner.x, corner.y, width, height)
    }

    /// Returns `x + width`, which is the first column to the right of the rectangle.
    pub const fn right(self) -> i32 {
        self.x.saturating_add(self.width)
    }

    /// Returns `y + height`, which is the first row below the rectangle.
    pub const fn bottom(self) -> i32 {
        self.y.saturating_add(self.height)
    }

    /// Returns the position of the top-left pixel.
    pub const fn top_left(self) -> Point {
        Point::new(self.x, self.y)
    }

    /// Returns the centre, rounded towards the top left.
    pub fn center(self) -> Point {
        self.top_left() + Point::new(self.width / 2, self.height / 2)
    }

    /// Returns `true` if the rectangle contains no pixel.
    pub const fn is_empty(self) -> bool {
        self.width <= 0 || self.height <= 0
    }

    /// Returns `true` if the rectangle contains the pixel at `point`.
    pub fn contains(self, point: impl Into<Point>) -> bool {
        let point = point.into();
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    /// Returns `true` if the rectangles share a pixel. Rectangles that only touch do not overlap.
    pub fn overlaps(self, other: Self) -> bool {
        !self.intersection(other).is_empty()
    }

    /// Returns the pixels that are in both rectangles. The result may be empty.
    #[inline]
    pub fn intersection(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let width = self.right().min(other.right()).saturating_sub(x);
        let height = self.bottom().min(other.bottom()).saturating_sub(y);
        Self::new(x, y, width.max(0), height.max(0))
    }

    /// Returns the smallest rectangle that contains both rectangles.
    pub(crate) fn union(self, other: Self) -> Self {
        let corner = Point::new(self.x.min(other.x), self.y.min(other.y));
        let end = Point::new(self.right().max(other.right()), self.bottom().max(other.bottom()));
        let size = end - corner;
        Self::new(corner.x, corner.y, size.x, size.y)
    }

    /// Returns the rectangle moved by `offset`.
    pub fn moved(self, offset: impl Into<Point>) -> Self {
        let corner = self.top_left() + offset.into();
        Self::new(corner.x, corner.y, self.width, self.height)
    }

    /// Returns `point` if it is inside the rectangle, and the nearest pixel inside otherwise.
    #[inline]
    pub fn nearest(self, point: Point) -> Point {
        let x = point.x.min(self.right().saturating_sub(1)).max(self.x);
        Point::new(x, point.y.min(self.bottom().saturating_sub(1)).max(self.y))
    }

    /// Moves every side inwards by `margin` pixels. A negative margin moves the sides outwards.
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
