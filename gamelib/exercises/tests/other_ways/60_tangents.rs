use crate::types_3d::*;

pub fn tangents(positions: [Vec3; 3], uvs: [Vec2; 3]) -> [Vec3; 2] {
    let ([p, q, r], [a, b, c]) = (positions, uvs);
    let area = a.cross(b) + b.cross(c) + c.cross(a);
    let along_u = p * (b.y - c.y) + q * (c.y - a.y) + r * (a.y - b.y);
    let along_v = p * (c.x - b.x) + q * (a.x - c.x) + r * (b.x - a.x);
    [(along_u * area).normalized(), (along_v * area).normalized()]
}
