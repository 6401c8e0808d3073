//! A framework for 2D games in which the CPU writes every pixel.

#![warn(missing_docs)]

mod error;
pub mod math;
mod random;
pub mod text;

pub use error::{Error, Result};
pub use math::{Circle, Point, Rect, Vec2};
pub use random::Random;
