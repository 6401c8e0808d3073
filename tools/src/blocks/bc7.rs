//! The BC7 encoder: it fits lines in several of the format's eight modes, and keeps the best.
//!
//! The crates in pure Rust are either several times slower or visibly worse, and the fast ones come
//! as compiled kernels for some platforms only. `docs/performance.md` has the figures.

use super::bc7_block::{Block, MODES};
use super::lanes::{LANES, Lanes, Plane, from_fn, integers, sum};
use super::line::{Line, Problem};
use super::partitions::{Spread, Spreads, subsets};
use super::quality::Quality;

const EVERY_TEXEL: Plane = [Lanes::ONE; 16];
const ALPHA: usize = 3;

/// A partition may get by with this share of its likely error.
const HOPE: f32 = 0.2;
/// Three subsets store their ends too coarsely to beat an error below this.
const WORTH_THREE_SUBSETS: f32 = 80.0;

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
    search.try_one_channel_apart(5, planes, ALPHA, false);
    match quality {
        Quality::Fast => {}
        Quality::Normal => search.try_the_rest::<1, 4>(planes),
        Quality::Best => search.try_the_rest::<8, 12>(planes),
    }
    search.blocks.map(Block::bytes)
}

/// The best blocks so far.
struct Search {
    /// How often a line is refined.
    rounds: usize,
    /// Ways that look hopeless are tried too.
    is_thorough: bool,
    is_opaque: Lanes,
    error: Lanes,
    blocks: [Block; LANES],
}

impl Search {
    /// Whether a way with this likely error may improve one of the blocks.
    fn is_promising(&self, likely_error: Lanes) -> bool {
        self.is_thorough || likely_error.fast_max(Lanes::ZERO).simd_lt(self.error).any()
    }

