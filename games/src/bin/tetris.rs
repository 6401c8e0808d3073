//! The `tetris` command.

use std::process::ExitCode;

use gamelib::{Host, Launch};
use gamelib_games::tetris;

fn main() -> ExitCode {
    let launch = Launch::from_command_line(tetris::config());
    gamelib::exit_status(launch.and_then(|launch| tetris::run(&mut Host::new(), launch)))
}
