//! Encodes BC1 to BC3 at `--quality fast`. Each line is fitted only once.

use super::lanes::{LANES, Lanes, Plane, from_fn, integers, round};
use super::line::{LineFit, LowBit};

/// Encodes two 5:6:5 colours and sixteen indices. With `has_alpha`, an alpha below 128 becomes
/// transparent.
pub fn colors([red, green, blue, alpha]: &[Plane; 4], has_alpha: bool) -> [u64; LANES] {
    let threshold = Lanes::splat(if has_alpha { 128.0 } else { 0.0 });
    let members = from_fn(|texel| alpha[texel].simd_ge(threshold) & Lanes::ONE);
    let is_opaque = members.into_iter().fold(Lanes::ONE, Lanes::fast_min).simd_eq(Lanes::ONE);
    let steps = is_opaque.select(Lanes::splat(3.0), Lanes::splat(2.0));
    let (planes, low_bit) = ([red, green, blue], LowBit::None);
    let line =
        LineFit { planes, members: &members, bits: [5, 6, 5], low_bit, steps, has_alpha: false }
            .first_guess();

    // If the larger colour is first, the block has four colours. Otherwise it has three colours and
    // "transparent".
    let [a, b] = line.codes.map(|[red, green, blue]| red * 2048.0 + green * 32.0 + blue);
    let swap = is_opaque.select(a.simd_lt(b), a.simd_gt(b));
    let (first, last) = (integers(swap.select(b, a)), integers(swap.select(a, b)));
    let indices = pack(2, |texel| {
        let index = swap.select(steps - line.indices[texel], line.indices[texel]);
        let stored = a.simd_ne(b) & ends_first(index, steps);
        members[texel].simd_eq(Lanes::ONE).select(stored, Lanes::splat(3.0))
    });
    from_fn(|lane| u64::from(first[lane] | last[lane] << 16) | indices[lane] << 32)
}

/// Encodes one channel as its greatest value, its least value and sixteen indices.
pub fn channel(plane: &Plane) -> [u64; LANES] {
    let most = plane.iter().copied().fold(plane[0], Lanes::fast_max);
    let least = plane.iter().copied().fold(plane[0], Lanes::fast_min);
    let steps = Lanes::splat(7.0);
    let scale = steps / (most - least).fast_max(Lanes::ONE);
    let indices = pack(3, |texel| ends_first(round((most - plane[texel]) * scale), steps));
    let ends = integers(most + least * 256.0);
    from_fn(|lane| u64::from(ends[lane]) | indices[lane] << 16)
}

/// Encodes one channel as sixteen values of four bits.
pub fn nibbles(plane: &Plane) -> [u64; LANES] {
    let add = |all: [u64; LANES], &value: &Lanes| {
        let nibbles = integers(round(value / 17.0));
        from_fn(|lane| all[lane] << 4 | u64::from(nibbles[lane]))
    };
    plane.iter().rfold([0; LANES], add)
}

/// In these formats, the indices 0 and 1 are the endpoints, and higher indices lie between them.
#[inline(always)]
fn ends_first(index: Lanes, steps: Lanes) -> Lanes {
    index.simd_eq(steps).select(Lanes::ONE, index + index.fast_min(Lanes::ONE))
}

/// Packs sixteen indices of `bits` each, starting at the lowest bit. A float holds eight indices.
#[inline(always)]
fn pack(bits: u32, index: impl Fn(usize) -> Lanes) -> [u64; LANES] {
    let add = |all: Lanes, texel| all * (1 << bits) as f32 + index(texel);
    let [low, high] = [0..8, 8..16].map(|texels| integers(texels.rfold(Lanes::ZERO, add)));
    from_fn(|lane| u64::from(low[lane]) | u64::from(high[lane]) << (8 * bits))
}
