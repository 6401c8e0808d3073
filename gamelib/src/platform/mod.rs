//! Starting a game, and the hosts that it runs in: a window, no window, or a web page.
//!
//! `launch` gathers what a run depends on. `console` is what a window and a page have in common:
//! pacing, scaling and the framework's own keys. `native` and `web` talk to the system.

mod console;
mod launch;
#[cfg(not(target_arch = "wasm32"))]
mod native;
mod viewport;
#[cfg(target_arch = "wasm32")]
mod web;

use std::process::ExitCode;

pub use launch::{InputFile, Launch};
#[cfg(not(target_arch = "wasm32"))]
use native as host;
#[cfg(target_arch = "wasm32")]
use web as host;

use crate::error::Result;
use crate::framework::{Config, Game};

/// Reads the command line, creates the [`Framework`](crate::Framework), runs the game that
/// `constructor` makes, and destroys both. A game with options of its own uses [`Launch`].
///
/// A wrong command line ends the program with status 2. On Linux, opening the window may set the
/// environment variable `XMODIFIERS`, so start threads that call C libraries in the first frame,
/// and not before.
///
/// ```no_run
/// use gamelib::{Config, Framework};
///
/// gamelib::run(Config::new("hello", 320, 240), || {
///     Ok(|| Framework::instance().video_memory().canvas().draw_string(8, 8, "Hello"))
/// })?;
/// # Ok::<(), gamelib::Error>(())
/// ```
pub fn run<G: Game + 'static>(
    config: Config,
    constructor: impl FnOnce() -> Result<G>,
) -> Result<()> {
    let result = Launch::from_command_line(config).and_then(|launch| launch.run(constructor));
    if let Err(error) = &result {
        // A page has no standard error on which `main` could print it.
        if cfg!(target_arch = "wasm32") {
            host::show_error(error);
        } else if error.is_usage() {
            host::show_error(error);
            std::process::exit(2);
        }
    }
    result.map(drop)
}

/// For the end of `main`: prints the error, if any, and gives the exit status. That is 0 for
/// success, 2 for a wrong command line and 1 for any other failure.
pub fn exit_status<T>(result: Result<T>) -> ExitCode {
    let Err(error) = result else { return ExitCode::SUCCESS };
    host::show_error(&error);
    ExitCode::from(if error.is_usage() { 2 } else { 1 })
}
