//! Exercise 50. Read `docs/guide/29-models.md` first.
//! Check it with `cargo run --bin exercises smooth_normals`.

use crate::types_3d::*;

/// Returns one normal for each position of the mesh.
///
/// For the triangle with the corners A, B and C, calculate `(B − A) × (C − A)`. Do not change the
/// length of this vector, because a large triangle must count more than a small triangle. Add the
/// vector to the normals of all three corners. At the end, give each normal the length 1.
///
/// If no triangle uses a position, its normal is `(0, 0, 0)`.
pub fn smooth_normals(mesh: &Mesh) -> Vec<Vec3> {
    todo!()
}
