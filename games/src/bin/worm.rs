//! The `worm` command.

use std::process::ExitCode;

use gamelib::Launch;
use gamelib_games::worm;

fn main() -> ExitCode {
    gamelib::exit_status(Launch::from_command_line(worm::config()).and_then(worm::run))
}
