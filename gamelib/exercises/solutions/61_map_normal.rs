use crate::types_3d::*;

pub fn map_normal(texel: u32, normal: Vec3, tangents: [Vec3; 2]) -> Vec3 {
    let channel = |shift: u32| ((texel >> shift & 0xFF) as f32 - 128.0) / 127.0;
    let (red, green, blue) = (channel(16), channel(8), channel(0));
    let [along_u, along_v] = tangents;
    (along_u * red - along_v * green + normal * blue).normalized()
}
