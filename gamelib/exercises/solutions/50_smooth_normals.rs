use crate::types_3d::*;

pub fn smooth_normals(mesh: &Mesh) -> Vec<Vec3> {
    let mut sums = vec![vec3(0.0, 0.0, 0.0); mesh.positions.len()];
    for triangle in &mesh.triangles {
        let [a, b, c] = triangle.map(|index| mesh.positions[index]);
        let outward = (b - a).cross(c - a);
        for &index in triangle {
            sums[index] += outward;
        }
    }
    sums.into_iter().map(|sum| sum.normalized()).collect()
}
