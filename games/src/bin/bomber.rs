//! The `bomber` command.

use gamelib_games::bomber;

fn main() -> std::process::ExitCode {
    gamelib_games::start(bomber::config(), bomber::run)
}
