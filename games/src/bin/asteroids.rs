//! The `asteroids` command.

use std::process::ExitCode;

use gamelib::{Host, Launch};
use gamelib_games::asteroids;

fn main() -> ExitCode {
    let launch = Launch::from_command_line(asteroids::config());
    gamelib::exit_status(launch.and_then(|launch| asteroids::run(&mut Host::new(), launch)))
}
