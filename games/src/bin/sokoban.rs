//! The `sokoban` command.

use std::process::ExitCode;

use gamelib::{Host, Launch};
use gamelib_games::sokoban;

fn main() -> ExitCode {
    let launch = Launch::from_command_line(sokoban::config());
    gamelib::exit_status(launch.and_then(|launch| sokoban::run(&mut Host::new(), launch)))
}
