//! A player's figure: what it has collected, and how it walks.

use gamelib::kit::Hitbox;
use gamelib::{Point, Vec2};

use super::cell::{WAYS, center};
use super::stage::Item;

/// A mole that sticks out this far past a corner slides round it.
const CORNER_REACH: f32 = 0.12;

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
    pub bombs: usize,
    pub range: i32,
    pub boots: i32,
    pub has_shield: bool,
}

impl Mole {
    pub fn new(cell: Point) -> Self {
        let body = Hitbox::new(center(cell), (0.8, 0.8));
        Self { body, facing: WAYS[1], bombs: 1, range: 2, ..Self::default() }
    }

    pub fn cell(&self) -> Point {
        Point::new(self.body.center.x as i32, self.body.center.y as i32)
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

    /// Walks, and slides sideways into a lane that is open ahead. It tries its own lane first, and
    /// then the lane that it overlaps. This sliding takes the mole round corners.
    pub fn walk(&mut self, way: Point, is_solid: impl Fn(Point) -> bool) {
        let (cell, across, speed) = (self.cell(), Point::new(way.y, way.x), self.speed());
        let off_lane = |lane: Point| (self.body.center - center(lane)).dot(across.into());
        let beside = cell + across * off_lane(cell).signum() as i32;
        let can_swerve = off_lane(cell).abs() > CORNER_REACH && !is_solid(beside);
        let mut lanes = [cell].into_iter().chain(can_swerve.then_some(beside));
        let drift = lanes.find(|&lane| !is_solid(lane + way)).map_or(0.0, |lane| -off_lane(lane));
        let motion = Vec2::from(way) * speed + Vec2::from(across) * drift.clamp(-speed, speed);
        self.body.slide(motion, 1.0, is_solid);
        self.facing = way;
    }
}
