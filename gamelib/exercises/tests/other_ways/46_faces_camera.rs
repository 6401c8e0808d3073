use crate::types_3d::*;

pub fn faces_camera(corners: [Vec4; 3]) -> bool {
    let [a, b, c] = corners.map(|corner| vec3(corner.x, corner.y, corner.w));
    a.dot(c.cross(b)) > 0.0
}
