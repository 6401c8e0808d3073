//! Exercise 62. Read `docs/guide/34-shadows.md` first.
//! Check it with `cargo run --bin exercises draw_shadow_map`.

use crate::types_3d::*;

/// Draws `triangles` as the sun sees them, and returns only the depths. The result has
/// `size · size` numbers, with the top row first.
///
/// The corners are positions in the world. `to_map` converts `position.with_w(1.0)` to clip
/// coordinates. Their `w` is 1, so they are also the pixel and the depth in the map. Use your
/// `crate::apply_matrix::apply_matrix` and `crate::rasterize::rasterize`. You do not need to clip.
/// Draw every triangle, even if the sun sees its back.
///
/// For each pixel, keep the largest depth. Where there is no triangle, the depth is 0. The checker
/// shows a depth of 0 as black, and a depth of 1 as white.
pub fn draw_shadow_map(triangles: &[[Vec3; 3]], to_map: Mat4, size: i32) -> Vec<f32> {
    todo!()
}
