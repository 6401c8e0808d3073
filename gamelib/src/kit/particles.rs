//! Particles: small objects that fly for a short time and then disappear, such as sparks.
//!
//! This module stores and moves the particles. The game draws them, so a particle can look like
//! anything.

use std::f32::consts::TAU;
use std::ops::Range;

use crate::math::Vec2;
use crate::random::Random;

/// One particle. `T` is the data that you need to draw it, such as a colour or your own enum.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Particle<T> {
    /// The data that the game needs to draw the particle.
    pub look: T,
    start: Vec2,
    velocity: Vec2,
    gravity: f32,
    age: f32,
    lifetime: f32,
}

impl<T> Particle<T> {
    /// Creates a particle that stays at `(0, 0)` and lives for `lifetime` seconds.
    pub fn new(look: T, lifetime: f32) -> Self {
        Self { look, start: Vec2::ZERO, velocity: Vec2::ZERO, gravity: 0.0, age: 0.0, lifetime }
    }

    /// Sets the start position.
    pub fn at(self, start: impl Into<Vec2>) -> Self {
        Self { start: start.into(), ..self }
    }

    /// Sets the velocity at the start, in pixels per second.
    pub fn velocity(self, velocity: impl Into<Vec2>) -> Self {
        Self { velocity: velocity.into(), ..self }
    }

    /// Sets the downward acceleration, in pixels per second squared.
    pub fn gravity(self, gravity: f32) -> Self {
        Self { gravity, ..self }
    }

    /// Returns the current position: `start + velocity·age + gravity·age²/2`.
    pub fn position(&self) -> Vec2 {
        let fall = Vec2::new(0.0, self.gravity * self.age * self.age / 2.0);
        self.start + self.velocity * self.age + fall
    }

    /// Returns the seconds that have passed since the particle was added.
    pub fn age(&self) -> f32 {
        self.age
    }

    /// Returns the age divided by the lifetime. It is 0 for a new particle, and grows towards 1.
    pub fn progress(&self) -> f32 {
        self.age / self.lifetime
    }
}

/// A list of the particles that are alive.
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
    /// Creates an empty list.
    pub fn new() -> Self {
        Self(Vec::new())
    }

    /// Adds one particle.
    pub fn add(&mut self, particle: Particle<T>) {
        self.0.push(particle);
    }

    /// Adds `count` copies of `particle`. Each copy gets an extra velocity, with a random direction
    /// and a random speed from `speeds`.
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

    /// Advances all particles by `dt` seconds, and removes the particles whose lifetime has ended.
    /// To measure time in frames instead of seconds, pass 1.
    pub fn update(&mut self, dt: f32) {
        self.0.iter_mut().for_each(|particle| particle.age += dt);
        self.retain(|particle| particle.age < particle.lifetime);
    }

    /// Removes the particles for which `keep` returns `false`.
    pub fn retain(&mut self, keep: impl FnMut(&Particle<T>) -> bool) {
        self.0.retain(keep);
    }

    /// Returns all particles, starting with the oldest.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &Particle<T>> {
        self.0.iter()
    }
}

impl<T> Default for Particles<T> {
    fn default() -> Self {
        Self::new()
    }
}
