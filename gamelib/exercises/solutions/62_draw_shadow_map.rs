use crate::apply_matrix::apply_matrix;
use crate::rasterize::rasterize;
use crate::types_3d::*;

pub fn draw_shadow_map(triangles: &[[Vec3; 3]], to_map: Mat4, size: i32) -> Vec<f32> {
    let area = Rect { x: 0, y: 0, width: size, height: size };
    let mut depths = vec![0.0_f32; (size * size) as usize];
    for triangle in triangles {
        let corners = triangle.map(|position| apply_matrix(to_map, position.with_w(1.0)));
        for fragment in rasterize(corners, area) {
            let nearest = &mut depths[(fragment.y * size + fragment.x) as usize];
            *nearest = nearest.max(fragment.depth);
        }
    }
    depths
}
