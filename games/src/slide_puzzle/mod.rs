//! The sliding puzzle: put a picture back together, one piece at a time.

pub mod rules;
