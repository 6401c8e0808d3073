use std::fmt;
use std::ops::{Add, AddAssign, Div, Mul, MulAssign, Neg, Sub, SubAssign};

use super::{Point, Rect, atan2, cos, sin};

/// A position or a direction in `f32`. On the screen, x grows to the right and y grows downwards.
///
/// The pixel `(x, y)` is a square of size 1, and its centre is `Vec2::new(x + 0.5, y + 0.5)`.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Vec2 {
    /// The distance to the right.
    pub x: f32,
    /// The distance downwards.
    pub y: f32,
}

impl Vec2 {
    /// The vector `(0, 0)`.
    pub const ZERO: Self = Self::new(0.0, 0.0);

    /// Makes the vector `(x, y)`.
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    /// Makes the vector `(cos θ, −sin θ)`, of length 1. Angle 0 points right; π/2 points up.
    ///
    /// Angles in this crate turn counter-clockwise on the screen.
    pub fn from_angle(radians: f32) -> Self {
        Self::new(cos(radians), -sin(radians))
    }

    /// Returns the angle of the vector, in `−π..=π`. This is the inverse of [`Vec2::from_angle`].
    pub fn angle(self) -> f32 {
        atan2(0.0 - self.y, self.x)
    }

    /// Returns the vector rotated counter-clockwise on the screen.
    pub fn rotated(self, radians: f32) -> Self {
        let (sin, cos) = (sin(radians), cos(radians));
        Self::new(self.x * cos + self.y * sin, self.y * cos - self.x * sin)
    }

    /// Returns the dot product, `x₁·x₂ + y₁·y₂`.
    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    /// Returns the cross product, `x₁·y₂ − y₁·x₂`. It is the signed area of the parallelogram that
    /// has the two vectors as its sides.
    pub fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }

    /// Returns the length of the vector.
    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    /// Returns the distance to `other`.
    pub fn distance(self, other: Self) -> f32 {
        (other - self).length()
    }

    /// Returns a vector with the same direction and a length of 1. The zero vector stays zero.
    pub fn normalized(self) -> Self {
        let length = self.length();
        if length > 0.0 { self / length } else { Self::ZERO }
    }

    /// Rounds `x` and `y` to the nearest integers.
    pub fn round(self) -> Point {
        Point::new(self.x.round() as i32, self.y.round() as i32)
    }

    /// Returns `true` if both `x` and `y` are finite. NaN and infinity are not finite.
    pub fn is_finite(self) -> bool {
        self.x.is_finite() && self.y.is_finite()
    }
}

impl From<(f32, f32)> for Vec2 {
    fn from((x, y): (f32, f32)) -> Self {
        Self::new(x, y)
    }
}

impl From<Point> for Vec2 {
    fn from(point: Point) -> Self {
        Self::new(point.x as f32, point.y as f32)
    }
}

impl Rect {
    /// Returns the width and the height.
    #[inline]
    pub(crate) fn size(self) -> Vec2 {
        Vec2::new(self.width as f32, self.height as f32)
    }
}

/// Where to draw a sprite or a text: a [`Point`], a [`Vec2`], or a pair `(x, y)` of `i32` or `f32`.
///
/// A position with fractions is rounded to the nearest pixel, as [`Vec2::round`] does.
pub trait Position {
    /// Converts the position to whole pixels.
    fn to_point(self) -> Point;
}

impl<T: Into<Point>> Position for T {
    #[inline]
    fn to_point(self) -> Point {
        self.into()
    }
}

impl Position for Vec2 {
    fn to_point(self) -> Point {
        // A drawing call with a NaN draws nothing, so a NaN must not become 0.
        if self.is_finite() { self.round() } else { Point::new(i32::MIN, i32::MIN) }
    }
}

impl Position for (f32, f32) {
    fn to_point(self) -> Point {
        Vec2::from(self).to_point()
    }
}

impl fmt::Debug for Vec2 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({:?}, {:?})", self.x, self.y)
    }
}

impl Add for Vec2 {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Vec2 {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Vec2 {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl Mul<Vec2> for f32 {
    type Output = Vec2;
    fn mul(self, vector: Vec2) -> Vec2 {
        vector * self
    }
}

impl Div<f32> for Vec2 {
    type Output = Self;
    fn div(self, divisor: f32) -> Self {
        Self::new(self.x / divisor, self.y / divisor)
    }
}

impl Neg for Vec2 {
    type Output = Self;
    fn neg(self) -> Self {
        Self::new(-self.x, -self.y)
    }
}

impl AddAssign for Vec2 {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Vec2 {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl MulAssign<f32> for Vec2 {
    fn mul_assign(&mut self, factor: f32) {
        *self = *self * factor;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::f32::consts::FRAC_PI_2;

    #[test]
    fn a_quarter_turn_from_right_is_up_the_screen() {
        let up = Vec2::new(0.0, -1.0);
        assert!(Vec2::from_angle(FRAC_PI_2).distance(up) < 1e-6);
        assert!(Vec2::new(1.0, 0.0).rotated(FRAC_PI_2).distance(up) < 1e-6);
        assert_eq!(up.angle(), FRAC_PI_2);
    }

    #[test]
    fn zero_has_no_direction_and_gives_no_nan() {
        assert_eq!(Vec2::ZERO.normalized(), Vec2::ZERO);
        assert_eq!(Vec2::new(3.0, 4.0).normalized(), Vec2::new(0.6, 0.8));
    }
}
