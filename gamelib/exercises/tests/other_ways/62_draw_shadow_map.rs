use crate::apply_matrix::apply_matrix;
use crate::types_3d::*;

pub fn draw_shadow_map(triangles: &[[Vec3; 3]], to_map: Mat4, size: i32) -> Vec<f32> {
    let moved = |corners: &[Vec3; 3]| corners.map(|it| apply_matrix(to_map, it.with_w(1.0)));
    let mut bits = vec![0; (size * size) as usize];
    let mut screen = Screen { pixels: &mut bits, width: size, height: size };
    let triangles = Vec::from_iter(triangles.iter().map(moved));
    crate::draw_triangles::draw_triangles(&mut screen, &triangles, |_, it| it.depth.to_bits());
    bits.into_iter().map(f32::from_bits).collect()
}
