use crate::types_3d::*;

pub fn light_to_color(light: Vec3) -> u32 {
    let [red, green, blue] = [light.x, light.y, light.z].map(|it| (255.0 * it.powf(0.5)) as u8);
    u32::from_be_bytes([255, red, green, blue])
}
