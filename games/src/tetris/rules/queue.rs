//! The queue of the next shapes.

use std::collections::VecDeque;

use gamelib::Random;

use super::Shape;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deal {
    /// Each shape is chosen at random, independently of the earlier shapes.
    Dice,
    /// The seven shapes are shuffled and dealt, again and again. So no shape is absent for long.
    Bag,
}

#[derive(Clone, Debug)]
pub struct Queue {
    deal: Deal,
    previews: usize,
    shapes: VecDeque<Shape>,
    random: Random,
}

impl Queue {
    pub fn new(deal: Deal, previews: usize, seed: u64) -> Self {
        Self { deal, previews, shapes: VecDeque::new(), random: Random::new(seed) }
    }

    /// The shapes that the player may see, soonest first.
    pub fn preview(&self) -> impl Iterator<Item = Shape> {
        self.shapes.iter().copied().take(self.previews)
    }

    pub fn take(&mut self) -> Shape {
        while self.shapes.len() <= self.previews {
            let mut shapes = Shape::ALL;
            self.random.shuffle(&mut shapes);
            match self.deal {
                Deal::Dice => self.shapes.push_back(shapes[0]),
                Deal::Bag => self.shapes.extend(shapes),
            }
        }
        self.shapes.pop_front().expect("the queue was just filled")
    }
}
