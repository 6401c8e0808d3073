//! The `circles` command.

use std::process::ExitCode;

use gamelib::{Host, Launch};
use gamelib_games::circles;

fn main() -> ExitCode {
    let launch = Launch::from_command_line(circles::config());
    gamelib::exit_status(launch.and_then(|launch| circles::run(&mut Host::new(), launch)))
}