    /// The modes without alpha try `OPAQUE` partitions each, and the one with alpha `CLEAR`.
    fn try_the_rest<const OPAQUE: usize, const CLEAR: usize>(&mut self, planes: &[Plane; 4]) {
        let [red, green, blue, _] = planes;
        let (colors, all) = ([red, green, blue], planes.each_ref());
        let is_flawed = self.error.simd_gt(Lanes::ZERO);
        if (is_flawed & self.is_opaque).any() {
            self.try_partitions::<3, OPAQUE>(&[1, 3], colors, &Spreads::new::<3, 9>(colors, 2));
        }
        if (is_flawed & !self.is_opaque).any() {
            self.try_partitions::<4, CLEAR>(&[7], all, &Spreads::new::<4, 14>(all, 2));
        }
        if is_flawed.any() {
            self.try_each_channel_apart(planes);
        }
        let is_worth_it = self.error.simd_gt(Lanes::splat(WORTH_THREE_SUBSETS)) & self.is_opaque;
        if is_worth_it.any() || self.is_thorough && self.is_opaque.any() {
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
                if rank == 0 || self.is_promising(likely_error * HOPE) {
                    self.try_subsets(mode, planes, partitions);
                }
            }
        }
    }

    fn try_each_channel_apart(&mut self, planes: &[Plane; 4]) {
        let means = planes.each_ref().map(|plane| sum::<16>(|texel| plane[texel]) * (1.0 / 16.0));
        let offset = |c: usize, texel: usize| planes[c][texel] - means[c];
        let covariance: [[Lanes; 4]; 4] =
            from_fn(|i| from_fn(|j| sum::<16>(|texel| offset(i, texel) * offset(j, texel))));
        for apart in 0..4 {
            let others = all_but(apart);
            let colors = Spread::new::<3>(|i, j| covariance[others[i]][others[j]]);
            let single = Spread::new::<1>(|_, _| covariance[apart][apart]);
            // Alpha that is only clear or opaque needs no steps at all.
            let single = if apart == ALPHA { Spread::default() } else { single };
            for (mode, swap, color_steps, single_steps) in
                [(4, false, 3.0, 7.0), (4, true, 7.0, 3.0), (5, false, 3.0, 3.0)]
            {
                let likely_error =
                    colors.hopeful_error(color_steps) + single.hopeful_error(single_steps);
                if (mode, apart) != (5, ALPHA) && self.is_promising(likely_error) {
                    self.try_one_channel_apart(mode, planes, apart, swap);
                }
            }
        }
    }

    /// Modes 0 to 3, 6 and 7: one line for each subset, through all `N` channels.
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
            let problem = Problem {
                planes,
                members: &members,
                bits: [layout.color_bits; N],
                low_bit: layout.low_bit,
                steps: Lanes::splat(steps(layout.index_bits)),
                has_alpha,
            };
            error += line.insert(problem.fit(self.rounds, self.error - error)).error;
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

    /// Modes 4 and 5: one channel has a line and indices of its own, and alpha takes its place
    /// among the colours. In mode 4 either of the two lines may have the finer indices.
    fn try_one_channel_apart(
        &mut self,
        mode: usize,
        planes: &[Plane; 4],
        apart: usize,
        swap: bool,
    ) {
        let layout = &MODES[mode];
        let sets = [usize::from(swap), usize::from(!swap)];
        let [color_steps, single_steps] =
            sets.map(|set| Lanes::splat(steps([layout.index_bits, layout.second_index_bits][set])));
        let single = Problem {
            planes: [&planes[apart]],
            members: &EVERY_TEXEL,
            bits: [layout.alpha_bits],
            low_bit: layout.low_bit,
            steps: single_steps,
            has_alpha: apart == ALPHA,
        };
        let single = single.fit(self.rounds, self.error);
        if !single.error.simd_lt(self.error).any() {
            return;
        }
        let others = all_but(apart);
        let colors = Problem {
            planes: others.map(|channel| &planes[channel]),
            members: &EVERY_TEXEL,
            bits: [layout.color_bits; 3],
            low_bit: layout.low_bit,
            steps: color_steps,
            has_alpha: apart != ALPHA,
        };
        let colors = colors.fit(self.rounds, self.error - single.error);
        for lane in self.improve(colors.error + single.error) {
            let mut block = Block { mode, rotation: (apart + 1) % 4, swap, ..Block::default() };
            let places = others.map(|channel| if channel == ALPHA { apart } else { channel });
            block.set_line(0, &colors, lane, places, sets[0]);
            block.set_line(0, &single, lane, [ALPHA], sets[1]);
            self.blocks[lane] = block;
        }
    }

    /// Notes the new errors that are smaller, and gives their lanes.
    fn improve(&mut self, error: Lanes) -> impl Iterator<Item = usize> + use<> {
        let better = error.simd_lt(self.error).to_bitmask();
        self.error = self.error.fast_min(error);
        (0..LANES).filter(move |lane| better >> lane & 1 == 1)
    }
}

impl Block {
    /// Stores one lane of `line` in the channels `places`, with the first or second `set` of indices.
    fn set_line<const N: usize>(
        &mut self,
        subset: usize,
        line: &Line<N>,
        lane: usize,
        places: [usize; N],
        set: usize,
    ) {
        let layout = &MODES[self.mode];
        let (texels, anchor) = subsets(layout.subsets, self.partition)[subset];
        let indices = from_fn::<_, 16>(|texel| integers(line.indices[texel])[lane] as u8);
        // The anchor's highest bit is not stored. If it is set, the line is turned round.
        let largest = (1 << [layout.index_bits, layout.second_index_bits][set]) - 1;
        let turn = indices[anchor] > largest / 2;
        for (texel, index) in indices.into_iter().enumerate() {
            self.indices[set][texel] |=
                (index ^ (largest * u8::from(turn))) * (texels >> texel & 1) as u8;
        }
        for end in 0..2 {
            let stored = 2 * subset + (end ^ usize::from(turn));
            self.low_bits[stored] = integers(line.low_bits[end])[lane] as u8;
            for (place, code) in places.into_iter().zip(line.codes[end]) {
                self.ends[place][stored] = integers(code)[lane] as u8;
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
