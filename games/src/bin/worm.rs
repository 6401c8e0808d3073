//! The `worm` command.

use gamelib_games::worm;

fn main() -> std::process::ExitCode {
    gamelib_games::start(worm::config(), worm::run)
}
