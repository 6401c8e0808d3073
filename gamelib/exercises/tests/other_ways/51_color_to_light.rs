use crate::types_3d::*;

pub fn color_to_light(color: u32) -> Vec3 {
    let [_, red, green, blue] = color.to_be_bytes().map(|it| u32::from(it).pow(2) as f32 / 65025.0);
    Vec3 { x: red, y: green, z: blue }
}
