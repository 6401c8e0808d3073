//! Turns a round in progress into numbers for the save file, and back.

use gamelib::{Point, Vec2, math};

use super::body::{FIRST_SEGMENTS, MAX_SEGMENTS, STEPS_PER_SEGMENT, Worm};
use super::round::Round;

/// Positions are saved in this fraction of a pixel.
const PARTS: f32 = 100.0;

impl Round {
    /// The totals, and then the x and y of the heading, of the apple and of each segment.
    pub fn to_numbers(&self) -> Option<Vec<i32>> {
        let totals = [self.score, self.apples_eaten, self.worm.full_length as u32];
        let places = [self.worm.heading, self.apple].into_iter().chain(self.worm.segments());
        let places = places.map(|place| (place * PARTS).round()).flat_map(|it| [it.x, it.y]);
        let numbers = totals.map(|it| it as i32).into_iter().chain(places).collect();
        (self.score > 0 && self.ending.is_none()).then_some(numbers)
    }

    /// The beetle and the chain are not saved.
    pub fn from_numbers(numbers: &[i32], seed: u64) -> Option<Self> {
        let (totals, places) = numbers.split_first_chunk()?;
        let [score, apples_eaten, full_length] = totals.map(i32::unsigned_abs);
        let place = |&[x, y]: &[i32; 2]| Vec2::from(Point::new(x, y)) / PARTS;
        let [heading, apple, ref segments @ ..] =
            Vec::from_iter(places.as_chunks().0.iter().map(place))[..]
        else {
            return None;
        };
        let count =
            Some(segments.len()).filter(|it| (FIRST_SEGMENTS..=MAX_SEGMENTS).contains(it))?;
        let mut worm = Worm::new(segments[count - 1]);
        for step in (0..(count - 1) * STEPS_PER_SEGMENT).rev() {
            let (index, along) = (step / STEPS_PER_SEGMENT, step as f32 / STEPS_PER_SEGMENT as f32);
            worm.trail.push(math::lerp(segments[index], segments[index + 1], along.fract()));
        }
        (worm.heading, worm.length) = (heading, (count - 1) * STEPS_PER_SEGMENT);
        worm.full_length =
            (full_length as usize).clamp(worm.length, (MAX_SEGMENTS - 1) * STEPS_PER_SEGMENT);
        let mut round = Self::new(seed);
        (round.worm, round.apple, round.score, round.apples_eaten) =
            (worm, apple, score, apples_eaten);
        Some(round)
    }
}
