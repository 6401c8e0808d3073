//! Exercise 41. Read `docs/guide/24-matrices.md` first.
//! Check it with `cargo run --bin exercises pose_matrix`.

use crate::types_3d::*;

/// Returns the matrix that does these five steps, in this order:
///
/// 1. Scale by `pose.scale`.
/// 2. Rotate around the Z axis by `pose.angles.z`.
/// 3. Rotate around the X axis by `pose.angles.x`.
/// 4. Rotate around the Y axis by `pose.angles.y`.
/// 5. Move by `pose.position`.
///
/// The chapter has the matrix of each step. Combine them with your
/// `crate::multiply_matrices::multiply_matrices`. The constant `IDENTITY` may help you.
pub fn pose_matrix(pose: Pose) -> Mat4 {
    todo!()
}
