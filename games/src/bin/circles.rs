//! The `circles` command.

use std::process::ExitCode;

use gamelib::Launch;
use gamelib_games::circles;

fn main() -> ExitCode {
    gamelib::exit_status(Launch::from_command_line(circles::config()).and_then(circles::run))
}
