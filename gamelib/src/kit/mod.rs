//! What most games need besides drawing. Each piece works by itself.
//!
//! | for | use |
//! | --- | --- |
//! | a title, a game and a pause, with fades between them | [`Scenes`], [`Menu`] |
//! | a world that is larger than the screen | [`Camera`] |
//! | walls that stop what moves | [`Hitbox`] |
//! | a maze, and the way through it | [`Grid`] |
//! | animation | [`Clip`], [`ease`], [`Timer`], [`Particles`] |
//!
//! None of them reads a clock or has random numbers of its own, so a replay repeats them all.

mod camera;
mod clip;
mod collision;
pub mod ease;
mod grid;
mod menu;
mod particles;
mod scenes;
#[cfg(test)]
mod tests;
mod timer;

pub use camera::Camera;
pub use clip::{Animation, Clip};
pub use collision::{Blocked, Hitbox};
pub use grid::{FAR, Grid};
pub use menu::{Action, Menu};
pub use particles::{Particle, Particles};
pub use scenes::{Change, Scene, Scenes};
pub use timer::Timer;
