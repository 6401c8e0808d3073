use crate::blinn_phong::blinn_phong;
use crate::light_to_color::light_to_color;
use crate::types_3d::*;

pub fn light_vertices(
    corners: [Surface; 3],
    weights: [f32; 3],
    gloss: Gloss,
    lights: Lights,
) -> u32 {
    let [a, b, c] = corners.map(|corner| blinn_phong(corner, gloss, lights));
    light_to_color(a * weights[0] + b * weights[1] + c * weights[2])
}
