//! The `sokoban` command.

use gamelib_games::sokoban;

fn main() -> std::process::ExitCode {
    gamelib_games::start(sokoban::config(), sokoban::run)
}
