//! The ship, lasers and rocks of the full game. Speeds are in pixels or radians a second.

use std::f32::consts::{FRAC_PI_2, TAU};
use std::ops::Range;
use std::time::Duration;

use gamelib::actor::{Actor, CircleCollider, Mover};
use gamelib::{Random, Vec2};

use super::components::{Gun, Inertia, Intent, Lifetime, Shield, Thruster, Wrap};
use super::{CENTER, Handling, Kind, Pilot, Size};

/// The ship accelerates by 400 px/s² at first. Its top speed is force / drag = 500 px/s.
const SHIP_MASS: f32 = 2.0;
const SHIP_FORCE: f32 = 800.0;
const SHIP_DRAG: f32 = 1.6;
const SHIP_BACK_FORCE: f32 = 400.0;
/// The `Mover` only turns the ship; the `Thruster` does the rest.
const SHIP_HANDLING: Handling = Handling { speed: 0.0, turning_speed: 4.0 };
/// The collider is smaller than the picture, so that a near miss does not count as a hit.
const SHIP_RADIUS: f32 = 12.0;
const SHIELD_TIME: Duration = Duration::from_secs(3);

const COOLDOWN: Duration = Duration::from_millis(200);
/// The distance from the ship's centre to the point where a laser starts, in pixels.
const MUZZLE: f32 = 20.0;
const LASER_SPEED: f32 = 800.0;
const LASER_RADIUS: f32 = 7.0;
const LASER_LIFETIME: Duration = Duration::from_millis(700);

const ROCK_SPIN: Range<f32> = -1.2..1.2;
/// How far each half of a split rock turns away from the old direction, in radians.
const SPLIT_ANGLE: Range<f32> = 0.3..1.2;
/// Each wave adds this share of the first wave's rock speed, until the speed has doubled.
const SPEED_GAIN_PER_WAVE: f32 = 0.07;

impl Size {
    fn radius(self) -> f32 {
        [40.0, 24.0, 13.0][self as usize]
    }

    fn speed(self) -> Range<f32> {
        [40.0..75.0, 65.0..115.0, 95.0..160.0][self as usize].clone()
    }

    fn smaller(self) -> Option<Self> {
        [Some(Self::Medium), Some(Self::Small), None][self as usize]
    }
}

pub fn points(kind: Kind) -> u64 {
    match kind {
        Kind::Rock(Size::Large) => 20,
        Kind::Rock(Size::Medium) => 50,
        Kind::Rock(Size::Small) => 100,
        Kind::Saucer => 500,
        Kind::Ship | Kind::Laser | Kind::Bolt => 0,
    }
}

pub fn ship(pilot: Pilot) -> Actor {
    let ship = Actor::at(CENTER)
        .rotated(FRAC_PI_2)
        .with(Kind::Ship)
        .with(Intent::default())
        .with(Thruster { forward_force: SHIP_FORCE, back_force: SHIP_BACK_FORCE })
        .with(Mover::default())
        .with(Inertia { mass: SHIP_MASS, drag: SHIP_DRAG, ..Inertia::drifting(Vec2::ZERO) })
        .with(Wrap::Seamless)
        .with(CircleCollider::new(SHIP_RADIUS))
        .with(Gun::new(COOLDOWN, laser))
        .with(Shield(SHIELD_TIME.into()));
    pilot(ship, SHIP_HANDLING)
}

fn laser(ship: &Actor) -> Actor {
    Actor::at(ship.position + ship.forward() * MUZZLE)
        .rotated(ship.rotation)
        .with(Kind::Laser)
        .with(Mover::new(LASER_SPEED, 0.0))
        .with(Wrap::Seamless)
        .with(CircleCollider::new(LASER_RADIUS))
        .with(Lifetime(LASER_LIFETIME.into()))
}

/// `Inertia` moves the rock along `heading`, so the `Mover` is used only to spin it.
pub fn rock(size: Size, at: Vec2, heading: f32, wave: u32, random: &mut Random) -> Actor {
    let pace = (1.0 + SPEED_GAIN_PER_WAVE * (wave - 1) as f32).min(2.0);
    Actor::at(at)
        .rotated(random.float(0.0..TAU))
        .with(Kind::Rock(size))
        .with(Mover::new(0.0, random.float(ROCK_SPIN)))
        .with(Inertia::drifting(Vec2::from_angle(heading) * random.float(size.speed()) * pace))
        .with(Wrap::Seamless)
        .with(CircleCollider::new(size.radius()))
}

/// The two smaller rocks that a hit rock splits into. Other actors leave nothing.
pub fn fragments(whole: &Actor, wave: u32, random: &mut Random) -> Option<[Actor; 2]> {
    let Kind::Rock(size) = whole.get()? else { return None };
    let (size, heading) = (size.smaller()?, whole.get::<Inertia>()?.velocity.angle());
    Some([-1.0, 1.0].map(|side| {
        rock(size, whole.position, heading + side * random.float(SPLIT_ANGLE), wave, random)
    }))
}
