//! The `ladder` command.

use std::process::ExitCode;

use gamelib::Launch;
use gamelib_games::ladder;

fn main() -> ExitCode {
    gamelib::exit_status(Launch::from_command_line(ladder::config()).and_then(ladder::run))
}
