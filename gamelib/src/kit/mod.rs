//! Parts that many games need. You can use each part without the other parts.
//!
//! | purpose | types |
//! | --- | --- |
//! | a title screen, levels and a pause menu | [`Playable`], [`Scenes`], [`Menu`] |
//! | keys, gamepads and touch | [`Controls`] |
//! | a world that is larger than the screen | [`Camera`] |
//! | collision with walls | [`Hitbox`] |
//! | path finding in a maze | [`Grid`] |
//! | animation | [`Clip`], `AsepriteSheet`, [`ease`], [`Timer`], [`Particles`] |
//!
//! No part reads a clock or creates its own random numbers, so a replay always gives the same
//! result.

#[cfg(feature = "aseprite")]
mod aseprite;
mod camera;
mod clip;
mod collision;
mod controls;
pub mod ease;
mod grid;
mod menu;
mod particles;
mod playable;
mod scenes;
mod snapshot;
#[cfg(test)]
mod tests;
mod timer;

#[cfg(feature = "aseprite")]
pub use aseprite::AsepriteSheet;
pub use camera::Camera;
pub use clip::{Animation, Clip};
pub use collision::{Blocked, Hitbox};
pub use controls::{Actions, Control, Controls};
pub use grid::{FAR, Grid};
pub use menu::{Action, Menu};
pub use particles::{Particle, Particles};
pub use playable::Playable;
pub use scenes::{Change, Scene, Scenes};
pub use timer::Timer;
