//! What the readers of both formats make from a file.

use std::sync::Arc;

use glam::{Mat4, Vec3};

use super::animation::Animation;
use super::pose::NodeTree;
use crate::color::Color;
use crate::error::Error;
use crate::three_d::material::Material;
use crate::three_d::mesh::Mesh;

/// Everything in a model except for the materials, which a game can replace.
pub struct Contents {
    pub tree: Arc<NodeTree>,
    pub instances: Vec<Instance>,
    pub skins: Vec<Vec<Joint>>,
    pub animations: Vec<Animation>,
    pub warnings: Vec<Error>,
}

/// A mesh that a node shows. The numbers are indices into the lists of the model.
pub struct Instance {
    pub mesh: Mesh,
    pub material: usize,
    pub node: usize,
    pub skin: Option<usize>,
}

pub struct Joint {
    pub node: usize,
    /// This undoes the transform that the node had when the skin was attached.
    pub inverse_bind: Mat4,
}

pub struct NamedMaterial {
    pub name: String,
    pub material: Material,
}

/// Converts a colour whose numbers measure light to sRGB, which screens and pictures use. Without
/// this conversion, the colour would be too dark.
pub fn from_linear([red, green, blue, alpha]: [f32; 4]) -> Color {
    let encode = |light: f32| match light <= 0.003_130_8 {
        true => light * 12.92,
        false => 1.055 * libm::powf(light, 1.0 / 2.4) - 0.055,
    };
    from_srgb(Vec3::new(red, green, blue).map(encode).extend(alpha).to_array())
}

/// Rounds red, green, blue and alpha, which each go from 0 to 1.
pub fn from_srgb(channels: [f32; 4]) -> Color {
    let [red, green, blue, alpha] = channels.map(|channel| (channel * 255.0 + 0.5) as u8);
    Color::argb(alpha, red, green, blue)
}

/// Returns triangles that share no vertices. Such triangles get flat normals.
pub fn separate_triangles(count: usize) -> Vec<[u32; 3]> {
    (0..count as u32).map(|index| [3 * index, 3 * index + 1, 3 * index + 2]).collect()
}
