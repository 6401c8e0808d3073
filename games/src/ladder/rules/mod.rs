//! The rules: `ladder` is the grid and `weave` makes a fair one, a [`Roster`] says who plays, and a
//! [`Round`] is the two together.

mod blanks;
mod ladder;
mod roster;
mod round;
mod weave;

pub use blanks::{is_blank, trimmed};
pub use ladder::{Cell, Entry, Ladder, Step};
pub use roster::{MAX_LABEL_CHARS, MAX_PLAYERS, MIN_PLAYERS, Roster, count, letters};
pub use round::{News, Round};
