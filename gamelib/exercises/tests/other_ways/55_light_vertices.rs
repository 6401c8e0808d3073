use crate::blinn_phong::blinn_phong;
use crate::light_to_color::light_to_color;
use crate::types_3d::*;

pub fn light_vertices(
    corners: [Surface; 3],
    weights: [f32; 3],
    gloss: Gloss,
    lights: Lights,
) -> u32 {
    let [a, b, c] = [0, 1, 2].map(|i| blinn_phong(corners[i], gloss, lights));
    light_to_color(a + (b - a) * weights[1] + (c - a) * weights[2])
}
