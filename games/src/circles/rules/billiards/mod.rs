//! The rules of one-player billiards: pocket every ball in the fewest shots.

mod snapshot;
#[cfg(test)]
mod tests;

use gamelib::{Circle, Random, Vec2};

use super::physics::{Body, Bump, Obstacle, Restitution, Room, World};
use super::table::{self, BALL_RADIUS, HEAD_SPOT, Rack};

/// The number of the cue ball. While it is on the table, it is also the first body.
pub const CUE_BALL: usize = 0;

/// The cue ball's speed at no power and at full power, in pixels per tick.
const SHOT_SPEED: (f32, f32) = (1.0, 52.0);
const RESTITUTION: Restitution = Restitution { bodies: 0.96, walls: 0.78 };
/// The speed that a skidding ball loses, in pixels per tick².
const SKID_FRICTION: f32 = 0.14;
/// The speed that a rolling ball loses: a constant in pixels per tick², and a share per tick.
const ROLL_FRICTION: (f32, f32) = (0.014, 0.006);
/// A solid ball gains this much spin for each unit of speed that it loses by skidding: `m·r² / I`.
const SPIN_GAIN: f32 = 2.5;
/// Friction and pockets are handled this many times in a tick.
const SUBSTEPS: u32 = 4;
/// How far a racked ball may stand from its spot, in pixels, so that no two breaks are alike.
const RACK_JITTER: f32 = 0.1;

/// Where the cue hits the cue ball. This decides how the ball moves after a collision.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Spin {
    /// The cue hits high, so the ball keeps rolling forwards.
    Follow,
    #[default]
    Center,
    /// The cue hits low, so the ball comes back.
    Draw,
}

