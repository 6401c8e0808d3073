//! Exercise 43. Read `docs/guide/26-camera.md` first.
//! Check it with `cargo run --bin exercises look_at`.

use crate::types_3d::*;

/// Returns the view matrix of a camera that stands at `eye` and looks at `target`.
///
/// The matrix converts a position in the world to the coordinates of the camera. In those
/// coordinates, the camera is at `(0, 0, 0)`, +X is its right, +Y is its up, and +Z is behind it.
/// Each of the camera's three directions has the length 1:
///
/// ```text
/// back  = the direction from target to eye
/// right = the direction of (0, 1, 0) × back
/// up    = back × right
/// ```
///
/// `a × b` is `a.cross(b)`. The camera never looks straight up or straight down.
pub fn look_at(eye: Vec3, target: Vec3) -> Mat4 {
    todo!()
}
