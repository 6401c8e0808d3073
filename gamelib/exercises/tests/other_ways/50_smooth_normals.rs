use crate::types_3d::*;

pub fn smooth_normals(mesh: &Mesh) -> Vec<Vec3> {
    let normal = |index: usize| {
        let around = mesh.triangles.iter().filter(|triangle| triangle.contains(&index));
        let corners = around.map(|triangle| triangle.map(|it| mesh.positions[it]));
        let areas = corners.map(|[a, b, c]| (a.cross(b) + b.cross(c) + c.cross(a)) / 2.0);
        areas.fold(vec3(0.0, 0.0, 0.0), |sum, area| sum + area).normalized()
    };
    (0..mesh.positions.len()).map(normal).collect()
}
