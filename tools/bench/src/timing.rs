//! Timing on a shared machine: contestants take turns, and each one's best time counts.

use std::time::Instant;

use gamelib::Color;

/// Draws one frame. Given `true`, it also returns the picture, as ARGB.
pub type Draw<'a> = Box<dyn FnMut(bool) -> Vec<u32> + 'a>;

pub struct Contestant<'a> {
    pub name: &'static str,
    pub draw: Draw<'a>,
}

impl<'a> Contestant<'a> {
    /// A contestant that draws into `pixels`. Their address never changes.
    pub fn new(
        name: &'static str,
        mut pixels: Vec<u32>,
        mut draw: impl FnMut(&mut [u32]) + 'a,
    ) -> Self {
        let draw = move |wants_picture| {
            draw(std::hint::black_box(&mut pixels));
            if wants_picture { pixels.clone() } else { Vec::new() }
        };
        Self { name, draw: Box::new(draw) }
    }
}

pub fn microseconds(draw: &mut Draw) -> f64 {
    let began = Instant::now();
    draw(false);
    began.elapsed().as_secs_f64() * 1e6
}

/// Each contestant's best time. A turn is several frames when they are short, since the first
/// finds the cache full of the last contestant's pixels.
pub fn best_times(field: &mut [Contestant], rounds: usize) -> Vec<f64> {
    const TURN_MICROSECONDS: f64 = 8000.0;
    let mut best = vec![f64::MAX; field.len()];
    for _ in 0..rounds {
        for (contestant, best) in field.iter_mut().zip(&mut best) {
            let mut spent = 0.0;
            while spent < TURN_MICROSECONDS {
                let time = microseconds(&mut contestant.draw);
                (*best, spent) = (best.min(time), spent + time);
            }
        }
    }
    best
}

/// The mean difference of red, green and blue, from 0 to 255.
pub fn difference(first: &[u32], second: &[u32]) -> f64 {
    assert_eq!(first.len(), second.len());
    let apart = |(&a, &b): (&u32, &u32)| {
        (1..4)
            .map(|i| u64::from(Color(a).channels()[i].abs_diff(Color(b).channels()[i])))
            .sum::<u64>()
    };
    first.iter().zip(second).map(apart).sum::<u64>() as f64 / (3 * first.len()) as f64
}
