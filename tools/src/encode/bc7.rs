//! The BC7 encoder fits lines in several of the format's eight modes, and keeps the best result.
//!
//! We do not use a crate for this. The crates in pure Rust are several times slower or visibly
//! worse, and the fast crates contain compiled code for only some platforms.

use super::bc7_block::{Block, MODES};
use super::lanes::{LANES, Lanes, Plane, from_fn, integers, sum};
use super::line::{Line, LineFit};
use super::partitions::{Spread, Spreads, subsets};
use super::quality::Quality;

const EVERY_TEXEL: Plane = [Lanes::ONE; 16];
const ALPHA: usize = 3;

/// In the best case, a partition's real error is this share of its estimated error.
const BEST_CASE_SHARE: f32 = 0.2;
/// Modes with three subsets have coarse endpoints, so they cannot improve on an error below this.
const MIN_ERROR_FOR_THREE_SUBSETS: f32 = 80.0;

pub fn encode(planes: &[Plane; 4], quality: Quality) -> [[u8; 16]; LANES] {
    let is_opaque = sum::<16>(|texel| planes[ALPHA][texel]).simd_eq(Lanes::splat(16.0 * 255.0));
    let rounds = match quality {
        Quality::Fast => 1,
        Quality::Normal => 2,
        Quality::Best => 4,
    };
    let (error, blocks) = (Lanes::splat(f32::MAX), [Block::default(); LANES]);
    let mut search =
        Search { rounds, is_thorough: quality == Quality::Best, is_opaque, error, blocks };
    search.try_subsets(6, planes.each_ref(), [0; LANES]);
    search.try_separate_channel(5, planes, ALPHA, false);
    match quality {
        Quality::Fast => {}
        Quality::Normal => search.try_other_modes::<1, 4>(planes),
        Quality::Best => search.try_other_modes::<8, 12>(planes),
    }
    search.blocks.map(Block::bytes)
}

/// The best blocks so far.
struct Search {
    /// How often a line is refined.
    rounds: usize,
    /// Whether to try modes even if their estimated error is too large.
    is_thorough: bool,
    is_opaque: Lanes,
    error: Lanes,
    blocks: [Block; LANES],
}

impl Search {
    /// Whether a mode with this estimated error may improve one of the blocks.
    fn is_promising(&self, likely_error: Lanes) -> bool {
        self.is_thorough || likely_error.fast_max(Lanes::ZERO).simd_lt(self.error).any()
    }

    /// Each mode without alpha tries `OPAQUE` partitions. The mode with alpha tries `WITH_ALPHA`.
    fn try_other_modes<const OPAQUE: usize, const WITH_ALPHA: usize>(
        &mut self,
        planes: &[Plane; 4],
    ) {
        let [red, green, blue, _] = planes;
        let (colors, all) = ([red, green, blue], planes.each_ref());
        let has_error = self.error.simd_gt(Lanes::ZERO);
        if (has_error & self.is_opaque).any() {
            self.try_partitions::<3, OPAQUE>(&[1, 3], colors, &Spreads::new::<3, 9>(colors, 2));
        }
        if (has_error & !self.is_opaque).any() {
            self.try_partitions::<4, WITH_ALPHA>(&[7], all, &Spreads::new::<4, 14>(all, 2));
        }
        if has_error.any() {
            self.try_each_separate_channel(planes);
        }
        let has_large_error =
            self.error.simd_gt(Lanes::splat(MIN_ERROR_FOR_THREE_SUBSETS)) & self.is_opaque;
        if has_large_error.any() || self.is_thorough && self.is_opaque.any() {
            self.try_partitions::<3, OPAQUE>(&[0, 2], colors, &Spreads::new::<3, 9>(colors, 3));
        }
    }

    fn try_partitions<const N: usize, const TRIES: usize>(
        &mut self,
        modes: &[usize],
        planes: [&Plane; N],
        spreads: &Spreads,
    ) {
        for &mode in modes {
            let (choices, steps) = (1 << MODES[mode].partition_bits, steps(MODES[mode].index_bits));
            let guesses = spreads.ranked::<TRIES>(choices, steps);
            for (rank, (partitions, likely_error)) in guesses.into_iter().enumerate() {
                if rank == 0 || self.is_promising(likely_error * BEST_CASE_SHARE) {
                    self.try_subsets(mode, planes, partitions);
                }
            }
        }
    }

    fn try_each_separate_channel(&mut self, planes: &[Plane; 4]) {
        let means = planes.each_ref().map(|plane| sum::<16>(|texel| plane[texel]) * (1.0 / 16.0));
        let offset = |c: usize, texel: usize| planes[c][texel] - means[c];
        let covariance: [[Lanes; 4]; 4] =
            from_fn(|i| from_fn(|j| sum::<16>(|texel| offset(i, texel) * offset(j, texel))));
        for separate in 0..4 {
            let others = all_but(separate);
            let colors = Spread::new::<3>(|i, j| covariance[others[i]][others[j]]);
            let single = Spread::new::<1>(|_, _| covariance[separate][separate]);
            // If alpha is only 0 or 255, it needs no steps between its endpoints.
            let single = if separate == ALPHA { Spread::default() } else { single };
            for (mode, swap, color_steps, single_steps) in
                [(4, false, 3.0, 7.0), (4, true, 7.0, 3.0), (5, false, 3.0, 3.0)]
            {
                let likely_error =
                    colors.optimistic_error(color_steps) + single.optimistic_error(single_steps);
                if (mode, separate) != (5, ALPHA) && self.is_promising(likely_error) {
                    self.try_separate_channel(mode, planes, separate, swap);
                }
            }
        }
    }

