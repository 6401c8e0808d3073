//! The parts of the kit for 3D games. They need the feature `3d`.

mod box_tree;
mod cameras;
mod capsule;
mod collision_mesh;
mod geometry;
mod heading;
mod particles;
mod resolution;
#[cfg(test)]
mod tests;

pub use cameras::{FirstPersonCamera, FollowCamera, OrbitCamera};
pub use capsule::Capsule;
pub use collision_mesh::{CollisionMesh, RayHit};
pub use heading::Heading;
pub use particles::{Particle3d, Particles3d};
pub use resolution::AutoResolution;
