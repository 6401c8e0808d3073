//! Exercise 31. Read `docs/guide/19-depth.md` first.
//! Check it with `cargo run --bin exercises depth_triangle`.

use crate::types::{Screen, Vec3};

/// Draws a triangle with the depth test.
///
/// The `x` and `y` of a corner are its position on the screen, as in `shade_triangle`. Its `z` says
/// how far away it is. `depth` is the depth buffer. It has one number for each pixel, at the same
/// index as the pixel. The checker fills it with infinity before the first triangle.
///
/// Interpolate `z` in the same way as the colours. If `z` is less than the number in `depth`, set
/// the pixel to `color` and store `z` in `depth`. If `z` is equal or greater, change nothing.
pub fn depth_triangle(screen: &mut Screen, depth: &mut [f32], corners: [Vec3; 3], color: u32) {
    todo!()
}
