//! Circles that move, and bounce off each other and off walls.
//!
//! The usual method moves everything and then repairs the overlaps. With that method a fast circle
//! can jump through another, and the overlap changes the angle of every bounce. This module
//! predicts the time of each impact and handles the impacts in order, so circles never overlap.
//!
//! Lengths are in pixels, and time is in ticks of a sixtieth of a second.

mod body;
mod grid;
mod room;
mod schedule;
#[cfg(test)]
mod tests;

use gamelib::math::Contact;
use gamelib::{Circle, Vec2};

pub use body::{Body, Obstacle};
use grid::Grid;
pub use room::Room;
use schedule::{Impact, Schedule};

/// A slice of time is planned for speeds up to this many times the top speed at its start.
const SPEED_HEADROOM: f32 = 1.25;
/// How far a circle may move in one slice, in radii of the largest circle. This bounds the cells.
const LONGEST_TRAVEL: f32 = 2.0;
/// Separating the circles stops after this many rounds, because they may not fit in the room.
const SEPARATION_ROUNDS: usize = 500;
/// Overlapping circles are pushed apart at this angle, in radians, so that they do not line up.
const SEPARATION_SKEW: f32 = 0.1;

/// A collision that has happened.
#[derive(Clone, Copy, Debug)]
pub struct Bump {
    pub body: usize,
    pub obstacle: Obstacle,
    /// Its normal points from the body to the other body, or from the wall to the body.
    pub contact: Contact,
    /// How fast the two were closing along the normal.
    pub speed: f32,
}

/// The share of the closing speed that a bounce gives back: 1 loses no energy.
#[derive(Clone, Copy, Debug)]
pub struct Restitution {
    pub bodies: f32,
    pub walls: f32,
}

#[derive(Clone, Debug)]
pub struct World {
    pub bodies: Vec<Body>,
    /// How many times two bodies have met. Walls do not count.
    pub collisions: u64,
    room: Room,
    restitution: Restitution,
    grid: Grid,
    schedule: Schedule,
}

impl World {
    /// A world of these bodies. Any that overlap are first pushed apart.
    pub fn new(room: Room, restitution: Restitution, bodies: Vec<Body>) -> Self {
        let (grid, schedule) = Default::default();
        let mut world = Self { bodies, collisions: 0, room, restitution, grid, schedule };
        for _ in 0..SEPARATION_ROUNDS {
            if !world.push_overlaps_apart() {
                break;
            }
        }
        world
    }

    /// Lets `ticks` pass, and adds the collisions to `bumps` in the order that they happened.
    pub fn advance(&mut self, mut ticks: f32, bumps: &mut Vec<Bump>) {
        while ticks > 0.0 {
            ticks -= self.advance_slice(ticks, bumps);
        }
    }

    /// The kinetic energy, `Σ m·v² / 2`.
    pub fn energy(&self) -> f64 {
        let twice = |body: &Body| f64::from(body.mass * body.velocity.dot(body.velocity));
        self.bodies.iter().fold(0.0, |sum, body| sum + twice(body)) / 2.0
    }

    /// `Σ m·v`. Collisions keep it; walls change it.
    pub fn momentum(&self) -> Vec2 {
        self.bodies.iter().fold(Vec2::ZERO, |sum, body| sum + body.velocity * body.mass)
    }

    /// When `probe` would first hit something, and what it would hit, if it replaced body `index`.
    pub fn cast(&self, index: usize, probe: Body) -> Option<(f32, Obstacle)> {
        let others = self.bodies.iter().enumerate().filter(|(other, _)| *other != index);
        let bodies = others
            .filter_map(|(other, body)| Some((probe.time_to_touch(body)?, Obstacle::Body(other))));
        let wall = self.room.next_wall(&probe, f32::INFINITY, None);
        bodies.chain(wall).min_by(|a, b| a.0.total_cmp(&b.0))
    }

