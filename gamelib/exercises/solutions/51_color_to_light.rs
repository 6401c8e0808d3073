use crate::types_3d::*;

pub fn color_to_light(color: u32) -> Vec3 {
    let channel = |shift: u32| (color >> shift & 0xFF) as f32 / 255.0;
    let parts = vec3(channel(16), channel(8), channel(0));
    parts * parts
}
