//! Stage 6: reads the texels and finds the base colours, as `plain/texture.rs` does.

use glam::Vec4;

use super::fragments::{Fragment, Needs, Rgba};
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
    needs: Needs,
) {
    let tint = channels(material.color) / 255.0;
    match needs.texture.zip(material.texture.as_ref().map(|texture| texture.filter)) {
        Some((chain, Filter::Nearest)) => {
            find_texels::<V, false>(fragments, chain);
            with_vectors!(V, {
                let (texels, tint) = (&chain.texels[..], tint);
                for fragment in &mut *fragments {
                    let texel = Rgba::unpack(V::read_texels(&fragment.texel_indices[0].0, texels));
                    set_color::<V, CHANNELS>(fragment, texel, tint);
                }
            })
        }
        Some((chain, Filter::Bilinear)) => {
            find_texels::<V, true>(fragments, chain);
            with_vectors!(V, {
                let (texels, tint) = (&chain.texels[..], tint / (STEPS * STEPS) as f32);
                for fragment in &mut *fragments {
                    let sums = weighted_sums(fragment, texels);
                    set_color::<V, CHANNELS>(fragment, sums, tint);
                }
            })
        }
        None => with_vectors!(V, {
            for fragment in &mut *fragments {
                set_color::<V, CHANNELS>(fragment, Rgba::unpack(V::splat(!0)), tint);
            }
        }),
    }
    if needs.vertex_colors {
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

/// Finds the indices of the texels that each pixel reads.
#[inline(never)]
fn find_texels<V: FloatVector, const IS_BILINEAR: bool>(
    fragments: &mut [Fragment<V>],
    chain: &MipChain,
) {
    with_vectors!(V, {
        // In the first case, the compiler knows the modes, and leaves the tests out of the loop.
        match chain.wrap {
            [Wrap::Repeat, Wrap::Repeat] => {
                find_texels_with::<V, IS_BILINEAR>(fragments, chain, [Wrap::Repeat; 2])
            }
            modes => find_texels_with::<V, IS_BILINEAR>(fragments, chain, modes),
        }
    });
}

#[inline(always)]
fn find_texels_with<V: FloatVector, const IS_BILINEAR: bool>(
    fragments: &mut [Fragment<V>],
    chain: &MipChain,
    [across, down]: [Wrap; 2],
) {
    let (levels, texels) = (&chain.levels[..], chain.texels.as_ptr());
    for fragment in fragments {
        let [width, height, stride, start] = read_levels(&fragment.mip_level, levels);
        let (stride, start) = (Ints(stride), Ints(start));
        let x = wrap(fragment.uv.x, across) * Floats(width);
        let y = wrap(fragment.uv.y, down) * Floats(height);
        let lowest = if IS_BILINEAR {
            let x = (x * STEPS as f32).to_ints() + STEPS / 2;
            let y = (y * STEPS as f32).to_ints() + STEPS / 2;
            let upper = start + (y >> WEIGHT_BITS) * stride + (x >> WEIGHT_BITS);
            fragment.texel_indices = [upper, upper + stride];
            fragment.texel_shares = shares(x & (STEPS - 1), y & (STEPS - 1));
            upper + stride
        } else {
            fragment.texel_indices[0] = start + (y.to_ints() + 1) * stride + x.to_ints() + 1;
            fragment.texel_indices[0]
        };
        V::prefetch(texels.wrapping_add(lowest.to_array()[0] as u32 as usize));
    }
}

/// Returns the four numbers of each lane's [`Level`]. Usually all the lanes have the same level.
#[inline(always)]
fn read_levels<V: FloatVector>(numbers: &Ints<V>, levels: &[Level]) -> [V; 4] {
    let record =
        |level: &Level| [level.width.to_bits(), level.height.to_bits(), level.stride, level.start];
    let first = numbers.to_array()[0];
    if numbers.is_equal(first.into()) {
        let [width, height, stride, start] = record(&levels[first as u32 as usize]);
        return [V::splat(width), V::splat(height), V::splat(stride), V::splat(start)];
    }
    let levels = V::look_up_rows(&numbers.0, levels);
    V::read_records(|lane| record(levels[lane]))
}

/// Returns the shares of the upper texels and of the lower texels. The low half of a lane has the
/// share of the left texel, and the high half has the share of the right texel.
#[inline(always)]
fn shares<V: FloatVector>(right: Ints<V>, lower: Ints<V>) -> [Ints<V>; 2] {
    let across = (right << 16) - right + STEPS;
    let lower = Ints(across.0.mul_halves((lower << 16 | lower).0));
    [(across << WEIGHT_BITS) - lower, lower]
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

/// Returns each channel of the four texels, multiplied by their shares and added.
#[inline(always)]
fn weighted_sums<V: FloatVector>(fragment: &Fragment<V>, texels: &[u32]) -> Rgba<V> {
    let (upper_alpha_red, upper_green_blue) =
        V::read_texel_pairs(&fragment.texel_indices[0].0, texels);
    let (lower_alpha_red, lower_green_blue) =
        V::read_texel_pairs(&fragment.texel_indices[1].0, texels);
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
