//! The matrices that take one mesh from its own coordinates to the world and to the screen.

use glam::{Mat3, Mat4, Vec3, Vec4};

use super::mesh::{Bounds, normal_matrix};
use crate::math::Vec2;

#[derive(Clone, Copy)]
pub struct Placement {
    pub to_world: Mat4,
    pub to_clip: Mat4,
    pub normal_to_world: Mat3,
    /// A mirror makes counter-clockwise triangles clockwise, so we must swap two of their corners.
    pub is_mirrored: bool,
}

impl Placement {
    pub fn new(to_world: Mat4, world_to_clip: &Mat4) -> Self {
        Self {
            to_world,
            to_clip: *world_to_clip * to_world,
            normal_to_world: normal_matrix(&to_world),
            is_mirrored: Mat3::from_mat4(to_world).determinant() < 0.0,
        }
    }

    /// Returns `true` if the whole box is surely nearer to `eye` than `distance`.
    pub fn is_within(&self, bounds: Bounds, eye: Vec3, distance: f32) -> bool {
        let half = Mat3::from_mat4(self.to_world).abs() * bounds.size() * 0.5;
        self.to_world.transform_point3(bounds.center()).distance(eye) + half.length() < distance
    }

    /// Returns `true` if the camera cannot see any point of the box.
    pub fn is_outside_view(&self, bounds: Bounds, screen: Vec2) -> bool {
        let (matrix, half) = (&self.to_clip, bounds.size() * 0.5);
        let center = *matrix * bounds.center().extend(1.0);
        let axes = [matrix.x_axis * half.x, matrix.y_axis * half.y, matrix.z_axis * half.z];
        // For each plane, find the corner of the box that is farthest inside.
        let mut best = plane_distances(center, screen, 1.0);
        for axis in axes {
            for (best, change) in best.iter_mut().zip(plane_distances(axis, screen, 1.0)) {
                *best += change.abs();
            }
        }
        best.iter().any(|&distance| distance < 0.0)
    }
}

/// The camera sees the space between six planes: near, far, left, right, top and bottom. This
/// returns a number for each plane, which is negative if the point is outside that plane.
///
/// The four planes at the sides lie `margin` pixels outside the screen.
#[inline]
pub fn plane_distances(clip: Vec4, screen: Vec2, margin: f32) -> [f32; 6] {
    let Vec4 { x, y, z, w } = clip;
    [
        w - z,
        z,
        x + w * margin,
        w * (screen.x + margin) - x,
        y + w * margin,
        w * (screen.y + margin) - y,
    ]
}
