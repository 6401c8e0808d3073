//! How a robot aims and moves.

use gamelib::Vec2;
use gamelib::kit::{Capsule, CollisionMesh, Heading};
use gamelib::three_d::{Vec3, vec3};

use super::event::{Event, EventKind};
use super::roster::{FIGHTERS, Fighter};

pub const DT: f32 = 1.0 / 60.0;
/// A robot cannot go farther from the centre than this, along X or along Z.
pub const ARENA_HALF: f32 = 24.0;
pub const STEP_LENGTH: f32 = 2.4;
const RADIUS: f32 = 0.9;
const HEIGHT: f32 = 3.3;
const START_DISTANCE: f32 = 20.0;

// Speeds are in metres per second, and accelerations are in metres per second squared.
const GRAVITY: f32 = 30.0;
const GROUND_ACCELERATION: f32 = 55.0;
const AIR_ACCELERATION: f32 = 24.0;
const JUMP_SPEED: f32 = 12.0;
const HOVER_SPEED: f32 = 4.0;
const HOVER_CEILING: f32 = 11.0;
const DASH_SPEED: f32 = 24.0;
const DASH_TICKS: i32 = 17;
const LOCK_RADIANS_PER_TICK: f32 = 0.1;
const STAGGER_TICKS: i32 = 14;

// Energy goes from 0 to 1. A robot that runs out of it must wait until it has `RESTART_ENERGY`.
const DASH_ENERGY: f32 = 0.28;
const HOVER_ENERGY_PER_SECOND: f32 = 0.36;
const CHARGE_PER_SECOND: f32 = 0.3;
const RESTART_ENERGY: f32 = 0.4;

/// What a player wants to do in one tick.
#[derive(Clone, Copy, Default)]
pub struct Command {
    /// A stick, seen from the robot. `(0, −1)` walks forward.
    pub walk: Vec2,
    /// The radians to turn to the right and down.
    pub look: Vec2,
    pub fires: bool,
    pub jumps: bool,
    pub dashes: bool,
    pub launches: bool,
    pub toggles_lock: bool,
}

#[derive(Clone)]
pub struct Robot {
    /// Its index in the match, and its index in `FIGHTERS`.
    pub index: usize,
    pub number: usize,
    pub fighter: &'static Fighter,
    pub body: Capsule,
    pub heading: Heading,
    pub armor: f32,
    pub energy: f32,
    pub is_exhausted: bool,
    pub is_locked: bool,
    pub is_hovering: bool,
    /// The distance that it has walked forward, minus the distance that it has walked backward.
    pub stride: f32,
    pub dash_ticks: i32,
    pub stagger_ticks: i32,
}

impl Robot {
    pub fn new(index: usize, number: usize) -> Self {
        let fighter = &FIGHTERS[number];
        let start = Vec3::Z * [START_DISTANCE, -START_DISTANCE][index];
        Self {
            index,
            number,
            fighter,
            body: Capsule::new(start, RADIUS, HEIGHT),
            heading: Heading::along(-start),
            armor: fighter.armor,
            energy: 1.0,
            is_exhausted: false,
            is_locked: true,
            is_hovering: false,
            stride: 0.0,
            dash_ticks: 0,
            stagger_ticks: 0,
        }
    }

    pub fn event(&self, kind: EventKind, position: Vec3) -> Event {
        Event { kind, robot: self.index, position }
    }

    /// Converts a point that is to the right of the feet, above them and in front of them.
    pub fn point(&self, right: f32, up: f32, front: f32) -> Vec3 {
        self.body.position + self.heading.on_ground(Vec2::new(right, -front)) + Vec3::Y * up
    }

    pub fn is_backing(&self) -> bool {
        self.body.velocity.dot(self.heading.on_ground(Vec2::new(0.0, 1.0))) > 2.0
    }

