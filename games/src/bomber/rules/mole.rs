//! A player's figure: where it is, and what it has collected.

use gamelib::Point;
use gamelib::kit::{DIRECTIONS, Hitbox, cell_at, cell_center};

use super::stage::Item;

/// What a person or the computer asks of a mole in one tick.
#[derive(Clone, Copy, Default)]
pub struct Command {
    pub way: Option<Point>,
    pub drops_bomb: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Mole {
    pub body: Hitbox,
    pub facing: Point,
    pub is_walking: bool,
    pub is_dead: bool,
    /// The mole cannot be hurt before this tick.
    pub safe_until: i32,
    pub bombs: i32,
    pub range: i32,
    pub boots: i32,
    pub has_shield: bool,
}

impl Mole {
    pub fn new(cell: Point) -> Self {
        let body = Hitbox::new(cell_center(cell), (0.8, 0.8));
        Self { body, facing: DIRECTIONS[1], bombs: 1, range: 2, ..Self::default() }
    }

    pub fn cell(&self) -> Point {
        cell_at(self.body.center)
    }

    /// The speed, in cells per tick.
    pub fn speed(&self) -> f32 {
        (3.6 + 0.45 * self.boots as f32) / 60.0
    }

    pub fn collect(&mut self, item: Item) {
        match item {
            Item::Bomb => self.bombs = (self.bombs + 1).min(6),
            Item::Range => self.range = (self.range + 1).min(7),
            Item::Speed => self.boots = (self.boots + 1).min(4),
            Item::Shield => self.has_shield = true,
        }
    }
}
