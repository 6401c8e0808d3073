//! The `slide-puzzle` command.

use gamelib_games::slide_puzzle;

fn main() -> std::process::ExitCode {
    gamelib_games::start(slide_puzzle::config(), slide_puzzle::run)
}
