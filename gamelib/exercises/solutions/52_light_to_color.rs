use crate::types_3d::*;

pub fn light_to_color(light: Vec3) -> u32 {
    let channel = |part: f32| (part.min(1.0).sqrt() * 255.0).round() as u32;
    0xFF00_0000 | channel(light.x) << 16 | channel(light.y) << 8 | channel(light.z)
}
