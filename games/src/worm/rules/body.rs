//! The worm itself: a head that steers, and segments that retrace its path.

use gamelib::{Circle, Vec2};

use super::trail::Trail;

/// Segment `i` is where the head was `i` times this many steps ago. The head is segment 0.
pub const STEPS_PER_SEGMENT: usize = 10;
pub const FIRST_SEGMENTS: usize = 10;
/// A worm this long is fully grown.
pub const MAX_SEGMENTS: usize = 250;
/// The radius of the head and of each segment, in pixels.
pub const RADIUS: f32 = 10.0;
/// The radius of the head's tightest turn, in pixels.
pub const TURN_RADIUS: f32 = 27.0;

/// Pixels per step of a new worm, and of a fully grown one.
const STRIDE: (f32, f32) = (1.25, 1.75);
/// This is a little less than `RADIUS`, so that a light touch does not count as a bite.
const BITE_RADIUS: f32 = 7.5;
/// The segments before this one always touch the head, so they cannot be bitten.
const FIRST_BITEABLE: usize = 3;

/// Which way the head should go.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Steer {
    #[default]
    Straight,
    Left,
    Right,
    Towards(Vec2),
}

#[derive(Clone, Debug)]
pub struct Worm {
    pub trail: Trail,
    /// The unit vector that the head runs along.
    pub heading: Vec2,
    /// The length from the head to the tip of the tail, in steps.
    pub(super) length: usize,
    /// What `length` is growing towards.
    pub(super) full_length: usize,
    /// How many steps it has taken.
    pub steps: usize,
}

impl Worm {
    /// A straight worm that faces right.
    pub fn new(head: Vec2) -> Self {
        let heading = Vec2::new(1.0, 0.0);
        let length = (FIRST_SEGMENTS - 1) * STEPS_PER_SEGMENT;
        let behind = |steps: usize| head - heading * (STRIDE.0 * steps as f32);
        let mut trail = Trail::new(behind(length), MAX_SEGMENTS * STEPS_PER_SEGMENT);
        (0..length).rev().for_each(|steps| trail.push(behind(steps)));
        Self { trail, heading, length, full_length: length, steps: 0 }
    }

    /// Turns the head as far as one step allows, and moves it.
    pub fn step(&mut self, steer: Steer) {
        let grown = (self.segment_count() - FIRST_SEGMENTS) as f32;
        let stride = gamelib::math::lerp(STRIDE.0, STRIDE.1, grown / MAX_SEGMENTS as f32);
        let sharpest = stride / TURN_RADIUS;
        let turn = match steer {
            Steer::Straight => 0.0,
            Steer::Left => sharpest,
            Steer::Right => -sharpest,
            Steer::Towards(target) => self.bearing(target).clamp(-sharpest, sharpest),
        };
        self.heading = self.heading.rotated(turn).normalized();
        self.trail.push(self.head() + self.heading * stride);
        // While the worm grows, the tip of its tail waits where it is.
        self.length = self.full_length.min(self.length + 1);
        self.steps += 1;
    }

    /// The angle from the heading to `target`, positive to the left.
    fn bearing(&self, target: Vec2) -> f32 {
        let way = target - self.head();
        Vec2::new(self.heading.dot(way), self.heading.cross(way)).angle()
    }

    /// Adds segments, which come out of the tail one by one.
    pub fn grow(&mut self, segments: usize) {
        let limit = (MAX_SEGMENTS - 1) * STEPS_PER_SEGMENT;
        self.full_length = limit.min(self.full_length + segments * STEPS_PER_SEGMENT);
    }

    pub fn head(&self) -> Vec2 {
        self.trail.ago(0)
    }

    pub fn segment_count(&self) -> usize {
        self.length / STEPS_PER_SEGMENT + 1
    }

    /// The centre of each segment, head first.
    pub fn segments(&self) -> impl DoubleEndedIterator<Item = Vec2> + ExactSizeIterator {
        (0..self.segment_count()).map(|i| self.trail.ago(STEPS_PER_SEGMENT * i))
    }

    pub fn bites_itself(&self) -> bool {
        let head = Circle::new(self.head(), BITE_RADIUS);
        self.segments().skip(FIRST_BITEABLE).any(|at| head.touches(Circle::new(at, BITE_RADIUS)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use gamelib::Random;

    #[test]
    fn a_new_worm_is_ten_segments_in_a_row() {
        let worm = Worm::new(Vec2::new(100.0, 50.0));
        let expected = (0..10).map(|i| Vec2::new(100.0 - 12.5 * i as f32, 50.0));
        assert!(worm.segments().eq(expected));
    }

    #[test]
    fn segment_i_is_exactly_where_the_head_was_ten_i_steps_ago() {
        let (mut worm, mut random) = (Worm::new(Vec2::ZERO), Random::new(1));
        let mut history = Vec::new();
        // This is long enough to reach the full length and to go round the ring buffer twice.
        for step in 0..6000 {
            worm.grow(usize::from(step % 20 == 0));
            worm.step([Steer::Left, Steer::Straight, Steer::Right][random.below(3)]);
            history.push(worm.head());
            for (segment, past) in worm.segments().zip(history.iter().rev().step_by(10)) {
                assert_eq!(segment, *past, "step {step}");
            }
        }
        assert_eq!(worm.segment_count(), MAX_SEGMENTS);
    }

    #[test]
    fn turning_left_runs_a_circle_up_the_screen() {
        let mut worm = Worm::new(Vec2::ZERO);
        for _ in 0..200 {
            worm.step(Steer::Left);
            let from_centre = worm.head().distance(Vec2::new(0.0, -TURN_RADIUS));
            assert!((from_centre - TURN_RADIUS).abs() < 0.7, "{from_centre}");
            assert!(!worm.bites_itself(), "ten segments are too few to close the circle");
        }
    }

    #[test]
    fn the_head_reaches_a_target_in_any_direction() {
        for eighth in 0..8 {
            let target = Vec2::from_angle(eighth as f32 * std::f32::consts::FRAC_PI_4) * 100.0;
            let mut worm = Worm::new(Vec2::ZERO);
            let arrives = (0..200).any(|_| {
                worm.step(Steer::Towards(target));
                worm.head().distance(target) < 1.0
            });
            assert!(arrives, "{target:?}");
        }
    }

    #[test]
    fn the_head_cannot_slip_between_two_segments_at_full_stride() {
        let mut worm = Worm::new(Vec2::ZERO);
        worm.grow(MAX_SEGMENTS);
        (0..3000).for_each(|_| worm.step(Steer::Straight));
        for offset in 0..20 {
            let mut worm = worm.clone();
            let behind = worm.head() + Vec2::new(-100.0 - offset as f32, 0.0);
            (0..49).for_each(|_| worm.step(Steer::Left));
            (0..60).for_each(|_| worm.step(Steer::Straight));
            let bites = (0..60).any(|_| {
                worm.step(Steer::Towards(behind + Vec2::new(0.0, 100.0)));
                worm.bites_itself()
            });
            assert!(bites, "offset {offset}");
        }
    }
}
