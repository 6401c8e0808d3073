//! The queue of the next shapes.

use std::collections::VecDeque;

use gamelib::Random;

use super::Shape;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Randomizer {
    /// Each shape is chosen at random, independently of the earlier shapes.
    Uniform,
    /// The seven shapes are shuffled and dealt, again and again. So no shape is absent for long.
    Bag,
}

#[derive(Clone, Debug)]
pub struct Queue {
    randomizer: Randomizer,
    previews: usize,
    pub shapes: VecDeque<Shape>,
    random: Random,
}

impl Queue {
    pub fn new(randomizer: Randomizer, previews: usize, seed: u64) -> Self {
        Self { randomizer, previews, shapes: VecDeque::new(), random: Random::new(seed) }
    }

    /// The shapes that the player may see, soonest first.
    pub fn preview(&self) -> impl Iterator<Item = Shape> {
        self.shapes.iter().copied().take(self.previews)
    }

    pub fn take(&mut self) -> Shape {
        while self.shapes.len() <= self.previews {
            let mut shapes = Shape::ALL;
            self.random.shuffle(&mut shapes);
            match self.randomizer {
                Randomizer::Uniform => self.shapes.push_back(shapes[0]),
                Randomizer::Bag => self.shapes.extend(shapes),
            }
        }
        self.shapes.pop_front().expect("the queue was just filled")
    }
}
