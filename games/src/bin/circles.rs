//! The `circles` command.

use gamelib_games::circles;

fn main() -> std::process::ExitCode {
    gamelib_games::start(circles::config(), circles::run)
}
