//! Exercise 33. Read `docs/guide/20-perspective.md` first.
//! Check it with `cargo run --bin exercises perspective_triangle`.

use crate::types::{Picture, Screen, Vertex};

/// Draws a triangle in 3D space, with a texture and the depth test.
///
/// Project the `position` of each corner with your `crate::project::project`. If it returns `None`
/// for any corner, draw nothing. For each pixel inside the triangle, interpolate these three
/// values:
///
/// ```text
/// 1 / z      texel.x / z      texel.y / z
/// ```
///
/// Divide 1 by the first result to get the `z` of the pixel. Multiply the other two results by this
/// `z` to get the position in the texture. Test and store `z` as in `depth_triangle`, and read the
/// texture as in `texture_triangle`.
pub fn perspective_triangle(
    screen: &mut Screen,
    depth: &mut [f32],
    corners: [Vertex; 3],
    texture: &Picture,
) {
    todo!()
}
