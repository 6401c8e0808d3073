//! The rules of Dynamoles. Lengths are in cells, and times are in ticks of 1/60 s.

mod bot;
mod contest;
mod field;
mod mole;
mod pest;
mod snapshot;
mod stage;
#[cfg(test)]
mod tests;

pub use contest::{Contest, Mode, Outcome};
pub use field::{Event, FIRE_TICKS, FUSE_TICKS, Field};
pub use mole::{Command, Mole};
pub use pest::Species;
pub use stage::{STAGES, Tile};
