//! The `sokoban` command.

use std::process::ExitCode;

use gamelib::Launch;
use gamelib_games::sokoban;

fn main() -> ExitCode {
    gamelib::exit_status(Launch::from_command_line(sokoban::config()).and_then(sokoban::run))
}
