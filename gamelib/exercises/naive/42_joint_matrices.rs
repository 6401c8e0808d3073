use crate::multiply_matrices::multiply_matrices;
use crate::pose_matrix::pose_matrix;
use crate::types_3d::*;

pub fn joint_matrices(joints: &[Joint]) -> Vec<Mat4> {
    let mut matrices: Vec<Mat4> = Vec::new();
    for joint in joints {
        let own = pose_matrix(joint.pose);
        matrices.push(match joint.parent {
            Some(parent) => multiply_matrices(pose_matrix(joints[parent].pose), own),
            None => own,
        });
    }
    matrices
}
