//! The ring buffer of the head's past positions.
//!
//! The body is never moved. Each step overwrites the oldest position with the newest, and a segment
//! only looks up where the head was. So a step takes the same time at any length.

use gamelib::Vec2;

/// The most recent positions of the head.
#[derive(Clone, Debug)]
pub struct Trail {
    positions: Vec<Vec2>,
    newest: usize,
}

impl Trail {
    /// A trail with room for `capacity` positions, all of them `start`.
    pub fn new(start: Vec2, capacity: usize) -> Self {
        Self { positions: vec![start; capacity], newest: 0 }
    }

    /// Records a position in place of the oldest.
    pub fn push(&mut self, position: Vec2) {
        self.newest = (self.newest + 1) % self.capacity();
        self.positions[self.newest] = position;
    }

    /// Where the head was `steps` steps ago. `steps` must be less than the capacity.
    pub fn ago(&self, steps: usize) -> Vec2 {
        self.positions[self.slot(steps)]
    }

    /// The index in the buffer of the position of `steps` ago.
    pub fn slot(&self, steps: usize) -> usize {
        (self.newest + self.capacity() - steps) % self.capacity()
    }

    /// How many positions it remembers.
    pub fn capacity(&self) -> usize {
        self.positions.len()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_trail_forgets_its_oldest_position() {
        let mut trail = Trail::new(Vec2::ZERO, 3);
        for x in 1..=7 {
            trail.push(Vec2::new(x as f32, 0.0));
        }
        assert_eq!([0, 1, 2].map(|steps| trail.ago(steps).x), [7.0, 6.0, 5.0]);
    }
}
