//! Stage 6: reads the texels and finds the base colours, as `plain/texture.rs` does.

use glam::Vec4;

use super::fragments::{Fragment, Rgba};
use super::lanes::{Floats, Ints, Vec3s, with_vectors};
use crate::raster::{Filter, FloatVector};
use crate::three_d::material::Material;
use crate::three_d::plain::{WEIGHT_BITS, channels};
use crate::three_d::texture::{Level, MipChain, Wrap};

const STEPS: i32 = 1 << WEIGHT_BITS;

/// The channels of the base colour that a batch needs.
pub type Channels = u8;
pub const RGB: Channels = 1;
pub const ALPHA: Channels = 2;
pub const RGBA: Channels = RGB | ALPHA;

#[inline(never)]
pub fn find_base_colors<V: FloatVector, const CHANNELS: Channels>(
    fragments: &mut [Fragment<V>],
    material: &Material,
    has_vertex_colors: bool,
) {
    let tint = channels(material.color) / 255.0;
    match material.mip_chain() {
        Some((chain, Filter::Nearest)) => with_vectors!(V, {
            find_nearest(fragments, chain);
            for fragment in &mut *fragments {
                let texel = Rgba::unpack(fragment.texel_index.0.read_texels(&chain.texels));
                set_color::<V, CHANNELS>(fragment, texel, tint);
            }
        }),
        Some((chain, Filter::Bilinear)) => with_vectors!(V, {
            find_four_nearest(fragments, chain);
            let tint = tint / (STEPS * STEPS) as f32;
            for fragment in &mut *fragments {
                let sums = weighted_sums(fragment, &chain.texels);
                set_color::<V, CHANNELS>(fragment, sums, tint);
            }
        }),
        None => with_vectors!(V, {
            for fragment in &mut *fragments {
                set_color::<V, CHANNELS>(fragment, Rgba::unpack(V::splat(!0)), tint);
            }
        }),
    }
    if has_vertex_colors {
        with_vectors!(V, {
            for Fragment { color, vertex_color, .. } in fragments {
                color.rgb = color.rgb * (vertex_color.rgb * Floats::from(1.0 / 255.0));
                color.alpha = color.alpha * (vertex_color.alpha * (1.0 / 255.0));
            }
        });
    }
}

#[inline(always)]
fn set_color<V: FloatVector, const CHANNELS: Channels>(
    fragment: &mut Fragment<V>,
    texel: Rgba<V>,
    tint: Vec4,
) {
    if CHANNELS & RGB != 0 {
        fragment.color.rgb = texel.rgb * tint.truncate();
    }
    if CHANNELS & ALPHA != 0 {
        fragment.color.alpha = texel.alpha * tint.w;
    }
}

/// A position in a mip level, in texels, together with the layout of that level.
struct Position<V> {
    x: Floats<V>,
    y: Floats<V>,
    stride: Ints<V>,
    start: Ints<V>,
}

#[inline(always)]
fn position<V: FloatVector>(fragment: &Fragment<V>, chain: &MipChain) -> Position<V> {
    let numbers = fragment.mip_level.to_array();
    let record = |lane: usize| {
        let Level { width, height, stride, start } = chain.levels[numbers[lane] as usize];
        [width.to_bits(), height.to_bits(), stride, start]
    };
    let [width, height, stride, start] = if fragment.mip_level.is_equal(numbers[0].into()) {
        let [width, height, stride, start] = record(0);
        [V::splat(width), V::splat(height), V::splat(stride), V::splat(start)]
    } else {
        V::read_records(record)
    };
    Position {
        x: wrap(fragment.uv.x, chain.wrap[0]) * Floats(width),
        y: wrap(fragment.uv.y, chain.wrap[1]) * Floats(height),
        stride: Ints(stride),
        start: Ints(start),
    }
}

#[inline(always)]
fn wrap<V: FloatVector>(coordinate: Floats<V>, mode: Wrap) -> Floats<V> {
    let half = coordinate * 0.5;
    match mode {
        Wrap::Repeat => (coordinate - coordinate.floor()).max(0.0),
        Wrap::Clamp => coordinate.limit(0.0, 1.0),
        Wrap::Mirror => ((half - half.floor()) * 2.0 - 1.0).abs().one_minus().max(0.0),
    }
}

#[inline(always)]
fn find_nearest<V: FloatVector>(fragments: &mut [Fragment<V>], chain: &MipChain) {
    for fragment in fragments {
        let Position { x, y, stride, start } = position(fragment, chain);
        fragment.texel_index = start + (y.to_ints() + 1) * stride + x.to_ints() + 1;
    }
}

#[inline(always)]
fn find_four_nearest<V: FloatVector>(fragments: &mut [Fragment<V>], chain: &MipChain) {
    for fragment in fragments {
        let Position { x, y, stride, start } = position(fragment, chain);
        let x = (x * STEPS as f32).to_ints() + STEPS / 2;
        let y = (y * STEPS as f32).to_ints() + STEPS / 2;
        fragment.texel_index = start + (y >> WEIGHT_BITS) * stride + (x >> WEIGHT_BITS);
        fragment.lower_texel_index = fragment.texel_index + stride;

        // The low half of a lane has the share of the left texel, and the high half of the right.
        let (right, lower) = (x & (STEPS - 1), y & (STEPS - 1));
        let across = (right << 16) - right + STEPS;
        let lower = Ints(across.0.mul_halves((lower << 16 | lower).0));
        fragment.texel_shares = [(across << WEIGHT_BITS) - lower, lower];
    }
}

/// Returns each channel of the four texels, multiplied by their shares and added.
#[inline(always)]
fn weighted_sums<V: FloatVector>(fragment: &Fragment<V>, texels: &[u32]) -> Rgba<V> {
    let (upper_alpha_red, upper_green_blue) = fragment.texel_index.0.read_texel_pairs(texels);
    let (lower_alpha_red, lower_green_blue) = fragment.lower_texel_index.0.read_texel_pairs(texels);
    let [alpha, red] = sums([upper_alpha_red, lower_alpha_red], fragment.texel_shares);
    let [green, blue] = sums([upper_green_blue, lower_green_blue], fragment.texel_shares);
    Rgba { rgb: Vec3s { x: red, y: green, z: blue }, alpha }
}

/// Each half of a lane holds two channels of one texel. This returns the sum for each channel.
#[inline(always)]
fn sums<V: FloatVector>([upper, lower]: [V; 2], shares: [Ints<V>; 2]) -> [Floats<V>; 2] {
    let (low_bytes, [Ints(upper_shares), Ints(lower_shares)]) = (V::splat(0x00FF_00FF), shares);
    let high = upper.high_bytes().dot_halves(upper_shares);
    let high = high.add(lower.high_bytes().dot_halves(lower_shares));
    let low = upper.and(low_bytes).dot_halves(upper_shares);
    let low = low.add(lower.and(low_bytes).dot_halves(lower_shares));
    [Ints(high).to_floats(), Ints(low).to_floats()]
}
