//! The `ladder` command.

use std::process::ExitCode;

use gamelib_games::ladder;

fn main() -> ExitCode {
    gamelib_games::start(ladder::config(), ladder::run)
}
