//! Exercise 60. Read `docs/guide/33-normal-maps.md` first.
//! Check it with `cargo run --bin exercises tangents`.

use crate::types_3d::*;

/// Returns two directions along a triangle. In the first direction, only `u` grows. In the second
/// direction, only `v` grows. Both have the length 1. (`u` is `uv.x`, and `v` is `uv.y`.)
///
/// ```text
/// to_b = positions[1] − positions[0]          b = uvs[1] − uvs[0]
/// to_c = positions[2] − positions[0]          c = uvs[2] − uvs[0]
///
/// area    = b.x·c.y − b.y·c.x
/// along_u = (to_b·c.y − to_c·b.y) / area
/// along_v = (to_c·b.x − to_b·c.x) / area
/// ```
///
/// `area` can be negative. If it is 0, return `(0, 0, 0)` for both directions.
pub fn tangents(positions: [Vec3; 3], uvs: [Vec2; 3]) -> [Vec3; 2] {
    todo!()
}
