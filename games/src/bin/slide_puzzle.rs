//! The `slide-puzzle` command.

use std::process::ExitCode;

use gamelib_games::slide_puzzle;

fn main() -> ExitCode {
    gamelib_games::start(slide_puzzle::config(), slide_puzzle::run)
}
