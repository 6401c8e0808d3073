//! Things that fly for a moment and are gone: sparks, crumbs, rising points.
//!
//! They are kept and moved here, and drawn by the game, so a particle can look like anything.

use std::f32::consts::TAU;
use std::ops::Range;

use crate::math::Vec2;
use crate::random::Random;

/// Something short-lived. `T` says what it looks like: a colour, a cell, an enum of your own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Particle<T> {
    /// What the game needs to draw it.
    pub look: T,
    start: Vec2,
    velocity: Vec2,
    gravity: f32,
    age: f32,
    lifetime: f32,
}

impl<T> Particle<T> {
    /// One that rests at `(0, 0)` for `lifetime` seconds.
    pub fn new(look: T, lifetime: f32) -> Self {
        Self { look, start: Vec2::ZERO, velocity: Vec2::ZERO, gravity: 0.0, age: 0.0, lifetime }
    }

    /// Where it starts.
    pub fn at(self, start: impl Into<Vec2>) -> Self {
        Self { start: start.into(), ..self }
    }

    /// How fast it starts, in pixels a second.
    pub fn velocity(self, velocity: impl Into<Vec2>) -> Self {
        Self { velocity: velocity.into(), ..self }
    }

    /// What pulls it down, in pixels a second, each second.
    pub fn gravity(self, gravity: f32) -> Self {
        Self { gravity, ..self }
    }

    /// Where it is now: `start + velocity·age + gravity·age²/2`.
    pub fn position(&self) -> Vec2 {
        let fall = Vec2::new(0.0, self.gravity * self.age * self.age / 2.0);
        self.start + self.velocity * self.age + fall
    }

    /// Seconds since it was added.
    pub fn age(&self) -> f32 {
        self.age
    }

    /// From 0, when it is new, towards 1.
    pub fn progress(&self) -> f32 {
        self.age / self.lifetime
    }
}

/// The particles that are in flight.
///
/// ```
/// use gamelib::kit::{Particle, Particles};
/// use gamelib::{Circle, Color, Image, Random};
/// # let (mut screen, mut random) = (Image::new(320, 240), Random::new(1));
/// # let mut canvas = screen.canvas();
/// let mut sparks = Particles::new();
/// let spark = Particle::new(Color::WHITE, 0.5).at((160.0, 120.0)).gravity(400.0);
/// sparks.burst(spark, 20, 50.0..150.0, &mut random);
///
/// sparks.update(1.0 / 60.0);
/// for spark in sparks.iter() {
///     canvas.fill_circle(Circle::new(spark.position(), 3.0 * (1.0 - spark.progress())), spark.look);
/// }
/// ```
#[derive(Clone, Debug)]
pub struct Particles<T>(Vec<Particle<T>>);

impl<T> Particles<T> {
    /// None yet.
    pub fn new() -> Self {
        Self(Vec::new())
    }

    /// Adds one.
    pub fn add(&mut self, particle: Particle<T>) {
        self.0.push(particle);
    }

    /// Adds `count` copies, each pushed in a random direction with a speed from `speeds`.
    pub fn burst(
        &mut self,
        particle: Particle<T>,
        count: usize,
        speeds: Range<f32>,
        random: &mut Random,
    ) where
        T: Clone,
    {
        for _ in 0..count {
            let push = Vec2::from_angle(random.float(0.0..TAU)) * random.float(speeds.clone());
            self.add(particle.clone().velocity(particle.velocity + push));
        }
    }

    /// Makes all older by `dt`, and drops those whose time is up. To count in frames, pass 1.
    pub fn update(&mut self, dt: f32) {
        self.0.iter_mut().for_each(|particle| particle.age += dt);
        self.retain(|particle| particle.age < particle.lifetime);
    }

    /// Drops those that `keep` does not want.
    pub fn retain(&mut self, keep: impl FnMut(&Particle<T>) -> bool) {
        self.0.retain(keep);
    }

    /// All of them, oldest first.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &Particle<T>> {
        self.0.iter()
    }
}

impl<T> Default for Particles<T> {
    fn default() -> Self {
        Self::new()
    }
}