    /// Advances by as much of `ticks` as one grid stays valid for, and returns that time.
    fn advance_slice(&mut self, ticks: f32, bumps: &mut Vec<Bump>) -> f32 {
        let speed_limit = SPEED_HEADROOM * self.largest(|body| body.velocity.length());
        if speed_limit == 0.0 {
            return ticks;
        }
        let radius = self.largest(|body| body.radius);
        let mut end = ticks.min(LONGEST_TRAVEL * radius / speed_limit);
        // Bodies that start farther apart than this cannot meet before the end.
        let reach = 2.0 * (radius + speed_limit * end);
        self.grid.fill(&self.room, reach, &self.bodies);
        self.schedule.restart(self.bodies.len(), end);
        self.grid.for_each_pair(|first, second| {
            let wait = self.bodies[first].time_to_touch(&self.bodies[second]);
            self.schedule.add(first, Obstacle::Body(second), wait);
        });
        (0..self.bodies.len()).for_each(|index| self.predict_wall(index, None));

        while let Some(impact) = self.schedule.next() {
            bumps.push(self.bounce(impact));
            // A heavy body can push a light one past the speed limit. The grid is then invalid.
            if impact.bodies().any(|index| self.bodies[index].velocity.length() > speed_limit) {
                end = impact.time;
                break;
            }
            self.predict(impact.body, impact.obstacle);
            if let Obstacle::Body(other) = impact.obstacle {
                self.predict(other, Obstacle::Body(impact.body));
            }
        }
        for (index, body) in self.bodies.iter_mut().enumerate() {
            *body = body.after(end - self.schedule.last_bounce(index));
        }
        end
    }

    /// The body's state now. Within a slice, the stored state is that of its last bounce.
    fn current(&self, index: usize) -> Body {
        self.bodies[index].after(self.schedule.now() - self.schedule.last_bounce(index))
    }

    fn bounce(&mut self, impact: Impact) -> Bump {
        let Impact { body: index, obstacle, .. } = impact;
        let mut body = self.current(index);
        let (contact, speed) = match obstacle {
            Obstacle::Body(other_index) => {
                let mut other = self.current(other_index);
                let bounce = body.bounce(&mut other, self.restitution.bodies);
                self.bodies[other_index] = other;
                self.collisions += 1;
                bounce
            }
            Obstacle::Wall(wall) => {
                let mut fixed_point =
                    Body::fixed_point(self.room.nearest_point(wall, body.position));
                fixed_point.bounce(&mut body, self.restitution.walls)
            }
        };
        self.bodies[index] = body;
        impact.bodies().for_each(|index| self.schedule.note_bounce(index));
        Bump { body: index, obstacle, contact, speed }
    }

    /// Schedules the next impacts of a body. It skips the obstacle that the body has just `left`.
    /// Otherwise a rounding error could repeat the same impact for ever.
    fn predict(&mut self, index: usize, left: Obstacle) {
        for other in self.grid.neighbours(index).filter(|&other| Obstacle::Body(other) != left) {
            let wait = self.bodies[index].time_to_touch(&self.current(other));
            self.schedule.add(index, Obstacle::Body(other), wait);
        }
        self.predict_wall(index, Some(left));
    }

    fn predict_wall(&mut self, index: usize, left: Option<Obstacle>) {
        let next = self.room.next_wall(&self.bodies[index], self.schedule.time_left(), left);
        if let Some((wait, wall)) = next {
            self.schedule.add(index, wall, Some(wait));
        }
    }

    /// Returns whether any bodies overlapped.
    fn push_overlaps_apart(&mut self) -> bool {
        self.grid.fill(&self.room, 2.0 * self.largest(|body| body.radius), &self.bodies);
        let mut overlapped = false;
        self.grid.for_each_pair(|first, second| {
            let [a, b]: [Circle; 2] = [first, second].map(|index| self.bodies[index].circle());
            let Some(contact) = a.contact(b) else { return };
            let depth = contact.depth + a.radius.min(b.radius) / 8.0;
            let push = contact.normal.rotated(SEPARATION_SKEW) * (depth / 2.0);
            self.bodies[first].position = self.room.clamp(a.center - push, a.radius);
            self.bodies[second].position = self.room.clamp(b.center + push, b.radius);
            overlapped = true;
        });
        overlapped
    }

    fn largest(&self, measure: impl Fn(&Body) -> f32) -> f32 {
        self.bodies.iter().map(measure).fold(0.0, f32::max)
    }
}
