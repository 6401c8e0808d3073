//! Fits a line to the texels of a block. Every block format stores two endpoint colours, and for
//! each texel an index that gives its position on the line between the endpoints.
//!
//! The first line is the principal axis of the colours. Then two steps alternate: we find the best
//! endpoints for the indices by least squares, and we find the best indices for those endpoints.

use super::lanes::{Lanes, Plane, clamp, from_fn, round, sum};

/// Whether the endpoints have one extra low bit that their channels share. BC7 calls it a p-bit.
#[derive(Clone, Copy, PartialEq)]
pub enum LowBit {
    None,
    Shared,
    EachEnd,
}

/// The texels to fit, with `N` channels each, and the precision with which their line is stored.
pub struct LineFit<'a, const N: usize> {
    pub planes: [&'a Plane; N],
    /// This is 1 for the texels that belong to this line, and 0 for the others.
    pub members: &'a Plane,
    pub bits: [u32; N],
    pub low_bit: LowBit,
    /// The largest index.
    pub steps: Lanes,
    /// The last channel is alpha, in which 0 and 255 must be decoded exactly.
    pub has_alpha: bool,
}

#[derive(Clone, Copy)]
pub struct Line<const N: usize> {
    pub codes: Endpoints<N>,
    pub low_bits: [Lanes; 2],
    pub indices: Plane,
    /// The sum of the squared differences.
    pub error: Lanes,
}

type Endpoints<const N: usize> = [[Lanes; N]; 2];

/// The best endpoints before rounding. Moving the two endpoints by `a` and `b` in one channel adds
/// `aa·a² + 2ab·a·b + bb·b²` to the error.
struct LeastSquares<const N: usize> {
    ends: Endpoints<N>,
    aa: Lanes,
    ab: Lanes,
    bb: Lanes,
}

/// For each endpoint: whether its alpha is fixed, and the value at which it is fixed.
type FixedAlpha = [(Lanes, Lanes); 2];

const FULL: Lanes = Lanes::splat(255.0);
const EPSILON: f32 = 1e-3;
/// More rounds rarely divide an error by more than this factor.
const MAX_GAIN: f32 = 1.15;

