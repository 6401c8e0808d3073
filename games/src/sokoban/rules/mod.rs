//! The rules of Sokoban, and the notations for boards and moves. This module does no drawing.

mod board;
mod deadlock;
mod direction;
mod level;
pub mod lurd;
pub(super) mod run_length;

pub use board::{Board, Move, Push};
pub(super) use deadlock::{FrozenBoxes, pushes_from, pushes_to};
pub use direction::Direction;
pub use level::{Cell, Flaw, Level, Square};
pub(super) use level::{UNREACHABLE, holds_box, holds_goal, holds_player, is_course_notation};

/// A board from rows with `|` between them.
#[cfg(test)]
pub(super) fn board(rows: &str) -> Board {
    Board::new(Level::from_rows(&rows.split('|').collect::<Vec<_>>()).unwrap().into())
}
