//! BC7 can split a block into two or three subsets, and each subset has its own line. Such a split
//! is called a partition. This file lists the partitions, and estimates which ones suit a block.

use super::lanes::{LANES, Lanes, Plane, from_fn, sum};

// The format defines these tables. Each entry has one bit for each texel in the subset, and the
// subset's anchor.
#[rustfmt::skip]
const SECOND_OF_TWO: [(u16, usize); 64] = [
    (0xCCCC, 15), (0x8888, 15), (0xEEEE, 15), (0xECC8, 15), (0xC880, 15), (0xFEEC, 15),
    (0xFEC8, 15), (0xEC80, 15), (0xC800, 15), (0xFFEC, 15), (0xFE80, 15), (0xE800, 15),
    (0xFFE8, 15), (0xFF00, 15), (0xFFF0, 15), (0xF000, 15), (0xF710, 15), (0x008E, 2),
    (0x7100, 8), (0x08CE, 2), (0x008C, 2), (0x7310, 8), (0x3100, 8), (0x8CCE, 15),
    (0x088C, 2), (0x3110, 8), (0x6666, 2), (0x366C, 2), (0x17E8, 8), (0x0FF0, 8),
    (0x718E, 2), (0x399C, 2), (0xAAAA, 15), (0xF0F0, 15), (0x5A5A, 6), (0x33CC, 8),
    (0x3C3C, 2), (0x55AA, 8), (0x9696, 15), (0xA55A, 15), (0x73CE, 2), (0x13C8, 8),
    (0x324C, 2), (0x3BDC, 2), (0x6996, 2), (0xC33C, 15), (0x9966, 15), (0x0660, 6),
    (0x0272, 6), (0x04E4, 2), (0x4E40, 6), (0x2720, 8), (0xC936, 15), (0x936C, 15),
    (0x39C6, 2), (0x639C, 2), (0x9336, 15), (0x9CC6, 15), (0x817E, 15), (0xE718, 15),
    (0xCCF0, 15), (0x0FCC, 2), (0x7744, 2), (0xEE22, 15),
];
#[rustfmt::skip]
const SECOND_OF_THREE: [(u16, usize); 64] = [
    (0x08CC, 3), (0x8CC8, 3), (0xCC80, 15), (0xEC00, 15), (0x3300, 8), (0x00CC, 3),
    (0xFF00, 15), (0xCCCC, 15), (0x0F00, 8), (0x0FF0, 8), (0x00F0, 6), (0x4444, 6),
    (0x6666, 6), (0x2222, 5), (0x136C, 3), (0x008C, 3), (0x36C8, 3), (0x08CE, 3),
    (0x3330, 8), (0xF000, 15), (0x00EE, 3), (0x8888, 3), (0x22C0, 6), (0x4430, 10),
    (0x0C22, 5), (0x0344, 8), (0x6996, 8), (0x9960, 6), (0x0330, 8), (0x0066, 5),
    (0xC22C, 15), (0x8C00, 15), (0x1300, 8), (0xC400, 15), (0x004C, 3), (0x2222, 5),
    (0x00F0, 6), (0x2492, 10), (0x2942, 8), (0xC30C, 15), (0xC03C, 15), (0x00AA, 3),
    (0xAA00, 15), (0x3030, 5), (0xC0C0, 15), (0x9090, 15), (0xA00A, 15), (0xAAA0, 15),
    (0x0AAA, 3), (0xE0E0, 15), (0x7070, 5), (0x6660, 5), (0x0EE0, 5), (0x0770, 8),
    (0x0666, 5), (0x6600, 10), (0x0066, 5), (0x0CC0, 10), (0x0330, 8), (0x6000, 13),
    (0x8080, 15), (0x1010, 12), (0x000A, 3), (0x08CE, 3),
];
#[rustfmt::skip]
const THIRD_OF_THREE: [(u16, usize); 64] = [
    (0xF600, 15), (0x7300, 8), (0x3310, 8), (0x00CE, 3), (0xCC00, 15), (0xCC00, 15),
    (0x00CC, 3), (0x3300, 8), (0xF000, 15), (0xF000, 15), (0xFF00, 15), (0x8888, 15),
    (0x8888, 15), (0xCCCC, 15), (0xEC80, 15), (0x7310, 8), (0xC800, 15), (0x3100, 8),
    (0xCCC0, 15), (0x0CCC, 3), (0xEE00, 15), (0x7700, 8), (0xCC00, 15), (0x3300, 8),
    (0x00CC, 3), (0xFC88, 15), (0x0660, 6), (0x6600, 10), (0xC88C, 15), (0xF900, 15),
    (0x0CC0, 10), (0x7310, 8), (0xEC80, 15), (0x08CE, 3), (0xEC80, 15), (0x4444, 10),
    (0x0F00, 10), (0x4924, 8), (0x4294, 9), (0x0C30, 10), (0x03C0, 6), (0xFF00, 15),
    (0x5500, 8), (0xCCCC, 15), (0x0C0C, 3), (0x6666, 6), (0x0FF0, 6), (0x5550, 8),
    (0xF000, 15), (0x0E0E, 3), (0x8888, 15), (0x9990, 15), (0xE00E, 15), (0x8888, 15),
    (0xF000, 15), (0x9900, 15), (0xFF00, 15), (0xC00C, 15), (0xCCCC, 15), (0x9000, 15),
    (0x0808, 3), (0xEEEE, 15), (0xFFF0, 15), (0x7310, 8),
];

