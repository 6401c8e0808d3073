//! The rules of Tetris: one [`Engine`], and a [`RuleSet`] for each [`Mode`].
//!
//! Nothing here knows of pixels, keys or clocks. The caller passes in [`Action`]s and the time
//! that went by, and reads back [`Event`]s for its sounds and effects.

mod engine;
mod kicks;
mod piece;
mod queue;
mod repeat;
mod rule_set;
mod score;
#[cfg(test)]
mod tests;
mod well;

pub use engine::{Action, Engine, Event, Phase};
pub use piece::{Piece, Shape, Side, Turn};
pub use repeat::AutoRepeat;
pub use rule_set::RuleSet;
pub use score::{Clear, Spin, Tally};
pub use well::{Cell, Well};

pub use crate::ui::Mode;
