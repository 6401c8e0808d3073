//! Compares the converter with other programs. `docs/performance.md` has the method and results.

mod batch;
mod encoders;

use std::process::ExitCode;

fn main() -> ExitCode {
    gamelib::exit_status(match std::env::args_os().nth(1) {
        Some(path) => gamelib::Image::load(path).and_then(encoders::run),
        None => encoders::run(encoders::landscape()).and_then(|()| batch::run()),
    })
}
