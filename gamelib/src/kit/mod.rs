//! Parts that many games need. You can use each part without the other parts.
//!
//! | purpose | types |
//! | --- | --- |
//! | a title screen, levels and a pause menu | [`Playable`], [`Scenes`], [`Menu`] |
//! | keys, gamepads and touch | [`Controls`] |
//! | a world that is larger than the screen | [`Camera`] |
//! | collision with walls | [`Hitbox`] |
//! | path finding in a maze | [`Grid`], [`Hazards`], [`Walker`] |
//! | animation | [`Clip`], `AsepriteSheet`, [`ease`], [`Timer`], [`Particles`], [`Debris`] |
//! | a board that fills any screen | [`CellLayout`] |
//! | easy, normal and hard | [`Difficulty`] |
//! | messages during play, and a victory | [`draw_banner`], [`draw_hint`], [`draw_celebration`] |
//! | collision in 3D, with the feature `3d` | `CollisionMesh`, `Capsule` |
//! | cameras and particles in 3D | `FollowCamera`, `OrbitCamera`, `FirstPersonCamera`, `Heading`, `Particles3d` |
//! | a 3D game on a slow computer | `AutoResolution` |
//!
//! No part reads a clock, and all random numbers come from a seed. So a replay always gives the
//! same result.

#[cfg(feature = "aseprite")]
mod aseprite;
mod camera;
mod celebration;
mod cell_layout;
mod clip;
mod collision;
mod controls;
mod debris;
mod difficulty;
pub mod ease;
mod grid;
mod hazards;
mod menu;
mod notices;
mod particles;
mod playable;
mod scenes;
mod snapshot;
#[cfg(test)]
mod tests;
#[cfg(feature = "3d")]
mod three_d;
mod timer;
mod walker;

#[cfg(feature = "aseprite")]
pub use aseprite::AsepriteSheet;
pub use camera::Camera;
pub use celebration::{champion_rect, draw_celebration};
pub use cell_layout::CellLayout;
pub use clip::{Animation, Clip};
pub use collision::{Blocked, Hitbox};
pub use controls::{Actions, Control, Controls};
pub use debris::Debris;
pub use difficulty::Difficulty;
pub use grid::{DIRECTIONS, FAR, Grid, cell_at, cell_center, neighbours};
pub use hazards::Hazards;
pub use menu::{Action, Menu};
pub use notices::{area_above_legend, draw_banner, draw_hint};
pub use particles::{Particle, Particles};
pub use playable::Playable;
pub use scenes::{Change, Scene, Scenes};
#[cfg(feature = "3d")]
pub use three_d::*;
pub use timer::Timer;
pub use walker::Walker;
