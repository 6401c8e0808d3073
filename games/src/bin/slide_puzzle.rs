//! The `slide-puzzle` command.

use std::process::ExitCode;

use gamelib::{Host, Launch};
use gamelib_games::slide_puzzle;

fn main() -> ExitCode {
    let launch = Launch::from_command_line(slide_puzzle::config());
    gamelib::exit_status(launch.and_then(|launch| slide_puzzle::run(&mut Host::new(), launch)))
}
