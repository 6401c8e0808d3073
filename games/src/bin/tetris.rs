//! The `tetris` command.

use gamelib_games::tetris;

fn main() -> std::process::ExitCode {
    gamelib_games::start(tetris::config(), tetris::run)
}
