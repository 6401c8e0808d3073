//! The `arcade` command.

use std::process::ExitCode;

use gamelib::Launch;
use gamelib_games::arcade;

fn main() -> ExitCode {
    gamelib::exit_status(Launch::from_command_line(arcade::config()).and_then(arcade::run))
}