    pub fn tick(&mut self, command: Command, rival: &Capsule, walls: &CollisionMesh) -> Vec<Event> {
        let before = self.clone();
        self.aim(command, rival);
        self.walk(command);
        self.fly(command);
        self.keep_distance(rival);
        self.body.advance(walls, DT);

        let is_walking = self.body.is_on_ground() && self.dash_ticks == 0;
        self.is_exhausted = self.energy <= 0.0 || self.is_exhausted && self.energy < RESTART_ENERGY;
        if is_walking {
            let distance = self.body.position.distance(before.body.position);
            self.stride += if self.is_backing() { -distance } else { distance };
            self.energy = (self.energy.max(0.0) + CHARGE_PER_SECOND * DT).min(1.0);
        }
        let crosses = |from: f32, to: f32, step: f32| (from / step).floor() != (to / step).floor();
        let kinds = [
            (EventKind::Locked, command.toggles_lock),
            (EventKind::Dashed, self.dash_ticks > before.dash_ticks),
            (EventKind::Jumped, before.body.is_on_ground() && self.body.velocity.y > 0.0),
            (EventKind::Hovered, self.is_hovering && crosses(before.energy, self.energy, 0.05)),
            (EventKind::Landed, is_walking && before.body.velocity.y < -6.0),
            (EventKind::Stepped, crosses(before.stride, self.stride, STEP_LENGTH)),
        ];
        kinds.iter().filter(|it| it.1).map(|it| self.event(it.0, self.body.position)).collect()
    }

    pub fn knock_back(&mut self, velocity: Vec3) {
        (self.body.velocity, self.dash_ticks, self.stagger_ticks) = (velocity, 0, STAGGER_TICKS);
    }

    fn aim(&mut self, command: Command, rival: &Capsule) {
        self.is_locked ^= command.toggles_lock;
        let to_rival = self.heading.turn_to(Heading::along(rival.center() - self.body.center()));
        let tracking = to_rival * (LOCK_RADIANS_PER_TICK / to_rival.length()).min(1.0);
        self.heading = self.heading.turned(if self.is_locked { tracking } else { command.look });
    }

    fn walk(&mut self, command: Command) {
        let way = self.heading.on_ground(command.walk).clamp_length_max(1.0);
        let (is_on_ground, velocity) = (self.body.is_on_ground(), &mut self.body.velocity);
        if self.dash_ticks > 0 {
            self.dash_ticks -= 1;
        } else if command.dashes && !self.is_exhausted {
            let forward = self.heading.on_ground(Vec2::new(0.0, -1.0));
            *velocity = way.normalize_or(forward) * DASH_SPEED;
            (self.dash_ticks, self.stagger_ticks) = (DASH_TICKS, 0);
            self.energy -= DASH_ENERGY;
        } else if self.stagger_ticks > 0 {
            self.stagger_ticks -= 1;
        } else {
            let has_grip = is_on_ground || velocity.with_y(0.0).length() > self.fighter.speed;
            let change = DT * if has_grip { GROUND_ACCELERATION } else { AIR_ACCELERATION };
            *velocity =
                velocity.move_towards((way * self.fighter.speed).with_y(velocity.y), change);
        }
    }

    fn fly(&mut self, command: Command) {
        let (is_on_ground, height) = (self.body.is_on_ground(), self.body.position.y);
        let rise = &mut self.body.velocity.y;
        self.is_hovering =
            command.jumps && !is_on_ground && !self.is_exhausted && *rise <= HOVER_SPEED;
        if self.dash_ticks > 0 && !is_on_ground {
            *rise = 0.0;
        } else if command.jumps && is_on_ground {
            *rise = JUMP_SPEED;
        } else if self.is_hovering {
            *rise = (*rise + 2.0 * GRAVITY * DT).min(HOVER_SPEED).min(HOVER_CEILING - height);
            self.energy -= HOVER_ENERGY_PER_SECOND * DT;
        } else {
            *rise -= GRAVITY * DT;
        }
    }

    /// Changes the velocity, so that the robot enters neither its rival nor the edge of the arena.
    fn keep_distance(&mut self, rival: &Capsule) {
        let Capsule { position, velocity, .. } = &mut self.body;
        let away = *position - rival.position;
        if away.with_y(0.0).length() < 2.4 * RADIUS && away.y.abs() < 0.9 * HEIGHT {
            let away = away.with_y(0.0).normalize_or(Vec3::X * (self.index as f32 * 2.0 - 1.0));
            *velocity += away * (2.0 - velocity.dot(away)).max(0.0);
        }
        let edge = vec3(ARENA_HALF, f32::INFINITY, ARENA_HALF);
        *velocity = velocity.clamp((-edge - *position) / DT, (edge - *position) / DT);
    }
}
