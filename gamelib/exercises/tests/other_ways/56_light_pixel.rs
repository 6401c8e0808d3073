use crate::blinn_phong::blinn_phong;
use crate::light_to_color::light_to_color;
use crate::types_3d::*;

pub fn light_pixel(corners: [Surface; 3], weights: [f32; 3], gloss: Gloss, lights: Lights) -> u32 {
    let mix = |[a, b, c]: [Vec3; 3]| a + weights[1] * (b - a) + weights[2] * (c - a);
    let surface = Surface {
        position: mix(corners.map(|it| it.position)),
        normal: mix(corners.map(|it| it.normal)).normalized(),
        color: mix(corners.map(|it| it.color)),
        uv: vec2(0.0, 0.0),
    };
    light_to_color(blinn_phong(surface, gloss, lights))
}
