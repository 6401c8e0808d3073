//! Random numbers that a replay can repeat.
//!
//! The generator is xoshiro256++ from the `rand` crate. Its algorithm is published and never
//! changes. We compute ranges and shuffles here, because `rand` may change them in a new version.

use std::ops::Range;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// A generator of random numbers. The same seed gives the same numbers on every platform.
///
/// ```
/// let mut random = gamelib::Random::new(7);
/// let die = random.int(1..7);
/// assert!((1..=6).contains(&die));
/// ```
#[derive(Clone, Debug)]
pub struct Random(Xoshiro256PlusPlus);

impl Random {
    /// Makes a generator that starts from `seed`.
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// Returns 64 random bits.
    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// Returns a number in `0..count`, or 0 if `count` is 0. All numbers are equally likely.
    pub fn below(&mut self, count: usize) -> usize {
        // The bias is count / 2⁶⁴, which is too small to notice.
        ((u128::from(self.bits()) * count as u128) >> 64) as usize
    }

    /// Returns an integer in `range`, or its start if it is empty. All numbers are equally likely.
    pub fn int(&mut self, range: Range<i32>) -> i32 {
        range.start.wrapping_add(self.below(range.len()) as i32)
    }

    /// Returns a number between the two ends of `range`. The numbers are spread evenly.
    pub fn float(&mut self, range: Range<f32>) -> f32 {
        let unit = (self.bits() >> 40) as f32 / (1 << 24) as f32;
        range.start + unit * (range.end - range.start)
    }

    /// Returns `true` with the given probability, which is from 0 to 1.
    pub fn chance(&mut self, probability: f32) -> bool {
        self.float(0.0..1.0) < probability
    }

    /// Puts `items` in a random order (the Fisher–Yates shuffle). All orders are equally likely.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Stored replays depend on this sequence, so it is checked against the published equations.
    #[test]
    fn the_sequence_is_xoshiro256_plus_plus_seeded_by_splitmix64() {
        let mut seed = 7_u64;
        let mut s = [0; 4].map(|_: u64| {
            seed = seed.wrapping_add(0x9E37_79B9_7F4A_7C15);
            let z = (seed ^ (seed >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
            let z = (z ^ (z >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
            z ^ (z >> 31)
        });
        let mut random = Random::new(7);
        for _ in 0..100 {
            assert_eq!(random.bits(), s[0].wrapping_add(s[3]).rotate_left(23).wrapping_add(s[0]));
            let (a, b) = (s[2] ^ s[0], s[3] ^ s[1]);
            s = [s[0] ^ b, s[1] ^ a, a ^ (s[1] << 17), b.rotate_left(45)];
        }
    }

    #[test]
    fn a_range_gives_each_of_its_numbers_and_no_other() {
        let mut random = Random::new(1);
        let mut counts = [0; 5];
        for _ in 0..5000 {
            counts[(random.int(-2..3) + 2) as usize] += 1;
        }
        assert!(counts.iter().all(|count| (900..1100).contains(count)), "{counts:?}");
        assert_eq!(random.int(4..4), 4);
    }
}