    /// Tries one of the modes 0 to 3, 6 and 7, which fit one line of `N` channels to each subset.
    fn try_subsets<const N: usize>(
        &mut self,
        mode: usize,
        planes: [&Plane; N],
        partitions: [usize; LANES],
    ) {
        let layout = &MODES[mode];
        let has_alpha = N > ALPHA;
        let mut error = if has_alpha { Lanes::ZERO } else { !self.is_opaque & self.error };
        let mut lines = [None; 3];
        let texels = partitions.map(|partition| subsets(layout.subsets, partition));
        for (subset, line) in lines.iter_mut().enumerate().take(layout.subsets) {
            let bits = wide::i32x4::from(texels.map(|subsets| i32::from(subsets[subset].0)));
            let members =
                from_fn(|texel| ((bits >> texel as i32) & wide::i32x4::ONE).round_float());
            let line_fit = LineFit {
                planes,
                members: &members,
                bits: [layout.color_bits; N],
                low_bit: layout.low_bit,
                steps: Lanes::splat(steps(layout.index_bits)),
                has_alpha,
            };
            error += line.insert(line_fit.fit(self.rounds, self.error - error)).error;
            if !error.simd_lt(self.error).any() {
                return;
            }
        }
        for lane in self.improve(error) {
            let mut block = Block { mode, partition: partitions[lane], ..Block::default() };
            for (subset, line) in lines.iter().flatten().enumerate() {
                block.set_line(subset, line, lane, from_fn(|channel| channel), 0);
            }
            self.blocks[lane] = block;
        }
    }

    /// Tries mode 4 or 5. One channel gets its own line and indices, and alpha replaces it among
    /// the colours. In mode 4, `swap` chooses which of the two lines has the finer indices.
    fn try_separate_channel(
        &mut self,
        mode: usize,
        planes: &[Plane; 4],
        separate: usize,
        swap: bool,
    ) {
        let layout = &MODES[mode];
        let sets = [usize::from(swap), usize::from(!swap)];
        let [color_steps, single_steps] =
            sets.map(|set| Lanes::splat(steps([layout.index_bits, layout.second_index_bits][set])));
        let single = LineFit {
            planes: [&planes[separate]],
            members: &EVERY_TEXEL,
            bits: [layout.alpha_bits],
            low_bit: layout.low_bit,
            steps: single_steps,
            has_alpha: separate == ALPHA,
        };
        let single = single.fit(self.rounds, self.error);
        if !single.error.simd_lt(self.error).any() {
            return;
        }
        let others = all_but(separate);
        let colors = LineFit {
            planes: others.map(|channel| &planes[channel]),
            members: &EVERY_TEXEL,
            bits: [layout.color_bits; 3],
            low_bit: layout.low_bit,
            steps: color_steps,
            has_alpha: separate != ALPHA,
        };
        let colors = colors.fit(self.rounds, self.error - single.error);
        for lane in self.improve(colors.error + single.error) {
            let mut block = Block { mode, rotation: (separate + 1) % 4, swap, ..Block::default() };
            let channels = others.map(|channel| if channel == ALPHA { separate } else { channel });
            block.set_line(0, &colors, lane, channels, sets[0]);
            block.set_line(0, &single, lane, [ALPHA], sets[1]);
            self.blocks[lane] = block;
        }
    }

    /// Records the new errors that are smaller than the old errors, and returns their lanes.
    fn improve(&mut self, error: Lanes) -> impl Iterator<Item = usize> + use<> {
        let better = error.simd_lt(self.error).to_bitmask();
        self.error = self.error.fast_min(error);
        (0..LANES).filter(move |lane| better >> lane & 1 == 1)
    }
}

impl Block {
    /// Stores one lane of `line` in these `channels`, with the first or second `set` of indices.
    fn set_line<const N: usize>(
        &mut self,
        subset: usize,
        line: &Line<N>,
        lane: usize,
        channels: [usize; N],
        set: usize,
    ) {
        let layout = &MODES[self.mode];
        let (texels, anchor) = subsets(layout.subsets, self.partition)[subset];
        let indices = from_fn::<_, 16>(|texel| integers(line.indices[texel])[lane] as u8);
        // The top bit of the anchor's index is not stored. If it is set, we reverse the line.
        let largest = (1 << [layout.index_bits, layout.second_index_bits][set]) - 1;
        let reverse = indices[anchor] > largest / 2;
        for (texel, index) in indices.into_iter().enumerate() {
            self.indices[set][texel] |=
                (index ^ (largest * u8::from(reverse))) * (texels >> texel & 1) as u8;
        }
        for end in 0..2 {
            let stored = 2 * subset + (end ^ usize::from(reverse));
            self.low_bits[stored] = integers(line.low_bits[end])[lane] as u8;
            for (channel, code) in channels.into_iter().zip(line.codes[end]) {
                self.ends[channel][stored] = integers(code)[lane] as u8;
            }
        }
    }
}

fn all_but(channel: usize) -> [usize; 3] {
    from_fn(|i| i + usize::from(i >= channel))
}

fn steps(index_bits: u32) -> f32 {
    ((1 << index_bits) - 1) as f32
}
