//! The `bomber` command.

use std::process::ExitCode;

use gamelib::{Host, Launch};
use gamelib_games::bomber;

fn main() -> ExitCode {
    let launch = Launch::from_command_line(bomber::config());
    gamelib::exit_status(launch.and_then(|launch| bomber::run(&mut Host::new(), launch)))
}
