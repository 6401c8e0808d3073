//! Encodes BC6H, for the changed blocks of an HDR original. Only the modes with one line are used.
//!
//! A block holds two endpoints, and a 4-bit index for each texel. Its numbers are the bits of
//! 16-bit floats, scaled to use all 16 bits. The closer the endpoints are to each other, the more
//! bits the first endpoint can have.

use std::array::from_fn;

use half::f16;

/// The code of each mode, and the bits per channel of its first endpoint. Both endpoints together
/// have 20.
const MODES: [(u128, u32); 4] = [(0b01111, 16), (0b01011, 12), (0b00111, 11), (0b00011, 10)];
/// The distance of each index from the first endpoint, in 64ths.
const WEIGHTS: [i64; 16] = [0, 4, 9, 13, 17, 21, 26, 30, 34, 38, 43, 47, 51, 55, 60, 64];

type Point = [i64; 3];

/// Encodes at most four rows of `texels` as blocks in `out`.
pub fn encode(texels: &[[f32; 4]], width: usize, signed: bool, out: &mut [u8]) {
    let last_row = texels.len() / width - 1;
    for (left, out) in (0..).step_by(4).zip(out.as_chunks_mut().0) {
        let points = from_fn(|at| {
            let texel = texels[(at / 4).min(last_row) * width + (left + at % 4).min(width - 1)];
            from_fn(|channel| to_integer(texel[channel], signed))
        });
        *out = block(points).to_le_bytes();
    }
}

/// The decoder's last step multiplies by 31/32 or 31/64 to get a float's bits. This is the inverse.
fn to_integer(value: f32, signed: bool) -> i64 {
    let least = if signed { f16::MIN.to_f32() } else { 0.0 };
    let value = if value.is_nan() { 0.0 } else { value.clamp(least, f16::MAX.to_f32()) };
    let half = u64::from(f16::from_f32(value.abs()).to_bits());
    let size = (half * if signed { 32 } else { 64 }).div_ceil(31) as i64;
    if value < 0.0 { -size } else { size }
}

fn distance(first: Point, second: Point) -> i64 {
    (0..3).map(|channel| (first[channel] - second[channel]).pow(2)).sum()
}

fn block(points: [Point; 16]) -> u128 {
    let pairs = points.iter().flat_map(|&first| points.map(|second| [first, second]));
    let mut ends = pairs.max_by_key(|&[first, second]| distance(first, second)).expect("16 points");
    // The first texel's index has only three bits, so it must be near the first endpoint.
    ends.sort_by_key(|&end| distance(end, points[0]));

    let quantized = |bits: u32| ends.map(|end| end.map(|it| it / (1 << (16 - bits))));
    // Except in the last mode, the second endpoint is stored as its difference from the first.
    let fits = |&(_, bits): &(u128, u32)| {
        let [first, second] = quantized(bits);
        (0..3).all(|channel| (second[channel] - first[channel]).abs() < 1 << (19 - bits))
    };
    let (code, bits) = MODES.into_iter().find(fits).unwrap_or(MODES[3]);
    let [first, second] = quantized(bits);

    let (mut block, mut length) = (code, 5);
    let mut put = |value: i64, bits: u32| {
        block |= (value as u128 & ((1 << bits) - 1)) << length;
        length += bits;
    };
    first.iter().for_each(|&value| put(value, 10));
    for (first, second) in first.into_iter().zip(second) {
        put(if bits == 10 { second } else { second - first }, 20 - bits);
        (10..bits).rev().for_each(|bit| put(first >> bit, 1));
    }
    let step = 1 << (16 - bits);
    let [first, second] =
        [first, second].map(|end| end.map(|it| it * step + it.signum() * step / 2));
    let palette = WEIGHTS.map(|it| from_fn(|c| (first[c] * (64 - it) + second[c] * it + 32) >> 6));
    for (at, point) in points.into_iter().enumerate() {
        let bits = if at == 0 { 3 } else { 4 };
        let index = (0..1 << bits).min_by_key(|&index| distance(palette[index], point));
        put(index.expect("several indices") as i64, bits);
    }
    block
}
