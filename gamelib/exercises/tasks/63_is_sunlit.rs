//! Exercise 63. Read `docs/guide/34-shadows.md` first.
//! Check it with `cargo run --bin exercises is_sunlit`.

use crate::types_3d::*;

/// Returns `true` if the sunlight reaches a point of a surface. `normal` has the length 1.
///
/// 1. Lift `position` along `normal`, by 1.5 times `map.pixel_size`.
/// 2. Convert the lifted position with `map.to_map`. Use your `crate::apply_matrix::apply_matrix`.
/// 3. Round the `x` and `y` of the result down, to get a pixel of the map. If that pixel is outside
///    the map, return `true`.
/// 4. Return `true` if the `z` of the result is at least as large as the depth in that pixel.
pub fn is_sunlit(map: &ShadowMap, position: Vec3, normal: Vec3) -> bool {
    todo!()
}
