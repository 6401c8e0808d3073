//! The solid parts of a 3D world.

use std::fmt;
use std::sync::Arc;

use glam::{Mat4, Vec3};

use super::box_tree::{BoxTree, Path};
use super::geometry::{self, Contact, Segment};
use crate::three_d::{Mesh, Model, Ray};

/// The triangles that rays, cameras and [capsules](super::Capsule) cannot pass. Both sides of a
/// triangle are solid. Make it once, when the level starts. Cloning is cheap.
///
/// ```
/// use gamelib::kit::CollisionMesh;
/// use gamelib::three_d::{Mat4, Mesh, Ray, Vec3, vec3};
/// let walls = CollisionMesh::from_meshes([(&Mesh::plane(10.0, 10.0), Mat4::IDENTITY)]);
/// let down = Ray { origin: vec3(1.0, 3.0, 2.0), direction: Vec3::NEG_Y };
/// assert_eq!(walls.cast_ray(down, 100.0).unwrap().point, vec3(1.0, 0.0, 2.0));
/// ```
#[derive(Clone, Default)]
pub struct CollisionMesh(Arc<BoxTree>);

/// The point where a ray meets a [`CollisionMesh`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct RayHit {
    /// The distance from the origin of the ray.
    pub distance: f32,
    /// The position in the world.
    pub point: Vec3,
    /// The direction that points straight out of the surface, on the side of the ray's origin.
    pub normal: Vec3,
}

impl CollisionMesh {
    /// Takes the three corners of each triangle. It leaves out the triangles that have no area.
    pub fn new(triangles: impl IntoIterator<Item = [Vec3; 3]>) -> Self {
        let has_area = |&triangle: &[Vec3; 3]| geometry::normal_of(triangle) != Vec3::ZERO;
        Self(Arc::new(BoxTree::new(&mut Vec::from_iter(triangles.into_iter().filter(has_area)))))
    }

    /// Takes meshes, each with the transform that you use to draw it.
    pub fn from_meshes<'a>(meshes: impl IntoIterator<Item = (&'a Mesh, Mat4)>) -> Self {
        Self::new(meshes.into_iter().flat_map(|(mesh, transform)| {
            let corner =
                move |at: u32| transform.transform_point3(mesh.vertices()[at as usize].position);
            mesh.triangles().iter().map(move |triangle| triangle.map(corner))
        }))
    }

    /// Takes all the meshes of a model in its rest pose.
    pub fn from_model(model: &Model) -> Self {
        let meshes = model.meshes(&model.rest_pose());
        Self::from_meshes(meshes.iter().map(|(mesh, _, transform)| (mesh, *transform)))
    }

    /// Returns the first point at which the ray meets a triangle, within `max_distance`.
    pub fn cast_ray(&self, ray: Ray, max_distance: f32) -> Option<RayHit> {
        let (start, motion) = (ray.origin, ray.direction.try_normalize()?);
        let mut path = Path { start, motion, half_size: Vec3::ZERO, max_time: max_distance };
        let Contact { time, normal, .. } =
            self.0.first_contact(&mut path, &|it| geometry::cast_ray(start, motion, it))?;
        Some(RayHit { distance: time, point: start + motion * time, normal })
    }

    /// Returns the first point at which the straight line between two points meets a triangle. Use
    /// it for a bullet, or to find out whether one character can see another.
    pub fn cast_line(&self, from: Vec3, to: Vec3) -> Option<RayHit> {
        self.cast_ray(Ray { origin: from, direction: to - from }, from.distance(to))
    }

    /// Finds the first touch of a moving capsule. The capsule is all points within `radius` of `axis`.
    pub(super) fn sweep(&self, axis: Segment, radius: f32, motion: Vec3) -> Option<Contact> {
        let (start, half_size) =
            (axis[0].midpoint(axis[1]), (axis[1] - axis[0]).abs() / 2.0 + radius);
        let mut path = Path { start, motion, half_size, max_time: 1.0 };
        self.0.first_contact(&mut path, &|it| geometry::sweep(axis, radius, motion, it))
    }
}

impl fmt::Debug for CollisionMesh {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("collision mesh")
    }
}
