//! Draws 3D scenes. This module needs the feature `3d`.
//!
//! ```
//! use gamelib::three_d::{Camera3d, Mat4, Material, Mesh, Scene3d, Vec3, vec3};
//! use gamelib::{Color, Image};
//!
//! let mut scene = Scene3d::new();
//! scene.add_mesh(&Mesh::ball(1.0, 32), &Material::new(Color::RED), Mat4::IDENTITY);
//! let camera = Camera3d::look_at(vec3(0.0, 2.0, 4.0), Vec3::ZERO);
//! let mut picture = Image::new(320, 240);
//! picture.canvas().draw_scene(&scene, &camera);
//! ```
//!
//! The axes are those of glTF: +X is right, +Y is up, and +Z points toward you.
//!
//! To study the renderer, read these parts in this order:
//!
//! 1. `scene.rs` collects the game's meshes and lights.
//! 2. `view.rs` looks at the scene through a camera, and lists the meshes to draw.
//! 3. `plain/` draws that list with simple loops.
//! 4. `fast/` draws exactly the same pixels with vectors and threads.

mod camera;
mod canvas;
mod fast;
mod lights;
mod material;
mod mesh;
mod model;
mod pixel;
mod placement;
mod plain;
mod scene;
mod sky;
#[cfg(test)]
mod tests;
mod texture;
mod trace;
mod view;

pub use camera::{Camera3d, Ray};
pub use fast::thread_count;
pub use glam::{self, Mat3, Mat4, Quat, Vec3, Vec4, vec3};
pub use lights::{PointLight, Shadows};
pub use material::Material;
pub use mesh::{Bounds, Mesh, Vertex};
pub use model::{Animation, Model, Node, Pose};
pub use pixel::Pixel;
pub use scene::{Billboard, Scene3d};
pub use sky::Sky;
pub use texture::{Mipmap, Wrap};
