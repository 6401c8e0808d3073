//! The flying saucer, which forces the player to move. Speeds are in pixels per second.

use std::time::Duration;

use gamelib::actor::{Actor, CircleCollider, Component, Context, Mover};
use gamelib::kit::Timer;
use gamelib::{Random, Vec2, math};

use super::components::{Inertia, Lifetime};
use super::{Kind, SIZE};

const RADIUS: f32 = 20.0;
const SPEED: f32 = 130.0;
/// The saucer starts and ends this many pixels outside the field.
const OUTSIDE_MARGIN: f32 = 30.0;
/// The saucer moves this many pixels up and down, once in each wavelength.
const WEAVE: f32 = 60.0;
const WAVELENGTH: f32 = 500.0;

const RELOAD: Duration = Duration::from_millis(1400);
/// The largest aiming error in the first wave, in radians. In wave `n` it is divided by `n`.
const FIRST_SPREAD: f32 = 0.5;
const BOLT_SPEED: f32 = 280.0;
const BOLT_RADIUS: f32 = 4.0;
const BOLT_LIFETIME: Duration = Duration::from_secs(4);

/// A saucer about to cross the field, from the side that is further from `ship`.
pub fn saucer(ship: Vec2, wave: u32, random: &mut Random) -> Actor {
    let (x, way) = if ship.x > SIZE.x / 2.0 {
        (-OUTSIDE_MARGIN, 1.0)
    } else {
        (SIZE.x + OUTSIDE_MARGIN, -1.0)
    };
    let lane = random.float(2.0 * WEAVE..SIZE.y - 2.0 * WEAVE);
    let spread = FIRST_SPREAD / wave as f32;
    Actor::at((x, lane))
        .with(Kind::Saucer)
        .with(Inertia::drifting(Vec2::new(way * SPEED, 0.0)))
        .with(Weave { lane })
        .with(Gunner { spread, wait: RELOAD.into(), random: Random::new(random.bits()) })
        .with(CircleCollider::new(RADIUS))
        .with(Lifetime(Timer::new((SIZE.x + 2.0 * OUTSIDE_MARGIN) / SPEED)))
}

struct Weave {
    lane: f32,
}

impl Component for Weave {
    fn update(&mut self, context: &mut Context) {
        let position = &mut context.actor().position;
        position.y = self.lane + WEAVE * math::sin(position.x / WAVELENGTH * std::f32::consts::TAU);
    }
}

/// Finds the ship in the world, and shoots at it.
struct Gunner {
    spread: f32,
    wait: Timer,
    random: Random,
}

impl Component for Gunner {
    fn update(&mut self, context: &mut Context) {
        let ship = context.world.actors_with::<Kind>().find(|(.., kind)| **kind == Kind::Ship);
        let Some(target) = ship.map(|(_, ship, _)| ship.position) else { return };
        if self.wait.tick(context.dt) {
            self.wait = RELOAD.into();
            let from = context.actor().position;
            let heading = (target - from).angle() + self.random.float(-self.spread..self.spread);
            context.world.spawn(bolt(from, heading));
        }
    }
}

fn bolt(at: Vec2, heading: f32) -> Actor {
    Actor::at(at)
        .rotated(heading)
        .with(Kind::Bolt)
        .with(Mover::new(BOLT_SPEED, 0.0))
        .with(CircleCollider::new(BOLT_RADIUS))
        .with(Lifetime(BOLT_LIFETIME.into()))
}
