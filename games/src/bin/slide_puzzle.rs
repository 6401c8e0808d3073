//! The `slide-puzzle` command.

use std::process::ExitCode;

use gamelib::Launch;
use gamelib_games::slide_puzzle;

fn main() -> ExitCode {
    gamelib::exit_status(
        Launch::from_command_line(slide_puzzle::config()).and_then(slide_puzzle::run),
    )
}
