//! Nine small games, and the arcade that starts them.

#![cfg_attr(not(test), deny(clippy::disallowed_methods))]
#![forbid(unsafe_code)]

#[cfg(not(target_arch = "wasm32"))]
pub mod arcade;
pub mod asteroids;
pub mod bomber;
pub mod circles;
#[cfg(feature = "3d")]
pub mod duel;
pub mod ladder;
pub mod slide_puzzle;
pub mod sokoban;
pub mod tetris;
mod text_file;
mod ui;
pub mod worm;

use std::process::ExitCode;

use gamelib::{Config, Host, Launch, Report, Result};

/// Runs one game as a program of its own, with the options on the command line.
pub fn start(config: Config, run: fn(&mut Host, Launch) -> Result<Report>) -> ExitCode {
    let launch = Launch::from_command_line(config);
    gamelib::exit_status(launch.and_then(|launch| run(&mut Host::new(), launch)))
}
