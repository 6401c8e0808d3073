//! Searches the history for flicker, which is something that was on the screen for only one frame.

use std::ops::Range;

use super::history::History;
use crate::color::Color;
use crate::image::Image;
use crate::math::Point;

/// A smaller change of a colour channel counts as no change.
const VISIBLE_CHANGE: u8 = 24;
/// One call of `advance` examines about this many pixels, so that the inspector still reacts
/// quickly.
const PIXELS_AT_A_TIME: usize = 4_000_000;
/// In that limit, one drawing call or one 3D triangle counts as this many pixels.
const PIXELS_PER_CALL: usize = 200;
const PIXELS_PER_TRIANGLE: usize = 10;

/// The pixels that differ from both the previous and the next frame, while those two frames are
/// equal.
#[derive(Clone, Copy, Default)]
pub struct Flicker {
    pub pixels: usize,
    /// The position of one such pixel.
    pub at: Point,
}

#[derive(Default)]
pub struct FlickerSearch {
    /// The number and the flicker of each examined frame, in the order of the frames.
    pub found: Vec<(u64, Flicker)>,
    /// The next frame to examine, with the screen before and after that frame.
    next: Option<(u64, [Image; 2])>,
}

impl FlickerSearch {
    /// Examines a few more frames. Returns `false` if no frame was left.
    pub fn advance(&mut self, history: &History) -> bool {
        let Range { start, end } = history.numbers();
        let after = |number, mut screen: Image| {
            history.frame(number).log.draw(&mut screen);
            screen
        };
        let (mut number, [mut before, mut screen]) =
            self.next.take().filter(|next| next.0 >= start).unwrap_or_else(|| {
                let before = history.screen_before(start);
                (start, [before.clone(), after(start, before)])
            });
        self.found.retain(|found| (start..number).contains(&found.0));
        let mut work = 0;
        while number + 1 < end && work < PIXELS_AT_A_TIME {
            let next = after(number + 1, screen.clone());
            self.found.push((number, flicker(&before, &screen, &next)));
            let log = &history.frame(number).log;
            work += screen.pixels().len() + log.len() * PIXELS_PER_CALL;
            work += log.triangles * PIXELS_PER_TRIANGLE;
            (number, before, screen) = (number + 1, screen, next);
        }
        self.next = Some((number, [before, screen]));
        work > 0
    }

    /// Returns the frame that flickers most. If `below` is a frame number, it returns the next
    /// frame in the ranking.
    pub fn strongest(&self, below: Option<u64>) -> Option<(u64, Flicker)> {
        let limit = below.and_then(|number| Some((self.of_frame(number)?.pixels, number)));
        let rank = |&(number, flicker): &(u64, Flicker)| (flicker.pixels, number);
        let is_candidate = |it: &_| rank(it).0 > 0 && limit.is_none_or(|most| rank(it) < most);
        self.found.iter().copied().filter(is_candidate).max_by_key(rank)
    }

    pub fn of_frame(&self, number: u64) -> Option<Flicker> {
        self.found.iter().find(|found| found.0 == number).map(|found| found.1)
    }
}

fn flicker(before: &Image, screen: &Image, after: &Image) -> Flicker {
    let differ = |a: u32, b: u32| {
        let ([_, a @ ..], [_, b @ ..]) = (Color(a).channels(), Color(b).channels());
        a.into_iter().zip(b).any(|(a, b)| a.abs_diff(b) >= VISIBLE_CHANGE)
    };
    let triples = before.pixels().iter().zip(screen.pixels()).zip(after.pixels()).enumerate();
    let flickering = triples
        .filter(|&(_, ((&a, &b), &c))| a != b && differ(a, b) && differ(b, c) && !differ(a, c));
    let indices = Vec::from_iter(flickering.map(|(index, _)| index));
    let middle = indices.get(indices.len() / 2).copied().unwrap_or(0);
    let at = Point::new((middle % screen.width()) as i32, (middle / screen.width()) as i32);
    Flicker { pixels: indices.len(), at }
}
