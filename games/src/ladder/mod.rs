//! The ladder game (sadari, ghost leg): a fair way to settle who pays for lunch.

pub mod players_file;
pub mod roster;
pub mod rules;
pub mod weave;
