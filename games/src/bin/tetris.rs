//! The `tetris` command.

use std::process::ExitCode;

use gamelib::Launch;
use gamelib_games::tetris;

fn main() -> ExitCode {
    gamelib::exit_status(Launch::from_command_line(tetris::config()).and_then(tetris::run))
}
