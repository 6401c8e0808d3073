//! The `asteroids` command.

use std::process::ExitCode;

use gamelib::Launch;
use gamelib_games::asteroids;

fn main() -> ExitCode {
    gamelib::exit_status(Launch::from_command_line(asteroids::config()).and_then(asteroids::run))
}
