//! The `circles` command.

use std::process::ExitCode;

use gamelib_games::circles;

fn main() -> ExitCode {
    gamelib_games::start(circles::config(), circles::run)
}
