//! Points, vectors, rectangles, circles and interpolation.
//!
//! Trigonometry comes from `libm` and not from `std`, whose last bit differs between platforms:
//! one such bit is enough to send a replay a different way on another machine.

mod circle;
mod rect;
mod vec2;

use std::ops::{Add, Mul, Sub};

pub use circle::{Circle, Contact};
pub use rect::{Point, Rect};
pub use vec2::{Position, Vec2};

/// The sine of an angle in radians, the same on every platform.
pub fn sin(radians: f32) -> f32 {
    libm::sinf(radians)
}

/// The cosine of an angle in radians, the same on every platform.
pub fn cos(radians: f32) -> f32 {
    libm::cosf(radians)
}

/// The tangent of an angle in radians, the same on every platform.
pub fn tan(radians: f32) -> f32 {
    libm::tanf(radians)
}

/// The angle from the +x axis towards the +y axis of the point `(x, y)`, in `−π..=π`.
pub fn atan2(y: f32, x: f32) -> f32 {
    libm::atan2f(y, x)
}

/// `base` raised to `exponent`, the same on every platform.
pub fn pow(base: f32, exponent: f32) -> f32 {
    libm::powf(base, exponent)
}

/// Linear interpolation: `a + t·(b − a)`, so `a` at 0 and `b` at 1.
///
/// ```
/// assert_eq!(gamelib::math::lerp(10.0, 20.0, 0.25), 12.5);
/// ```
pub fn lerp<T>(a: T, b: T, t: f32) -> T
where
    T: Copy + Add<Output = T> + Sub<Output = T> + Mul<f32, Output = T>,
{
    a + (b - a) * t
}

/// Interpolation over a triangle: `A + u·(B − A) + v·(C − A)`.
pub fn lerp_triangle<T>([a, b, c]: [T; 3], u: f32, v: f32) -> T
where
    T: Copy + Add<Output = T> + Sub<Output = T> + Mul<f32, Output = T>,
{
    a + (b - a) * u + (c - a) * v
}

/// The `(u, v)` for which `point = A + u·(B − A) + v·(C − A)`; `None` if the triangle has no area.
///
/// The point is inside the triangle when `u ≥ 0`, `v ≥ 0` and `u + v ≤ 1`.
///
/// ```
/// use gamelib::{Vec2, math::barycentric};
/// let corners = [Vec2::ZERO, Vec2::new(4.0, 0.0), Vec2::new(0.0, 8.0)];
/// assert_eq!(barycentric(corners, Vec2::new(1.0, 4.0)), Some((0.25, 0.5)));
/// ```
pub fn barycentric([a, b, c]: [Vec2; 3], point: Vec2) -> Option<(f32, f32)> {
    let area = (b - a).cross(c - a);
    let (u, v) = ((point - a).cross(c - a) / area, (b - a).cross(point - a) / area);
    (u.is_finite() && v.is_finite()).then_some((u, v))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn barycentric_undoes_lerp_triangle() {
        let corners = [Vec2::new(1.0, 2.0), Vec2::new(9.0, 2.0), Vec2::new(5.0, 18.0)];
        let point = lerp_triangle(corners, 0.5, 0.25);
        assert_eq!(point, Vec2::new(6.0, 6.0));
        assert_eq!(barycentric(corners, point), Some((0.5, 0.25)));
    }

    #[test]
    fn a_flat_triangle_has_no_barycentric_coordinates() {
        let corners = [Vec2::ZERO, Vec2::new(1.0, 1.0), Vec2::new(2.0, 2.0)];
        assert_eq!(barycentric(corners, Vec2::new(1.0, 0.0)), None);
    }
}
