use crate::apply_matrix::apply_matrix;
use crate::types_3d::*;

pub fn skin_vertex(vertex: Vec4, influences: &[Influence], bones: &[Bone]) -> Vec4 {
    let mut mixed = [[0.0; 4]; 4];
    for &Influence { bone, weight } in influences {
        let both = crate::multiply_matrices::multiply_matrices(
            bones[bone].to_model,
            bones[bone].from_rest,
        );
        (0..16).for_each(|i| mixed[i / 4][i % 4] += weight * both[i / 4][i % 4]);
    }
    apply_matrix(mixed, vertex)
}
