use crate::blinn_phong::blinn_phong;
use crate::light_to_color::light_to_color;
use crate::types_3d::*;

pub fn light_pixel(corners: [Surface; 3], weights: [f32; 3], gloss: Gloss, lights: Lights) -> u32 {
    let mut surface = corners[0] * weights[0] + corners[1] * weights[1] + corners[2] * weights[2];
    surface.normal = surface.normal.normalized();
    light_to_color(blinn_phong(surface, gloss, lights))
}
