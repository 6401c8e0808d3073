//! The rules: `billiards` on its `table`, and the `gas` in the box. Both run on `physics`.

pub mod billiards;
pub mod gas;
pub mod physics;
pub mod table;