/// Returns the texels of each subset as bits, and its anchor. The anchor is the texel whose index
/// is stored with one bit fewer.
pub fn subsets(count: usize, partition: usize) -> [(u16, usize); 3] {
    let [second, third] = match count {
        1 => [(0, 0); 2],
        2 => [SECOND_OF_TWO[partition], (0, 0)],
        _ => [SECOND_OF_THREE[partition], THIRD_OF_THREE[partition]],
    };
    [(!(second.0 | third.0), 0), second, third]
}

/// The sums of the squared distances of colours from their line, and from their mean.
#[derive(Clone, Copy, Default)]
pub struct Spread {
    off_line: Lanes,
    total: Lanes,
}

impl Spread {
    #[inline(always)]
    pub fn new<const N: usize>(covariance: impl Fn(usize, usize) -> Lanes) -> Self {
        let variances: [Lanes; N] = from_fn(|i| covariance(i, i));
        let mut minors = Lanes::ZERO;
        for i in 0..N {
            for j in 0..i {
                minors += variances[i] * variances[j] - covariance(i, j) * covariance(i, j);
            }
        }
        // The 2×2 minors over the trace are close to the sum of the smaller eigenvalues.
        let total = sum::<N>(|i| variances[i]);
        Self { off_line: minors / (total + 0.01), total }
    }

    /// Estimates the error of a line with this many `steps`, if its endpoints were stored exactly.
    #[inline(always)]
    pub fn likely_error(self, steps: f32) -> Lanes {
        self.off_line + self.total * (0.6 / (steps * steps))
    }

    /// Estimates the error if the texels lie near the steps, as the texels of a gradient do.
    pub fn optimistic_error(self, steps: f32) -> Lanes {
        self.off_line * 0.8 + self.total * (0.1 / (steps * steps))
    }
}

/// Returns the index of the moment that is the product of channels `i` and `j`, where `j` ≤ `i`.
const fn product<const N: usize>(i: usize, j: usize) -> usize {
    N + i * (i + 1) / 2 + j
}

/// A partition for each block, and its likely error.
type Guess = ([usize; LANES], Lanes);

/// For each partition, the sum of the spreads of its subsets.
pub struct Spreads([Spread; 64]);

impl Spreads {
    /// `M` is the number of moments of `N` channels. The moments are the channels' sums and the
    /// sums of their products.
    pub fn new<const N: usize, const M: usize>(planes: [&Plane; N], count: usize) -> Self {
        // We sum the moments of each combination of texels in a row. A subset then needs 4 lookups.
        let mut rows = [[[Lanes::ZERO; M]; 16]; 4];
        for texel in 0..16 {
            let (row, bit) = (&mut rows[texel / 4], 1 << (texel % 4));
            // We measure from the first texel, so that the sums stay small enough to be exact.
            let color: [Lanes; N] = from_fn(|c| planes[c][texel] - planes[c][0]);
            let mut moments = [Lanes::ZERO; M];
            for i in 0..N {
                moments[i] = color[i];
                (0..=i).for_each(|j| moments[product::<N>(i, j)] = color[i] * color[j]);
            }
            for others in 0..bit {
                row[bit + others] = from_fn(|m| row[others][m] + moments[m]);
            }
        }
        let mut spreads = [Spread::default(); 64];
        for (partition, all) in spreads.iter_mut().enumerate() {
            for &(bits, _) in &subsets(count, partition)[..count] {
                let [a, b, c, d] = from_fn(|y| &rows[y][usize::from(bits >> (4 * y) & 15)]);
                let mut moments = *a;
                for m in 0..M {
                    moments[m] += b[m] + c[m] + d[m];
                }
                let share = 1.0 / bits.count_ones() as f32;
                let spread = Spread::new::<N>(
                    #[inline(always)]
                    |i, j| moments[product::<N>(i, j)] - moments[i] * share * moments[j],
                );
                all.off_line += spread.off_line;
                all.total += spread.total;
            }
        }
        Self(spreads)
    }

    /// For each block, returns the best of the first `choices` partitions, in order. Each line has
    /// this many `steps`.
    pub fn ranked<const TRIES: usize>(&self, choices: usize, steps: f32) -> [Guess; TRIES] {
        let mut best = [Lanes::splat(f32::MAX); TRIES];
        for (partition, spread) in (0..).zip(&self.0[..choices]) {
            let error = spread.likely_error(steps) + 1.0;
            // We put the partition into the error's lowest bits, so that one sort moves both.
            let mut entry =
                error & Lanes::splat(f32::from_bits(!63)) | Lanes::splat(f32::from_bits(partition));
            for place in &mut best {
                (*place, entry) = (place.fast_min(entry), place.fast_max(entry));
            }
        }
        best.map(|entry| (entry.to_array().map(|it| it.to_bits() as usize & 63), entry - 1.0))
    }
}
