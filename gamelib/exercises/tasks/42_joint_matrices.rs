//! Exercise 42. Read `docs/guide/25-joints.md` first.
//! Check it with `cargo run --bin exercises joint_matrices`.

use crate::types_3d::*;

/// Returns one matrix for each joint. The matrix converts from the coordinates of the joint to the
/// coordinates of the whole model.
///
/// The pose of a joint is measured from its parent. Convert it to a matrix with your
/// `crate::pose_matrix::pose_matrix`. That matrix acts first, and the finished matrix of the parent
/// acts after it. If a joint has no parent, its matrix is only the matrix of its pose.
///
/// A parent always comes before its children in `joints`, but not always directly before them.
pub fn joint_matrices(joints: &[Joint]) -> Vec<Mat4> {
    todo!()
}
