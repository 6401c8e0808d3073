//! Bullets and missiles in flight.

use gamelib::kit::CollisionMesh;
use gamelib::three_d::Vec3;

use super::robot::{DT, Robot};

pub const BULLET_SPEED: f32 = 52.0;
pub const LAUNCH_SPEED: f32 = 13.0;
const MISSILE_SPEED: f32 = 27.0;
const MISSILE_ACCELERATION: f32 = 22.0;
/// A missile flies straight for this long, and then it turns toward its target.
const CLIMB_TICKS: i32 = 14;
/// In each tick, a missile corrects this share of its direction.
const STEERING: f32 = 0.11;
/// A missile loses a target that dashes within this distance.
const DODGE_DISTANCE: f32 = 13.0;
const MISSILE_DAMAGE: f32 = 4.0;
const BLAST_RADIUS: f32 = 2.4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ShotKind {
    Bullet { damage: f32 },
    Missile { is_homing: bool },
}

#[derive(Clone, Copy, Debug)]
pub struct Shot {
    pub kind: ShotKind,
    pub owner: usize,
    pub position: Vec3,
    pub velocity: Vec3,
    pub age: i32,
}

impl Shot {
    pub fn new(kind: ShotKind, owner: usize, position: Vec3, velocity: Vec3) -> Self {
        Self { kind, owner, position, velocity, age: 0 }
    }

    pub fn is_missile(&self) -> bool {
        matches!(self.kind, ShotKind::Missile { .. })
    }

    /// Whether this is a missile that would lose `target` if `target` dashed now.
    pub fn threatens(&self, target: &Robot) -> bool {
        let is_near = self.position.distance(target.body.center()) < DODGE_DISTANCE;
        self.kind == ShotKind::Missile { is_homing: true } && self.owner != target.index && is_near
    }

    /// Flies for one tick. If the shot ends, this returns the damage to the target, which can be 0.
    pub fn fly(&mut self, target: &Robot, walls: &CollisionMesh) -> Option<f32> {
        self.age += 1;
        if self.is_missile() {
            self.steer(target);
        }
        let next = self.position + self.velocity * DT;
        let wall = walls.cast_line(self.position, next);
        self.position = wall.map_or(next, |hit| hit.point + hit.normal * 0.2);
        let gap = target.body.distance_to(self.position);
        match self.kind {
            ShotKind::Bullet { damage } if gap < 0.2 => Some(damage),
            ShotKind::Bullet { .. } => (wall.is_some() || self.age > 80).then_some(0.0),
            ShotKind::Missile { .. } if gap < 0.5 => Some(MISSILE_DAMAGE),
            ShotKind::Missile { .. } => (wall.is_some() || self.age > 180).then(|| {
                let is_sheltered = walls.cast_line(self.position, target.body.center()).is_some();
                if gap < BLAST_RADIUS && !is_sheltered { MISSILE_DAMAGE / 2.0 } else { 0.0 }
            }),
        }
    }

    fn steer(&mut self, target: &Robot) {
        let (speed, mut direction) = (self.velocity.length(), self.velocity.normalize());
        let to_target = target.body.center() - self.position;
        let has_passed = self.age > 2 * CLIMB_TICKS && to_target.dot(direction) < 0.0;
        if has_passed || target.dash_ticks > 0 && self.threatens(target) {
            self.kind = ShotKind::Missile { is_homing: false };
        }
        if self.kind == (ShotKind::Missile { is_homing: true }) && self.age > CLIMB_TICKS {
            let seconds = (to_target.length() / MISSILE_SPEED).min(0.4);
            let wanted = to_target + target.body.velocity.with_y(0.0) * seconds;
            direction = direction.lerp(wanted.normalize_or(direction), STEERING).normalize();
        }
        self.velocity = direction * (speed + MISSILE_ACCELERATION * DT).min(MISSILE_SPEED);
    }
}