impl Spin {
    pub fn next(self) -> Self {
        match self {
            Self::Center => Self::Follow,
            Self::Follow => Self::Draw,
            Self::Draw => Self::Center,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Shot {
    /// The direction in radians, counter-clockwise from the right.
    pub angle: f32,
    /// The power, from 0 to 1.
    pub power: f32,
    pub spin: Spin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The cue ball was pocketed, and the player is choosing its new place.
    Placing,
    Aiming,
    Rolling,
    Cleared,
}

#[derive(Clone, Copy, Debug)]
pub enum Event {
    Bumped(Bump),
    Pocketed { number: usize, from: Vec2, pocket: Vec2 },
}

/// The data of a ball that its physics body does not hold.
#[derive(Clone, Copy, Debug)]
pub struct Ball {
    pub number: usize,
    /// The ball's spin, given as the velocity at which the ball would roll without skidding.
    pub roll: Vec2,
}

#[derive(Clone, Debug)]
pub struct Billiards {
    pub rack: Rack,
    pub world: World,
    /// There is one ball for each of the world's bodies, in the same order.
    pub balls: Vec<Ball>,
    /// The numbers of the pocketed balls, in the order that they fell.
    pub pocketed: Vec<usize>,
    /// The count includes one extra shot for each scratch (a pocketed cue ball).
    pub shots: u32,
    pub scratches: u32,
    pub phase: Phase,
}

impl Billiards {
    pub fn new(rack: Rack, seed: u64) -> Self {
        let mut random = Random::new(seed);
        let mut numbers: Vec<usize> = (0..=rack.balls()).collect();
        random.shuffle(&mut numbers[2..]);
        let mut jitter = || random.float(-RACK_JITTER..RACK_JITTER);
        let racked = rack.spots().map(|spot| spot + Vec2::new(jitter(), jitter()));
        let bodies = std::iter::once(HEAD_SPOT).chain(racked).map(resting_body).collect();
        Self {
            rack,
            world: World::new(Room::new(&table::outline()), RESTITUTION, bodies),
            balls: numbers.into_iter().map(|number| Ball { number, roll: Vec2::ZERO }).collect(),
            pocketed: Vec::new(),
            shots: 0,
            scratches: 0,
            phase: Phase::Aiming,
        }
    }

    pub fn cue_ball(&self) -> Vec2 {
        self.world.bodies[CUE_BALL].position
    }

    /// Strikes the cue ball, if the player may shoot now.
    pub fn shoot(&mut self, shot: Shot) {
        if self.phase != Phase::Aiming {
            return;
        }
        // The power is cubed. So most of the scale gives gentle shots, but full power is strong.
        let strength = shot.power * shot.power * shot.power;
        let speed = gamelib::math::lerp(SHOT_SPEED.0, SHOT_SPEED.1, strength);
        let velocity = Vec2::from_angle(shot.angle) * speed;
        self.world.bodies[CUE_BALL].velocity = velocity;
        self.balls[CUE_BALL].roll = match shot.spin {
            Spin::Follow => velocity,
            Spin::Center => Vec2::ZERO,
            Spin::Draw => -velocity,
        };
        self.shots += 1;
        self.phase = Phase::Rolling;
    }

    /// Where the cue ball would first hit something. If it hits a ball, that ball is returned too.
    pub fn preview(&self, angle: f32) -> Option<(Vec2, Option<Circle>)> {
        let probe = Body { velocity: Vec2::from_angle(angle), ..*self.world.bodies.first()? };
        let (time, obstacle) = self.world.cast(CUE_BALL, probe)?;
        let ball = match obstacle {
            Obstacle::Body(index) => Some(self.world.bodies[index].circle()),
            Obstacle::Wall(_) => None,
        };
        Some((probe.after(time).position, ball))
    }

    /// While the cue ball is being placed, moves it to the legal position nearest to `point`.
    pub fn hold_cue_ball(&mut self, point: Vec2) {
        if self.phase == Phase::Placing {
            self.world.bodies[CUE_BALL].position = table::behind_head_string(point);
        }
    }

    /// Whether the cue ball can be put down without touching another ball.
    pub fn can_place(&self) -> bool {
        let (cue_ball, others) = (self.world.bodies[CUE_BALL].circle(), &self.world.bodies[1..]);
        !others.iter().any(|other| cue_ball.touches(other.circle()))
    }

    /// Puts the cue ball down, if its position is free.
    pub fn place_cue_ball(&mut self) {
        if self.phase == Phase::Placing && self.can_place() {
            self.phase = Phase::Aiming;
        }
    }

    /// Plays a sixtieth of a second, and tells what happened in it.
    pub fn tick(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        if self.phase != Phase::Rolling {
            return events;
        }
        let dt = 1.0 / SUBSTEPS as f32;
        for _ in 0..SUBSTEPS {
            let mut bumps = Vec::new();
            self.world.advance(dt, &mut bumps);
            for bump in bumps {
                if let Obstacle::Wall(_) = bump.obstacle {
                    // A cushion touches the ball above its middle, which stops the roll towards the
                    // cushion.
                    let (roll, normal) = (&mut self.balls[bump.body].roll, bump.contact.normal);
                    *roll -= normal * roll.dot(normal);
                }
                events.push(Event::Bumped(bump));
            }
            for (body, ball) in self.world.bodies.iter_mut().zip(&mut self.balls) {
                apply_friction(&mut body.velocity, &mut ball.roll, dt);
            }
            self.drop_into_pockets(&mut events);
        }
        let mut balls = self.world.bodies.iter().zip(&self.balls);
        if balls.all(|(body, ball)| body.velocity == Vec2::ZERO && ball.roll == Vec2::ZERO) {
            self.finish_shot();
        }
        events
    }

    fn drop_into_pockets(&mut self, events: &mut Vec<Event>) {
        let pockets = table::pockets();
        for index in (0..self.balls.len()).rev() {
            let from = self.world.bodies[index].position;
            let holds = |pocket: &&Circle| pocket.contains(from);
            let Some(pocket) = pockets.iter().find(holds) else { continue };
            self.world.bodies.remove(index);
            let number = self.balls.remove(index).number;
            if number == CUE_BALL {
                self.scratches += 1;
                self.shots += 1;
            } else {
                self.pocketed.push(number);
            }
            events.push(Event::Pocketed { number, from, pocket: pocket.center });
        }
    }

    fn finish_shot(&mut self) {
        self.phase = if self.pocketed.len() == self.rack.balls() {
            Phase::Cleared
        } else if self.balls[0].number == CUE_BALL {
            Phase::Aiming
        } else {
            self.world.bodies.insert(CUE_BALL, resting_body(HEAD_SPOT));
            self.balls.insert(CUE_BALL, Ball { number: CUE_BALL, roll: Vec2::ZERO });
            Phase::Placing
        };
    }
}

fn resting_body(position: Vec2) -> Body {
    Body { position, velocity: Vec2::ZERO, radius: BALL_RADIUS, mass: 1.0 }
}

/// A ball skids until its spin matches its speed, and then rolls to a stop.
fn apply_friction(velocity: &mut Vec2, roll: &mut Vec2, dt: f32) {
    let skid = *velocity - *roll;
    if skid.length() > (1.0 + SPIN_GAIN) * SKID_FRICTION * dt {
        let grip = skid.normalized() * (SKID_FRICTION * dt);
        *velocity -= grip;
        *roll += grip * SPIN_GAIN;
    } else {
        let rolling = *velocity - skid / (1.0 + SPIN_GAIN);
        let speed = rolling.length();
        let loss = (ROLL_FRICTION.0 + ROLL_FRICTION.1 * speed) * dt;
        *velocity = if speed > loss { rolling * (1.0 - loss / speed) } else { Vec2::ZERO };
        *roll = *velocity;
    }
}
