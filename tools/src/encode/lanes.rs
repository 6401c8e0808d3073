//! The encoders work on four blocks at a time with SIMD vectors. Each lane of a vector belongs to
//! one block, so the code reads like code for one block, and never adds lanes together.

pub type Lanes = wide::f32x4;
pub const LANES: usize = 4;

/// One number for each of the 16 texels of each block.
pub type Plane = [Lanes; 16];

/// Splits four rows of texels, `LANES` blocks wide, into planes of red, green, blue and alpha.
pub fn planes(rows: [&[[u8; 4]; 4 * LANES]; 4]) -> [Plane; 4] {
    let mut planes = [[Lanes::ZERO; 16]; 4];
    for texel in 0..16 {
        let of_block = |block: usize| i32::from_le_bytes(rows[texel / 4][4 * block + texel % 4]);
        let colors = wide::i32x4::from(from_fn::<_, LANES>(of_block));
        for (plane, shift) in planes.iter_mut().zip([0_i32, 8, 16, 24]) {
            plane[texel] = ((colors >> shift) & wide::i32x4::splat(255)).round_float();
        }
    }
    planes
}

/// Works like `std::array::from_fn`. That function is not always inlined, which halves our speed.
#[inline(always)]
pub fn from_fn<T: Copy, const N: usize>(item: impl Fn(usize) -> T) -> [T; N] {
    let mut items = [item(0); N];
    for (index, place) in items.iter_mut().enumerate().skip(1) {
        *place = item(index);
    }
    items
}

#[inline(always)]
pub fn sum<const N: usize>(term: impl Fn(usize) -> Lanes) -> Lanes {
    let mut total = term(0);
    for index in 1..N {
        total += term(index);
    }
    total
}

/// Rounds to the nearest integer. SSE2 has no instruction for this, so we add a number so large
/// that the float has no bits left for the fraction.
#[inline(always)]
pub fn round(value: Lanes) -> Lanes {
    const NO_FRACTION: f32 = (3 << 22) as f32;
    (value + NO_FRACTION) - NO_FRACTION
}

#[inline(always)]
pub fn clamp(value: Lanes, largest: Lanes) -> Lanes {
    value.fast_max(Lanes::ZERO).fast_min(largest)
}

/// Converts each lane to an integer.
#[inline(always)]
pub fn integers(value: Lanes) -> [u32; LANES] {
    value.fast_trunc_int().to_array().map(i32::cast_unsigned)
}
