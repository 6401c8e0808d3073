//! The `worm` command.

use std::process::ExitCode;

use gamelib::{Host, Launch};
use gamelib_games::worm;

fn main() -> ExitCode {
    let launch = Launch::from_command_line(worm::config());
    gamelib::exit_status(launch.and_then(|launch| worm::run(&mut Host::new(), launch)))
}