impl<const N: usize> LineFit<'_, N> {
    /// Returns the line after one round, without computing its error.
    pub fn first_guess(&self) -> Line<N> {
        let fixed_alpha = self.has_alpha.then(|| self.fixed_alpha());
        self.refine(&self.indices(&self.principal_axis(), fixed_alpha), fixed_alpha).0
    }

    /// Returns the best line of several rounds. It stops early if no error is near `to_beat`.
    pub fn fit(&self, rounds: usize, to_beat: Lanes) -> Line<N> {
        let fixed_alpha = self.has_alpha.then(|| self.fixed_alpha());
        let measured = |indices: &Plane| {
            let (line, ends) = self.refine(indices, fixed_alpha);
            Line { error: self.error(&ends, &line.indices), ..line }
        };
        let mut best = measured(&self.indices(&self.principal_axis(), fixed_alpha));
        let mut may_gain = best.error.simd_gt(Lanes::ZERO);
        for _ in 1..rounds {
            if !(may_gain & best.error.simd_lt(to_beat * MAX_GAIN)).any() {
                break;
            }
            let line = measured(&best.indices);
            may_gain = line.error.simd_lt(best.error);
            best.keep_better(&line);
        }
        best
    }

    #[inline(always)]
    fn refine(&self, indices: &Plane, fixed_alpha: Option<FixedAlpha>) -> (Line<N>, Endpoints<N>) {
        let (codes, low_bits) = self.quantize(&self.least_squares(indices), fixed_alpha);
        let ends = from_fn(|end| from_fn(|c| self.decode(c, codes[end][c], low_bits[end])));
        (
            Line { codes, low_bits, indices: self.indices(&ends, fixed_alpha), error: Lanes::ZERO },
            ends,
        )
    }

    /// A transparent texel fixes the first endpoint at 0. An opaque texel fixes the second at 255.
    fn fixed_alpha(&self) -> FixedAlpha {
        let (least, most) = self.range(|texel| self.planes[N - 1][texel]);
        [least, most].map(|alpha| (alpha.simd_eq(Lanes::ZERO) | alpha.simd_eq(FULL), alpha))
    }

    #[inline(always)]
    fn range(&self, value: impl Fn(usize) -> Lanes) -> (Lanes, Lanes) {
        const FAR: f32 = 1e6;
        (0..16).fold((Lanes::splat(FAR), Lanes::splat(-FAR)), |(least, most), texel| {
            let (value, away) = (value(texel), (1.0 - self.members[texel]) * FAR);
            (least.fast_min(value + away), most.fast_max(value - away))
        })
    }

    fn principal_axis(&self) -> Endpoints<N> {
        let share = 1.0 / sum::<16>(|texel| self.members[texel]).fast_max(Lanes::ONE);
        let mean = from_fn::<_, N>(|c| sum::<16>(|t| self.planes[c][t] * self.members[t]) * share);
        let offset = |texel: usize, c: usize| self.planes[c][texel] - mean[c];
        let mut covariance = [[Lanes::ZERO; N]; N];
        for texel in 0..16 {
            let offsets: [Lanes; N] = from_fn(|c| offset(texel, c) * self.members[texel]);
            for i in 0..N {
                (0..=i).for_each(|j| covariance[i][j] += offsets[i] * offsets[j]);
            }
        }
        let scale = 1.0 / (sum::<N>(|c| covariance[c][c]) + EPSILON);
        let matrix: [[Lanes; N]; N] =
            from_fn(|i| from_fn(|j| covariance[i.max(j)][i.min(j)] * scale));
        // Find the axis by power iteration. Start with the row of the channel that varies most.
        let (mut axis, mut widest) = (matrix[0], matrix[0][0]);
        for (i, row) in matrix.iter().enumerate().skip(1) {
            axis = from_fn(|c| row[i].simd_gt(widest).select(row[c], axis[c]));
            widest = widest.fast_max(row[i]);
        }
        for _ in 0..3 {
            axis = from_fn(|i| sum::<N>(|j| matrix[i][j] * axis[j]));
        }
        // Choose the direction in which alpha grows from the first endpoint to the second.
        let length = (sum::<N>(|c| axis[c] * axis[c]) + 1e-12).sqrt();
        let scale = 1.0 / axis[N - 1].simd_lt(Lanes::ZERO).select(-length, length);
        let axis = axis.map(|part| part * scale);
        let (least, most) = self.range(|texel| sum::<N>(|c| offset(texel, c) * axis[c]));
        [least, most].map(|along| from_fn(|c| mean[c] + axis[c] * along))
    }

    fn indices(&self, [first, second]: &Endpoints<N>, fixed_alpha: Option<FixedAlpha>) -> Plane {
        let span: [Lanes; N] = from_fn(|c| second[c] - first[c]);
        let length = sum::<N>(|c| span[c] * span[c]);
        let scale = self.steps / (length + EPSILON);
        let axis = span.map(|part| part * scale);
        // A block of one colour uses the index at one third, since a mix is more precise.
        let start = (length.simd_lt(Lanes::splat(EPSILON)) & (self.steps / 3.0))
            - sum::<N>(|c| first[c] * axis[c]);
        let mut indices: Plane = from_fn(|texel| {
            round(clamp(start + sum::<N>(|c| self.planes[c][texel] * axis[c]), self.steps))
        });
        if let Some([(_, least), (_, most)]) = fixed_alpha {
            let varies = least.simd_lt(most);
            for (index, alpha) in indices.iter_mut().zip(self.planes[N - 1]) {
                *index = (varies & alpha.simd_eq(Lanes::ZERO)).select(Lanes::ZERO, *index);
                *index = (varies & alpha.simd_eq(FULL)).select(self.steps, *index);
            }
        }
        indices
    }

    /// Returns the position of each texel on the line. BC7 rounds it to 64ths.
    #[inline(always)]
    fn weights(&self, indices: &Plane) -> Plane {
        let step = 64.0 / self.steps;
        from_fn(|texel| round(indices[texel] * step) * (1.0 / 64.0))
    }

    fn least_squares(&self, indices: &Plane) -> LeastSquares<N> {
        let weights = self.weights(indices);
        let count = sum::<16>(|texel| self.members[texel]).fast_max(Lanes::ONE);
        let middle = sum::<16>(|texel| weights[texel] * self.members[texel]) / count;
        let offsets: Plane = from_fn(|texel| (weights[texel] - middle) * self.members[texel]);
        let variance = sum::<16>(|texel| offsets[texel] * offsets[texel]);
        let (share, scale) = (1.0 / count, 1.0 / variance);
        let scale = variance.simd_gt(Lanes::splat(EPSILON)) & scale;
        let mut ends = [[Lanes::ZERO; N]; 2];
        for (c, plane) in self.planes.into_iter().enumerate() {
            let mean = sum::<16>(|texel| plane[texel] * self.members[texel]) * share;
            let slope = sum::<16>(|texel| plane[texel] * offsets[texel]) * scale;
            ends[0][c] = mean - slope * middle;
            ends[1][c] = ends[0][c] + slope;
        }
        let rest = 1.0 - middle;
        LeastSquares {
            ends,
            aa: count * rest * rest + variance + EPSILON,
            ab: count * rest * middle - variance,
            bb: count * middle * middle + variance + EPSILON,
        }
    }

    /// Rounds the endpoints to the codes and low bits that add the least error.
    fn quantize(
        &self,
        least_squares: &LeastSquares<N>,
        fixed_alpha: Option<FixedAlpha>,
    ) -> (Endpoints<N>, [Lanes; 2]) {
        let choices: &[[f32; 2]] = match self.low_bit {
            LowBit::None => &[[0.0, 0.0]],
            LowBit::Shared => &[[0.0, 0.0], [1.0, 1.0]],
            LowBit::EachEnd => &[[0.0, 0.0], [1.0, 1.0], [0.0, 1.0], [1.0, 0.0]],
        };
        let LeastSquares { ends, aa, ab, bb } = *least_squares;
        let pull = ab / bb;
        let (mut best, mut best_bits) = ([[Lanes::ZERO; N]; 2], [Lanes::ZERO; 2]);
        let mut least = Lanes::splat(f32::MAX);
        for low_bits in choices.iter().map(|bits| bits.map(Lanes::splat)) {
            let (mut codes, mut cost) = ([[Lanes::ZERO; N]; 2], Lanes::ZERO);
            for c in 0..N {
                let mut place = |end: usize, wanted: Lanes| {
                    let fixed =
                        fixed_alpha.filter(|_| c == N - 1).map(|fixed_alpha| fixed_alpha[end]);
                    let wanted = fixed.map_or(wanted, |(is_set, at)| is_set.select(at, wanted));
                    codes[end][c] = self.encode(c, wanted, low_bits[end]);
                    let stored = self.decode(c, codes[end][c], low_bits[end]);
                    if let Some((is_set, at)) = fixed {
                        cost += is_set & stored.simd_ne(at) & Lanes::splat(1e12);
                    }
                    stored - ends[end][c]
                };
                // The second endpoint compensates for the rounding of the first.
                let a = place(0, ends[0][c]);
                let b = place(1, ends[1][c] - a * pull);
                cost += aa * a * a + (ab * a * 2.0 + bb * b) * b;
            }
            let is_better = cost.simd_lt(least);
            least = least.fast_min(cost);
            replace(is_better, best.as_flattened_mut(), codes.as_flattened());
            replace(is_better, &mut best_bits, &low_bits);
        }
        (best, best_bits)
    }

    #[inline(always)]
    fn encode(&self, channel: usize, value: Lanes, low_bit: Lanes) -> Lanes {
        let largest = ((1 << self.bits[channel]) - 1) as f32;
        let code = match self.low_bit {
            LowBit::None => value * (largest / 255.0),
            _ => value * ((largest + 0.5) / 255.0) - low_bit * 0.5,
        };
        round(clamp(code, Lanes::splat(largest)))
    }

    /// A code becomes a byte by repeating its highest bits below it.
    #[inline(always)]
    fn decode(&self, channel: usize, code: Lanes, low_bit: Lanes) -> Lanes {
        let (code, bits) = match self.low_bit {
            LowBit::None => (code, self.bits[channel]),
            _ => (code + code + low_bit, self.bits[channel] + 1),
        };
        let repeated = ((1 << (16 - bits)) + (1 << (16 - 2 * bits))) as f32 / 256.0;
        round(code * repeated - (0.5 - EPSILON))
    }

    fn error(&self, [first, second]: &Endpoints<N>, indices: &Plane) -> Lanes {
        let weights = self.weights(indices);
        let span: [Lanes; N] = from_fn(|c| second[c] - first[c]);
        // A decoder rounds halves up.
        let start = first.map(|value| value + EPSILON);
        sum::<16>(|texel| {
            let difference =
                |c: usize| round(start[c] + span[c] * weights[texel]) - self.planes[c][texel];
            sum::<N>(|c| difference(c) * difference(c)) * self.members[texel]
        })
    }
}

impl<const N: usize> Line<N> {
    fn keep_better(&mut self, other: &Self) {
        let is_better = other.error.simd_lt(self.error);
        replace(is_better, self.codes.as_flattened_mut(), other.codes.as_flattened());
        replace(is_better, &mut self.low_bits, &other.low_bits);
        replace(is_better, &mut self.indices, &other.indices);
        self.error = self.error.fast_min(other.error);
    }
}

#[inline(always)]
fn replace(lanes: Lanes, old: &mut [Lanes], new: &[Lanes]) {
    old.iter_mut().zip(new).for_each(|(old, &new)| *old = lanes.select(new, *old));
}
