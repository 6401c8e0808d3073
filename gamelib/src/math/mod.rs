//! Points, vectors, rectangles, circles and interpolation.
//!
//! Use the functions here, such as [`sin`], instead of `f32::sin`. The results of `std` can differ
//! in the last bit between platforms. One such bit can change the result of a replay.

mod circle;
mod rect;
mod vec2;

use std::ops::{Add, Mul, Sub};

pub use circle::{Circle, Contact};
pub use rect::{Point, Rect};
pub use vec2::{Position, Vec2};

/// Returns the sine of an angle in radians. The result is the same on every platform.
pub fn sin(radians: f32) -> f32 {
    libm::sinf(radians)
}

/// Returns the cosine of an angle in radians. The result is the same on every platform.
pub fn cos(radians: f32) -> f32 {
    libm::cosf(radians)
}

/// Returns the tangent of an angle in radians. The result is the same on every platform.
pub fn tan(radians: f32) -> f32 {
    libm::tanf(radians)
}

/// Returns the angle of the point `(x, y)` in `−π..=π`. The +x axis is 0, and the +y axis is π/2.
pub fn atan2(y: f32, x: f32) -> f32 {
    libm::atan2f(y, x)
}

/// Returns `base` to the power of `exponent`. The result is the same on every platform.
pub fn pow(base: f32, exponent: f32) -> f32 {
    libm::powf(base, exponent)
}

/// Interpolates linearly: `a + t·(b − a)`. The result is `a` when `t` is 0, and `b` when `t` is 1.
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

/// Interpolates between the three corners of a triangle: `A + u·(B − A) + v·(C − A)`.
pub fn lerp_triangle<T>([a, b, c]: [T; 3], u: f32, v: f32) -> T
where
    T: Copy + Add<Output = T> + Sub<Output = T> + Mul<f32, Output = T>,
{
    a + (b - a) * u + (c - a) * v
}

/// Finds the `(u, v)` for which `point = A + u·(B − A) + v·(C − A)`.
///
/// The point is inside the triangle when `u ≥ 0`, `v ≥ 0` and `u + v ≤ 1`. The result is `None` if
/// the triangle has no area.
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
