use crate::multiply_matrices::multiply_matrices;
use crate::pose_matrix::pose_matrix;
use crate::types_3d::*;

pub fn joint_matrices(joints: &[Joint]) -> Vec<Mat4> {
    fn chain(joints: &[Joint], index: usize) -> Mat4 {
        let above = joints[index].parent.map_or(IDENTITY, |parent| chain(joints, parent));
        multiply_matrices(above, pose_matrix(joints[index].pose))
    }
    (0..joints.len()).map(|index| chain(joints, index)).collect()
}
