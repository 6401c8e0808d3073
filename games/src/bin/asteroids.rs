//! The `asteroids` command.

use gamelib_games::asteroids;

fn main() -> std::process::ExitCode {
    gamelib_games::start(asteroids::config(), asteroids::run)
}
