//! The rules. `ladder` is the grid, and `weave` generates a fair ladder. A [`Roster`] lists the
//! players and the results. A [`Round`] combines a ladder and a roster.

mod blanks;
mod ladder;
mod roster;
mod round;
mod weave;

pub use blanks::{is_blank, trimmed};
pub use ladder::{Cell, Entry, Ladder, Step};
pub use roster::{MAX_LABEL_CHARS, MAX_PLAYERS, MIN_PLAYERS, Roster, count, letters};
pub use round::{Round, RoundEvent};
