//! Circles: table billiards, and a box of circles that bounce for ever.

pub mod billiards;
pub mod gas;
pub mod physics;
pub mod table;
