//! Seven small games, and the arcade that starts them.

#![forbid(unsafe_code)]

pub mod sokoban;
