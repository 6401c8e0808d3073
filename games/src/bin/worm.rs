//! The `worm` command.

use std::process::ExitCode;

use gamelib_games::worm;

fn main() -> ExitCode {
    gamelib_games::start(worm::config(), worm::run)
}
