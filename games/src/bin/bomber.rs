//! The `bomber` command.

use std::process::ExitCode;

use gamelib::Launch;
use gamelib_games::bomber;

fn main() -> ExitCode {
    gamelib::exit_status(Launch::from_command_line(bomber::config()).and_then(bomber::run))
}
