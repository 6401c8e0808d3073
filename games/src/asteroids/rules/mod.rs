//! The rules of Asteroids: a [`Field`] of actors, without sprites, sounds, keys or a clock.
//!
//! The modules `classic` and `modern` build the actors of each mode. They use the library's
//! components, and the components in `components` and `saucer`.

mod classic;
mod components;
mod field;
mod modern;
mod saucer;
mod schedule;
mod snapshot;
#[cfg(test)]
#[allow(clippy::disallowed_types, reason = "the tests press the keys")]
mod tests;
mod waves;

use std::time::Duration;

pub use components::{Inertia, Intent, Lifetime, Shield, is_thrusting};
pub use field::Field;
use gamelib::Vec2;
use gamelib::actor::{Actor, ActorId, Component};

pub use crate::ui::Mode;

/// The size of the field, in pixels.
pub const SIZE: Vec2 = Vec2::new(1024.0, 768.0);
pub const CENTER: Vec2 = Vec2::new(SIZE.x / 2.0, SIZE.y / 2.0);
/// The longest time step. A longer frame slows the game down, so that no collision is missed.
pub const LONGEST_STEP: Duration = Duration::from_millis(50);

/// Adds the components that control a new ship. They set its [`Intent`] and drive its `Mover`.
pub type Pilot = fn(Actor, Handling) -> Actor;

/// The speeds that a pilot may give the ship's `Mover`.
#[derive(Clone, Copy)]
pub struct Handling {
    /// The forward speed, in pixels per second.
    pub speed: f32,
    /// The turning speed, in radians per second.
    pub turning_speed: f32,
}

/// The component that says what an actor is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Ship,
    Laser,
    Rock(Size),
    Saucer,
    /// A saucer's shot.
    Bolt,
}

impl Component for Kind {}

impl Kind {
    pub fn is_rock(self) -> bool {
        matches!(self, Self::Rock(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    Large,
    Medium,
    Small,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Appeared { id: ActorId, kind: Kind, at: Vec2 },
    Exploded { kind: Kind, at: Vec2, points: u64 },
    WaveBegan,
    WaveCleared,
    ExtraLife,
}

/// The running totals of one game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub score: u64,
    /// The number of lives includes the ship that is in play.
    pub lives: u32,
    pub wave: u32,
    /// The playing time. It stops when the game is over.
    pub time: Duration,
}
