//! Exercise 65. Read `docs/guide/36-skinning.md` first.
//! Check it with `cargo run --bin exercises skin_vertex`.

use crate::types_3d::*;

/// Moves one vertex from the rest pose of a model to its current pose.
///
/// Each influence names one bone in `bones`. That bone moves the vertex in two steps: first with
/// its matrix `from_rest`, and then with its matrix `to_model`. Multiply each moved vertex by the
/// weight of its influence, and return the sum. The weights add up to 1.
///
/// `vertex` can be a position with `w = 1`, or a normal with `w = 0`. The same calculation works
/// for both. Use your `crate::apply_matrix::apply_matrix`.
pub fn skin_vertex(vertex: Vec4, influences: &[Influence], bones: &[Bone]) -> Vec4 {
    todo!()
}
