use crate::apply_matrix::apply_matrix;
use crate::types_3d::*;

pub fn is_sunlit(map: &ShadowMap, position: Vec3, normal: Vec3) -> bool {
    let lift = apply_matrix(map.to_map, normal.with_w(0.0)) * map.pixel_size * 1.5;
    let p = apply_matrix(map.to_map, position.with_w(1.0)) + lift;
    let is_inside = p.x.min(p.y) >= 0.0 && p.x.max(p.y) < map.size as f32;
    !(is_inside && map.depths[p.y as usize * map.size as usize + p.x as usize] > p.z)
}
