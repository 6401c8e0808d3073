//! The rules. Lengths are in cells and times in ticks, of which there are sixty in a second.

mod bot;
mod cell;
mod contest;
mod field;
mod mole;
mod pest;
mod stage;
#[cfg(test)]
mod tests;

pub use cell::{WAYS, center};
pub use contest::{Contest, Mode, Outcome};
pub use field::{Event, FIRE_TICKS, FUSE_TICKS, Field};
pub use mole::Command;
pub use pest::Species;
pub use stage::{STAGES, Tile};
