//! The `duel` command.

use gamelib_games::duel;

fn main() -> std::process::ExitCode {
    gamelib_games::start(duel::config(), duel::run)
}
