use crate::apply_matrix::apply_matrix;
use crate::types_3d::*;

pub fn is_sunlit(map: &ShadowMap, position: Vec3, normal: Vec3) -> bool {
    let lifted = position + normal * (1.5 * map.pixel_size);
    let in_map = apply_matrix(map.to_map, lifted.with_w(1.0));
    let (column, row) = (in_map.x.floor() as i32, in_map.y.floor() as i32);
    if !(0..map.size).contains(&column) || !(0..map.size).contains(&row) {
        return true;
    }
    in_map.z >= map.depths[(row * map.size + column) as usize]
}
