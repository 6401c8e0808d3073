//! Eight small games, and the arcade that starts them.

#![cfg_attr(not(test), deny(clippy::disallowed_methods))]
#![forbid(unsafe_code)]

#[cfg(not(target_arch = "wasm32"))]
pub mod arcade;
pub mod asteroids;
pub mod bomber;
pub mod circles;
pub mod ladder;
pub mod slide_puzzle;
pub mod sokoban;
pub mod tetris;
mod text_file;
mod ui;
pub mod worm;
