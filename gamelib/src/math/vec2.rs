use std::fmt;
use std::ops::{Add, AddAssign, Div, Mul, MulAssign, Neg, Sub, SubAssign};

use super::{Point, atan2, cos, sin};

/// A position or direction with fractions. On the screen, x grows to the right and y downwards.
///
/// Pixel `(x, y)` is the unit square whose centre is `Vec2::new(x + 0.5, y + 0.5)`.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Vec2 {
    /// To the right.
    pub x: f32,
    /// Downwards.
    pub y: f32,
}

impl Vec2 {
    /// The origin.
    pub const ZERO: Self = Self::new(0.0, 0.0);

    /// The vector `(x, y)`.
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    /// The unit vector `(cos θ, −sin θ)`: 0 points right and π/2 points up the screen.
    ///
    /// Every angle in this crate turns this way, counter-clockwise as the player sees it.
    pub fn from_angle(radians: f32) -> Self {
        Self::new(cos(radians), -sin(radians))
    }

    /// The inverse of [`Vec2::from_angle`], in `−π..=π`.
    pub fn angle(self) -> f32 {
        atan2(0.0 - self.y, self.x)
    }

    /// This vector turned counter-clockwise on the screen.
    pub fn rotated(self, radians: f32) -> Self {
        let (sin, cos) = (sin(radians), cos(radians));
        Self::new(self.x * cos + self.y * sin, self.y * cos - self.x * sin)
    }

    /// `x₁·x₂ + y₁·y₂`.
    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    /// `x₁·y₂ − y₁·x₂`: the signed area of the parallelogram that the two span.
    pub fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }

    /// The distance from the origin.
    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    /// The distance to `other`.
    pub fn distance(self, other: Self) -> f32 {
        (other - self).length()
    }

    /// The same direction with length 1. Zero stays zero.
    pub fn normalized(self) -> Self {
        let length = self.length();
        if length > 0.0 { self / length } else { Self::ZERO }
    }

    /// The nearest whole position.
    pub fn round(self) -> Point {
        Point::new(self.x.round() as i32, self.y.round() as i32)
    }

    /// Whether neither part is NaN or infinite.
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
