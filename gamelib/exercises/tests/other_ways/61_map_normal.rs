use crate::types_3d::*;

pub fn map_normal(texel: u32, normal: Vec3, tangents: [Vec3; 2]) -> Vec3 {
    let [_, red, green, blue] = texel.to_be_bytes().map(|it| f32::from(it) / 127.0 - 128.0 / 127.0);
    (red * tangents[0] + green * -tangents[1] + blue * normal).normalized()
}
