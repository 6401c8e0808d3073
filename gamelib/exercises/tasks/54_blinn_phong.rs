//! Exercise 54. Read `docs/guide/31-highlights.md` first.
//! Check it with `cargo run --bin exercises blinn_phong`.

use crate::types_3d::*;

/// Returns the light that one point of a surface sends to the camera. `surface.normal` has the
/// length 1. The result is the sum of two parts, and it may be more than 1.
///
/// ```text
/// diffuse   = surface.color * lambert(surface.normal, lights), for each channel
///
/// to_eye    = the direction from surface.position to lights.eye, with the length 1
/// halfway   = to_eye + lights.to_sun, changed to the length 1
/// strength  = max(0, normal.dot(halfway)).powf(gloss.shininess)
/// highlight = lights.sun * gloss.brightness * strength
/// ```
///
/// If the dot product of the normal and `lights.to_sun` is 0 or negative, the sun is behind the
/// surface, and there is no highlight. Use your `crate::lambert::lambert`.
pub fn blinn_phong(surface: Surface, gloss: Gloss, lights: Lights) -> Vec3 {
    todo!()
}
