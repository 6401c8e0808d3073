use crate::types_3d::*;

pub fn faces_camera(corners: [Vec4; 3]) -> bool {
    let [a, b, c] = corners.map(|corner| vec2(corner.x, corner.y) / corner.w);
    (b - a).cross(c - a) < 0.0
}
