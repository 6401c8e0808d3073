//! The data that the stages of a tile pass to each other.

use super::bins::{BinnedTriangle, Bins};
use super::lanes::{Floats, Ints, Vec2s, Vec3s};
use super::vertices::Corner;
use crate::raster::FloatVector;
use crate::three_d::texture::MipChain;

/// One of the triangles of the tile. Its index in the tile's list is called its *id*.
#[derive(Clone, Copy)]
pub struct TileTriangle<'a> {
    pub corners: [&'a Corner; 3],
    pub binned: &'a BinnedTriangle,
    pub bins: &'a Bins,
}

/// The values that the pixels of a material need.
#[derive(Clone, Copy)]
pub struct Needs<'a> {
    pub texture: Option<&'a MipChain>,
    pub vertex_colors: bool,
    /// The position in the world.
    pub world: bool,
    /// Fog needs the position, but not the normal.
    pub normal: bool,
}

/// Some pixels of one block that have the same material, on their way through the stages.
///
/// Each stage handles a batch of fragments before the next stage starts. The CPU can work on
/// several rounds of a short loop at once, so this is faster than one long loop.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub struct Fragment<V> {
    pub block: usize,
    /// The mask of the pixels that belong to the fragment.
    pub is_covered: Ints<V>,
    /// The triangle of each pixel. The other lanes have any triangle of the same run.
    pub ids: Ints<V>,
    pub depth: Ints<V>,

    pub uv: Vec2s<V>,
    pub mip_level: Ints<V>,
    pub sun_facing: Floats<V>,
    /// The left texel in the upper row and in the lower row, and the shares of each row's texels.
    pub texel_indices: [Ints<V>; 2],
    pub texel_shares: [Ints<V>; 2],
    pub color: Rgba<V>,

    // Simple materials do not use these. They come last, so they stay out of the CPU's cache.
    pub vertex_color: Rgba<V>,
    pub normal: Vec3s<V>,
    pub position: Vec3s<V>,
    pub sun_visibility: Floats<V>,
    pub diffuse: Vec3s<V>,
    pub added: Vec3s<V>,
}

/// Red, green, blue and alpha, each from 0 to 255.
#[derive(Clone, Copy)]
pub struct Rgba<V> {
    pub rgb: Vec3s<V>,
    pub alpha: Floats<V>,
}

impl<V: FloatVector> Rgba<V> {
    #[inline(always)]
    pub fn unpack(colors: V) -> Self {
        let colors = Ints(colors);
        let (x, y, z) = (colors >> 16 & 255, colors >> 8 & 255, colors & 255);
        let rgb = Vec3s { x: x.to_floats(), y: y.to_floats(), z: z.to_floats() };
        Self { rgb, alpha: (colors >> 24 & 255).to_floats() }
    }
}

/// Rounds one channel of a colour to a whole number from 0 to 255.
#[inline(always)]
pub fn round<V: FloatVector>(channel: Floats<V>) -> Ints<V> {
    (channel + 0.5).limit(0.0, 255.0).to_ints()
}

/// Joins the channels to colours of the form `0xAARRGGBB`.
#[inline(always)]
pub fn pack<V: FloatVector>(rgb: Vec3s<V>, alpha: Ints<V>) -> Ints<V> {
    alpha << 24 | round(rgb.x) << 16 | round(rgb.y) << 8 | round(rgb.z)
}

impl<V: FloatVector> Fragment<V> {
    #[inline(always)]
    pub fn empty() -> Self {
        let (ints, floats) = (Ints::from(0), Floats::from(0.0));
        let (vector, color) = (Vec3s::from(floats), Rgba::unpack(ints.0));
        Self {
            block: 0,
            is_covered: ints,
            ids: ints,
            depth: ints,
            uv: Vec2s { x: floats, y: floats },
            mip_level: ints,
            sun_facing: floats,
            vertex_color: color,
            normal: vector,
            position: vector,
            texel_indices: [ints; 2],
            texel_shares: [ints; 2],
            color,
            sun_visibility: floats,
            diffuse: vector,
            added: vector,
        }
    }
}
