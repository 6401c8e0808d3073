//! Exercise 44. Read `docs/guide/26-camera.md` first.
//! Check it with `cargo run --bin exercises projection_matrix`.

use crate::types_3d::*;

/// Returns the matrix that converts from the coordinates of the camera to clip coordinates.
///
/// The screen has `width` × `height` pixels. `field_of_view` is the angle from its top to its
/// bottom, in radians. For the position `(x, y, z, 1)`, the matrix must give these four numbers:
///
/// ```text
/// distance = −z                  f = (height / 2) / tan(field_of_view / 2)
///
/// clip x = distance · width / 2  + f · x
/// clip y = distance · height / 2 − f · y
/// clip z = near
/// clip w = distance
/// ```
pub fn projection_matrix(width: f32, height: f32, field_of_view: f32, near: f32) -> Mat4 {
    todo!()
}
