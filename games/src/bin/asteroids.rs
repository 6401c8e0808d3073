//! The `asteroids` command.

use std::process::ExitCode;

use gamelib_games::asteroids;

fn main() -> ExitCode {
    gamelib_games::start(asteroids::config(), asteroids::run)
}
