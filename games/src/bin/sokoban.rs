//! The `sokoban` command.

use std::process::ExitCode;

use gamelib_games::sokoban;

fn main() -> ExitCode {
    gamelib_games::start(sokoban::config(), sokoban::run)
}
