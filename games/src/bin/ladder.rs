//! The `ladder` command.

use std::process::ExitCode;

use gamelib::{Host, Launch};
use gamelib_games::ladder;

fn main() -> ExitCode {
    let launch = Launch::from_command_line(ladder::config());
    gamelib::exit_status(launch.and_then(|launch| ladder::run(&mut Host::new(), launch)))
}
