//! The ways to show a model. Most of them replace the lighting with a pixel shader.

use std::str::FromStr;

use gamelib::Color;
use gamelib::three_d::{Material, Model, Pixel, Vec3};
use gamelib::ui::palette::{BLUE, CYAN, GOLD, GREEN, INK, MIST, ORANGE, PAPER, RED, VIOLET};

/// The colours of mip level 0, 1, 2 and so on. The last colour is also used for all later levels.
pub const MIP_COLORS: [Color; 7] = [RED, ORANGE, GOLD, GREEN, CYAN, BLUE, VIOLET];

#[derive(Clone, Copy, PartialEq)]
pub enum View {
    Lit,
    Colors,
    Wireframe,
    Normals,
    Depth,
    Mips,
}

impl View {
    pub const ALL: [Self; 6] =
        [Self::Lit, Self::Colors, Self::Wireframe, Self::Normals, Self::Depth, Self::Mips];

    pub fn name(self) -> &'static str {
        ["lit", "colours", "wireframe", "normals", "depth", "mips"][self as usize]
    }

    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }

    /// Returns a copy of the model whose materials show this view.
    pub fn apply(self, model: &Model) -> Model {
        model.map_materials(|_, material| match self {
            Self::Lit => material,
            Self::Colors => material.unlit(),
            Self::Wireframe => material.shader(wireframe),
            Self::Normals => material.shader(|pixel| color_of(pixel.normal * 0.5 + 0.5, pixel)),
            Self::Depth => material.shader(depth),
            Self::Mips => mip_levels(material),
        })
    }
}

impl FromStr for View {
    type Err = String;
    fn from_str(text: &str) -> Result<Self, String> {
        let view = Self::ALL.into_iter().find(|view| view.name().eq_ignore_ascii_case(text));
        view.ok_or_else(|| format!("choose one of {}", Self::ALL.map(Self::name).join(", ")))
    }
}

/// Makes a colour from three numbers between 0 and 1. A translucent surface stays translucent.
fn color_of(shares: Vec3, pixel: &Pixel) -> Color {
    let [red, green, blue] = shares.to_array().map(|share| (share * 255.0 + 0.5) as u8);
    Color::argb(pixel.color.alpha(), red, green, blue)
}

fn wireframe(pixel: &Pixel) -> Color {
    let surface = pixel.lit(PAPER.with_alpha(pixel.color.alpha()), pixel.normal);
    INK.with_alpha(surface.alpha().max(96)).lerp(surface, pixel.edge_distance() + 0.15)
}

/// The model lies in a ball with a radius of 1 around `(0, 0, 0)`. The nearest point of that ball
/// is white, and its farthest point is black.
fn depth(pixel: &Pixel) -> Color {
    let eye = pixel.position + pixel.to_eye();
    let behind_center = pixel.to_eye().length() - eye.length();
    color_of(Vec3::splat(0.5 - 0.5 * behind_center), pixel)
}

/// A surface without a texture is grey.
fn mip_levels(material: Material) -> Material {
    let texture = material.base_texture().cloned();
    material.shader(move |pixel| {
        let level = texture.as_ref().map(|texture| pixel.mip_level(texture));
        let color = level.map_or(MIST, |level| MIP_COLORS[level.min(MIP_COLORS.len() - 1)]);
        pixel.lit(color.with_alpha(pixel.color.alpha()), pixel.normal)
    })
}
