//! Seven small games, and the arcade that starts them.

#![forbid(unsafe_code)]

pub mod asteroids;
pub mod circles;
pub mod ladder;
pub mod slide_puzzle;
pub mod sokoban;
pub mod tetris;
pub mod worm;
pub mod ui;
