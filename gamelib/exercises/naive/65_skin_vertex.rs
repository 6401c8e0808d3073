use crate::apply_matrix::apply_matrix;
use crate::types_3d::*;

pub fn skin_vertex(vertex: Vec4, influences: &[Influence], bones: &[Bone]) -> Vec4 {
    let mut sum = vec4(0.0, 0.0, 0.0, 0.0);
    for influence in influences {
        let bone = bones[influence.bone];
        sum += apply_matrix(bone.to_model, vertex) * influence.weight;
    }
    sum
}
