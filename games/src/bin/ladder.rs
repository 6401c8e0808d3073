//! The `ladder` command.

use gamelib_games::ladder;

fn main() -> std::process::ExitCode {
    gamelib_games::start(ladder::config(), ladder::run)
}
