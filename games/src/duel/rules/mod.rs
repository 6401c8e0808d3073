//! The rules of a match. Lengths are in metres, and one *tick* is 1/60 of a second.

mod bot;
mod duel;
mod event;
mod robot;
mod roster;
mod shot;
#[cfg(test)]
mod tests;
mod weapons;

pub use duel::{Duel, READY_TICKS, RESULT_TICKS, Setup, load_arenas};
pub use event::{Event, EventKind};
pub use robot::{ARENA_HALF, Command, DT, Robot, STEP_LENGTH};
pub use roster::{ARENAS, FIGHTERS, RIVALS};
pub use shot::Shot;
