//! The exercises of chapters 24 to 37, in which the learner writes a 3D renderer.
//!
//! The expected matrices come from the crate `glam`, and the expected triangles from `ray_tracer`.

pub mod animation;
pub mod camera;
pub mod clipping;
pub mod fixtures;
pub mod highlights;
pub mod light;
pub mod matrices;
pub mod models;
pub mod normal_maps;
pub mod pipeline;
mod ray_tracer;
pub mod shadows;
mod sketch;
pub mod textures;
pub mod tiles;
