//! Exercise 53. Read `docs/guide/30-light.md` first.
//! Check it with `cargo run --bin exercises lambert`.

use crate::types_3d::*;

/// Returns the light that reaches a surface. `normal` has the length 1.
///
/// The surface always gets all of `lights.ambient`. It also gets `lights.sun`, multiplied by the
/// dot product of `normal` and `lights.to_sun`. If that dot product is negative, the surface gets
/// no sunlight. The result may be more than 1.
pub fn lambert(normal: Vec3, lights: Lights) -> Vec3 {
    todo!()
}
