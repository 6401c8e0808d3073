//! Exercise 45. Read `docs/guide/27-near-plane.md` first.
//! Check it with `cargo run --bin exercises clip_near`.

use crate::types_3d::*;

/// Cuts a triangle at the near plane, and returns the corners of the part that is visible.
///
/// The distance of a corner from the near plane is `clip.w − clip.z`. The corner is visible if this
/// distance is 0 or more. Keep each visible corner. Where an edge goes from a visible corner to a
/// hidden corner, or from a hidden corner to a visible corner, add a new corner on the plane.
///
/// The result has 0, 3 or 4 corners. They must go around the shape in the same direction as
/// `corners`, but any of them may be the first. `a + (b - a) * t` interpolates two whole corners.
pub fn clip_near(corners: [Corner; 3]) -> Vec<Corner> {
    todo!()
}
