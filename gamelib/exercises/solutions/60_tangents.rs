use crate::types_3d::*;

pub fn tangents(positions: [Vec3; 3], uvs: [Vec2; 3]) -> [Vec3; 2] {
    let (to_b, to_c) = (positions[1] - positions[0], positions[2] - positions[0]);
    let (b, c) = (uvs[1] - uvs[0], uvs[2] - uvs[0]);
    let area = b.cross(c);
    if area == 0.0 {
        return [vec3(0.0, 0.0, 0.0); 2];
    }
    let along_u = (to_b * c.y - to_c * b.y) / area;
    let along_v = (to_c * b.x - to_b * c.x) / area;
    [along_u.normalized(), along_v.normalized()]
}
