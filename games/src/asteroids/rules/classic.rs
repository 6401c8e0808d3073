//! The actors of the textbook game. Speeds are in pixels or radians a second.

use std::f32::consts::{FRAC_PI_2, TAU};
use std::time::Duration;

use gamelib::actor::{Actor, CircleCollider, Mover};
use gamelib::{Random, Vec2};

use super::components::{Gun, Intent, Lifetime, Wrap};
use super::{CENTER, Handling, Kind, Pilot, Size};

pub const ROCKS: usize = 20;
pub const POINTS_PER_ROCK: u64 = 1;
/// The smallest distance between the ship and a new rock, in pixels.
pub const CLEARANCE: f32 = 70.0;

const SHIP_HANDLING: Handling = Handling { speed: 300.0, turning_speed: TAU };
const COOLDOWN: Duration = Duration::from_millis(500);
const ROCK_SPEED: f32 = 150.0;
const ROCK_RADIUS: f32 = 40.0;
const LASER_SPEED: f32 = 800.0;
const LASER_RADIUS: f32 = 11.0;
const LASER_LIFETIME: Duration = Duration::from_secs(1);

/// The classic ship has no collider, so nothing can hit it.
pub fn ship(pilot: Pilot) -> Actor {
    let ship = Actor::at(CENTER)
        .rotated(FRAC_PI_2)
        .with(Kind::Ship)
        .with(Intent::default())
        .with(Mover::default())
        .with(Wrap::Textbook)
        .with(Gun::new(COOLDOWN, laser));
    pilot(ship, SHIP_HANDLING)
}

pub fn rock(at: Vec2, random: &mut Random) -> Actor {
    Actor::at(at)
        .rotated(random.float(0.0..TAU))
        .with(Kind::Rock(Size::Large))
        .with(Mover::new(ROCK_SPEED, 0.0))
        .with(Wrap::Textbook)
        .with(CircleCollider::new(ROCK_RADIUS))
}

fn laser(ship: &Actor) -> Actor {
    Actor::at(ship.position)
        .rotated(ship.rotation)
        .with(Kind::Laser)
        .with(Mover::new(LASER_SPEED, 0.0))
        .with(Wrap::Textbook)
        .with(CircleCollider::new(LASER_RADIUS))
        .with(Lifetime(LASER_LIFETIME.into()))
}
