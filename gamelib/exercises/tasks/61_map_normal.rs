//! Exercise 61. Read `docs/guide/33-normal-maps.md` first.
//! Check it with `cargo run --bin exercises map_normal`.

use crate::types_3d::*;

/// Tilts `normal` by one texel of a normal map, and returns the new normal with the length 1.
///
/// Convert each of red, green and blue to a number from about −1 to 1: `(channel − 128) / 127`. Do
/// not square these numbers, because they are not light.
///
/// `tangents` is `[along_u, along_v]`, from the previous exercise. Red tilts the normal toward
/// `along_u`. Green tilts it toward the top of the texture, which is the opposite of `along_v`.
/// Multiply `normal` by blue, and add the three vectors.
pub fn map_normal(texel: u32, normal: Vec3, tangents: [Vec3; 2]) -> Vec3 {
    todo!()
}
