//! How an animation moves the vertices of a mesh.
//!
//! A *morph target* is another shape of the same mesh, such as a smile. A *skin* attaches each
//! vertex to at most four *joints*, such as an elbow. The morph targets are applied first.

use std::sync::Arc;

use glam::{Mat3, Mat4, Vec3};

/// The data of a mesh that only animations need. Each list has one item for each vertex.
#[derive(Clone, Default)]
pub struct Rig {
    /// This is empty if the mesh has no skin.
    pub skin: Vec<Influence>,
    pub morph_targets: Vec<Vec<MorphOffset>>,
}

/// The joints that move one vertex, with the strongest first. The weights add up to 1.
#[derive(Clone, Copy)]
pub struct Influence {
    pub joints: [u16; 4],
    pub weights: [f32; 4],
}

/// How far a morph target moves one vertex and its normal.
#[derive(Clone, Copy, Default)]
pub struct MorphOffset {
    pub position: Vec3,
    pub normal: Vec3,
}

/// The state of a mesh's animation at one moment.
#[derive(Clone, Default)]
pub struct Deformation {
    /// How each joint has moved since the skin was attached. This is empty without a skin.
    pub joints: Arc<[Mat4]>,
    /// How much of each morph target is used.
    pub morph_weights: Vec<f32>,
}

impl Rig {
    /// Returns the new position and the new normal of the vertex with this index.
    #[inline]
    pub fn deform(
        &self,
        index: usize,
        mut position: Vec3,
        mut normal: Vec3,
        deformation: &Deformation,
    ) -> (Vec3, Vec3) {
        for (target, &weight) in self.morph_targets.iter().zip(&deformation.morph_weights) {
            if weight != 0.0 {
                position += target[index].position * weight;
                normal += target[index].normal * weight;
            }
        }
        let Some(influence) = self.skin.get(index).filter(|_| !deformation.joints.is_empty())
        else {
            return (position, normal);
        };
        let mut average = Mat4::ZERO;
        for (joint, weight) in influence.joints.into_iter().zip(influence.weights) {
            if weight != 0.0
                && let Some(matrix) = deformation.joints.get(usize::from(joint))
            {
                average += *matrix * weight;
            }
        }
        ((average * position.extend(1.0)).truncate(), normal_matrix(&average) * normal)
    }
}

/// Whether the transform turns a shape into its mirror image.
pub fn is_mirrored(transform: &Mat4) -> bool {
    Mat3::from_mat4(*transform).determinant() < 0.0
}

/// Returns the matrix that turns the normals when `transform` moves the positions.
///
/// The transform itself would be wrong for an uneven scale. If you make a hill lower, its normals
/// must point more upward, and not less. The right matrix is the transpose of the inverse. These
/// cross products give that matrix, apart from its size, and they also work for a flat transform.
#[inline]
pub fn normal_matrix(transform: &Mat4) -> Mat3 {
    let Mat3 { x_axis: x, y_axis: y, z_axis: z } = Mat3::from_mat4(*transform);
    let matrix = Mat3::from_cols(y.cross(z), z.cross(x), x.cross(y));
    let is_mirrored = x.dot(matrix.x_axis) < 0.0;
    if is_mirrored { -matrix } else { matrix }
}
