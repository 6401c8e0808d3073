//! The `tetris` command.

use std::process::ExitCode;

use gamelib_games::tetris;

fn main() -> ExitCode {
    gamelib_games::start(tetris::config(), tetris::run)
}
