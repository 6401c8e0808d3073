//! The rules of a round: the food, the score, and how the round ends.

use std::f32::consts::TAU;

use gamelib::{Circle, Random, Rect, Vec2};

use super::body::{MAX_SEGMENTS, RADIUS, Steer, Worm};

/// The ground inside the wall.
pub const FIELD: Rect = Rect::new(20, 70, 760, 480);
/// The chain grows if the worm eats again within this many ticks. A second has 60 ticks.
pub const CHAIN_TICKS: u32 = 170;
/// How long a beetle stays.
pub const BEETLE_TICKS: u32 = 420;

const START: Vec2 = Vec2::new(160.0, 310.0);
const FIRST_APPLE: Vec2 = Vec2::new(400.0, 310.0);
const STEPS_PER_TICK: usize = 2;
const DASH_STEPS_PER_TICK: usize = 4;
const SEGMENTS_PER_APPLE: usize = 3;
const APPLES_PER_BEETLE: u32 = 4;
const APPLE_POINTS: u32 = 10;
const BEETLE_POINTS: u32 = 50;
const LONGEST_CHAIN: u32 = 5;
/// The radius of an apple or a beetle, in pixels.
const FOOD_RADIUS: f32 = 11.0;
/// The distance between food and the wall, in pixels. It lets the worm turn away after eating.
const FOOD_MARGIN: i32 = 40;
/// The distance between new food and every segment, in pixels, if there is enough room.
const FOOD_CLEARANCE: f32 = 50.0;
/// A beetle's speed, in pixels per tick.
const BEETLE_SPEED: f32 = 1.6;
/// The most that a beetle turns in a tick, in radians.
const BEETLE_WOBBLE: f32 = 0.15;

/// What the player asks for during one tick.
#[derive(Clone, Copy, Debug, Default)]
pub struct Command {
    pub steer: Steer,
    pub dash: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    HitWall,
    BitItself,
    FullyGrown,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    AteApple { at: Vec2, points: u32 },
    AteBeetle { at: Vec2, points: u32 },
    BeetleCame,
    Ended(Ending),
}

/// A bonus that runs about for a while. It scores without making the worm longer.
#[derive(Clone, Copy, Debug)]
pub struct Beetle {
    pub position: Vec2,
    pub heading: Vec2,
    pub ticks_left: u32,
}

#[derive(Clone, Debug)]
pub struct Round {
    pub worm: Worm,
    pub apple: Vec2,
    pub beetle: Option<Beetle>,
    pub score: u32,
    pub apples_eaten: u32,
    /// What the next meal's points are multiplied by.
    pub chain: u32,
    pub chain_ticks_left: u32,
    pub ending: Option<Ending>,
    random: Random,
}

impl Round {
    pub fn new(seed: u64) -> Self {
        Self {
            worm: Worm::new(START),
            apple: FIRST_APPLE,
            beetle: None,
            score: 0,
            apples_eaten: 0,
            chain: 1,
            chain_ticks_left: 0,
            ending: None,
            random: Random::new(seed),
        }
    }

    /// Plays a sixtieth of a second, and tells what happened in it.
    pub fn tick(&mut self, command: Command) -> Vec<Event> {
        let mut events = Vec::new();
        if self.ending.is_some() {
            return events;
        }
        self.chain_ticks_left = self.chain_ticks_left.saturating_sub(1);
        if self.chain_ticks_left == 0 {
            self.chain = 1;
        }
        self.move_beetle();
        for _ in 0..if command.dash { DASH_STEPS_PER_TICK } else { STEPS_PER_TICK } {
            self.worm.step(command.steer);
            self.eat(&mut events);
            self.ending = self.find_ending();
            if let Some(ending) = self.ending {
                events.push(Event::Ended(ending));
                break;
            }
        }
        events
    }

    fn find_ending(&self) -> Option<Ending> {
        if !FIELD.inset(RADIUS as i32).contains(self.worm.head().round()) {
            Some(Ending::HitWall)
        } else if self.worm.bites_itself() {
            Some(Ending::BitItself)
        } else {
            (self.worm.segment_count() == MAX_SEGMENTS).then_some(Ending::FullyGrown)
        }
    }

    fn eat(&mut self, events: &mut Vec<Event>) {
        let mouth = Circle::new(self.worm.head(), RADIUS);
        let reaches = |food: Vec2| mouth.touches(Circle::new(food, FOOD_RADIUS));
        if let Some(beetle) = self.beetle.take_if(|beetle| reaches(beetle.position)) {
            let points = self.award(BEETLE_POINTS);
            events.push(Event::AteBeetle { at: beetle.position, points });
        }
        if reaches(self.apple) {
            events.push(Event::AteApple { at: self.apple, points: self.award(APPLE_POINTS) });
            self.worm.grow(SEGMENTS_PER_APPLE);
            self.apple = self.free_spot();
            self.apples_eaten += 1;
            if self.apples_eaten.is_multiple_of(APPLES_PER_BEETLE) && self.beetle.is_none() {
                let position = self.free_spot();
                let heading = Vec2::from_angle(self.random.float(0.0..TAU));
                self.beetle = Some(Beetle { position, heading, ticks_left: BEETLE_TICKS });
                events.push(Event::BeetleCame);
            }
        }
    }

    /// Scores a meal, lengthens the chain, and returns the points.
    fn award(&mut self, plain_points: u32) -> u32 {
        let points = plain_points * self.chain;
        self.score += points;
        self.chain = LONGEST_CHAIN.min(self.chain + 1);
        self.chain_ticks_left = CHAIN_TICKS;
        points
    }

    /// A random position away from the worm. Each failed try needs less room, so the search ends.
    fn free_spot(&mut self) -> Vec2 {
        let area = FIELD.inset(FOOD_MARGIN);
        let mut clearance = FOOD_CLEARANCE;
        loop {
            let x = self.random.int(area.x..area.right());
            let y = self.random.int(area.y..area.bottom());
            let spot = Vec2::new(x as f32, y as f32);
            if self.worm.segments().all(|segment| segment.distance(spot) >= clearance) {
                return spot;
            }
            clearance -= 0.25;
        }
    }

    fn move_beetle(&mut self) {
        self.beetle.take_if(|beetle| beetle.ticks_left == 0);
        let Some(beetle) = &mut self.beetle else { return };
        beetle.ticks_left -= 1;
        beetle.heading = beetle.heading.rotated(self.random.float(-BEETLE_WOBBLE..BEETLE_WOBBLE));
        let ahead = beetle.position + beetle.heading * BEETLE_SPEED;
        if FIELD.inset(FOOD_MARGIN).contains(ahead.round()) {
            beetle.position = ahead;
        } else {
            beetle.heading = beetle.heading.rotated(2.0 * BEETLE_WOBBLE);
        }
    }
}

#[cfg(test)]
mod tests;
