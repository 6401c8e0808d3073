//! Sokoban: push every box onto a goal.

pub mod collection;
pub mod rules;
pub mod solver;
