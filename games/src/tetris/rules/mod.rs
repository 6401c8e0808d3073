//! The rules of Tetris: one [`Engine`], and a [`RuleSet`] for each [`Mode`].
//!
//! This module uses no pixels, keys or clocks. The caller passes in [`Action`]s and the elapsed
//! time, and reads back [`Event`]s for its sounds and effects.

mod engine;
mod falling;
mod kicks;
mod piece;
mod queue;
mod repeat;
mod rule_set;
mod score;
mod snapshot;
#[cfg(test)]
mod tests;
mod well;

pub use engine::{Engine, Phase};
pub use piece::{Piece, Shape, Side, Turn};
pub use repeat::AutoRepeat;
pub use rule_set::RuleSet;
pub use score::{Clear, Spin, Tally};
pub use well::{Cell, Well};

pub use crate::ui::Mode;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Shift(Side),
    Turn(Turn),
    HardDrop,
    Hold,
    /// Makes the piece fall faster during the next [`Engine::advance`].
    SoftDrop,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Shifted,
    Turned,
    Held,
    /// A hard drop took `piece` down by `rows` to where it now is.
    Dropped {
        piece: Piece,
        rows: i32,
    },
    Landed {
        piece: Piece,
        clear: Clear,
    },
    /// This row is full, and will vanish.
    Filled(i32),
    LevelUp,
    Over,
}
