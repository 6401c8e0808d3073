//! The gun and the missile pod of one robot. They decide when a shot starts, and in which direction.

use gamelib::three_d::Vec3;
use gamelib::{Random, Vec2};

use super::robot::{Command, Robot};
use super::shot::{BULLET_SPEED, LAUNCH_SPEED, Shot, ShotKind};

const MAGAZINE: i32 = 14;
const BULLET_TICKS: i32 = 8;
const RELOAD_TICKS: i32 = 75;
const BULLET_DAMAGE: f32 = 1.2;
/// A bullet that is aimed without the lock does this much damage.
const FREE_AIM_DAMAGE: f32 = 1.8;
/// Without the lock, the gun helps if the rival is at most this far from its line, in metres.
const AIM_HELP: f32 = 2.0;
/// Each bullet leaves up to this many radians from its line.
const SPREAD: f32 = 0.02;
const MISSILE_TICKS: i32 = 5;
const VOLLEY_TICKS: i32 = 420;

#[derive(Clone, Default)]
pub struct Weapons {
    bullets_used: i32,
    gun_wait: i32,
    missiles_to_launch: i32,
    volley_wait: i32,
}

impl Weapons {
    /// Returns how full the gun is, from 0 to 1, and whether it can fire.
    pub fn gun(&self) -> (f32, bool) {
        match self.bullets_used {
            MAGAZINE => (1.0 - self.gun_wait as f32 / RELOAD_TICKS as f32, false),
            used => (1.0 - used as f32 / MAGAZINE as f32, true),
        }
    }

    /// Returns how full the missile pod is, from 0 to 1, and whether it can launch.
    pub fn missiles(&self) -> (f32, bool) {
        (1.0 - self.volley_wait as f32 / VOLLEY_TICKS as f32, self.volley_wait == 0)
    }

    pub fn tick(&mut self, command: Command, pair: [&Robot; 2], random: &mut Random) -> Vec<Shot> {
        self.gun_wait = (self.gun_wait - 1).max(0);
        self.volley_wait = (self.volley_wait - 1).max(0);
        if self.gun_wait == 0 && self.bullets_used == MAGAZINE {
            self.bullets_used = 0;
        }
        if command.launches && self.volley_wait == 0 {
            (self.missiles_to_launch, self.volley_wait) = (pair[0].fighter.volley, VOLLEY_TICKS);
        }
        let mut shots = Vec::new();
        if command.fires && self.gun_wait == 0 {
            self.bullets_used += 1;
            self.gun_wait = if self.bullets_used == MAGAZINE { RELOAD_TICKS } else { BULLET_TICKS };
            shots.push(bullet(pair[0], pair[1], random));
        }
        if self.missiles_to_launch > 0 && self.volley_wait % MISSILE_TICKS == 0 {
            self.missiles_to_launch -= 1;
            shots.push(missile(pair[0], random));
        }
        shots
    }
}

fn bullet(robot: &Robot, rival: &Robot, random: &mut Random) -> Shot {
    let (forward, to_rival) = (robot.heading.forward(), rival.body.center() - robot.body.center());
    let muzzle = robot.point(0.95, 2.1, 0.3) + forward * 1.6;
    let is_near_line = to_rival.distance(forward * to_rival.length()) < AIM_HELP;
    // The gun aims at the point where the rival will be, if the rival does not change its course.
    let expected = rival.body.center() + rival.body.velocity * to_rival.length() / BULLET_SPEED;
    let target = if is_near_line { expected } else { robot.body.center() + forward * 40.0 };
    let error = Vec3::from_array([0; 3].map(|_| random.float(-SPREAD..SPREAD)));
    let damage = if robot.is_locked { BULLET_DAMAGE } else { FREE_AIM_DAMAGE };
    let velocity = ((target - muzzle).normalize_or(forward) + error) * BULLET_SPEED;
    Shot::new(ShotKind::Bullet { damage }, robot.index, muzzle, velocity)
}

fn missile(robot: &Robot, random: &mut Random) -> Shot {
    let (right, up) = (random.float(-0.9..0.9), random.float(0.25..0.7));
    let fan = robot.heading.on_ground(Vec2::new(right, 0.0)).with_y(up);
    let direction = robot.heading.forward() + fan * if robot.is_locked { 1.0 } else { 0.06 };
    let kind = ShotKind::Missile { is_homing: robot.is_locked };
    Shot::new(kind, robot.index, robot.point(-0.56, 3.0, 0.0), direction.normalize() * LAUNCH_SPEED)
}
