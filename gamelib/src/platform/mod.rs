//! Starting a game, and the host that it runs in: a desktop or a web page.
//!
//! `launch` gathers what one run depends on, and `host` outlives the runs. `console` is what every
//! system has in common: pacing, scaling and the framework's own keys. `native` and `web` talk to
//! the system.

mod console;
mod host;
mod launch;
#[cfg(not(target_arch = "wasm32"))]
mod native;
mod save_name;
mod viewport;
#[cfg(target_arch = "wasm32")]
mod web;

use std::process::ExitCode;

pub use host::Host;
#[cfg(not(target_arch = "wasm32"))]
pub use host::Window;
pub use launch::Launch;
#[cfg(not(target_arch = "wasm32"))]
use native as system;
#[cfg(not(target_arch = "wasm32"))]
pub use native::write_file;
#[cfg(target_arch = "wasm32")]
use web as system;

use crate::error::Result;
use crate::framework::{Config, Game};

/// Reads the command line, creates the [`Framework`](crate::Framework), runs the game that
/// `constructor` makes, and destroys both. A game with options of its own uses [`Launch`].
///
/// A wrong command line ends the program with status 2.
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
            system::show_error(error);
        } else if error.is_usage() {
            system::show_error(error);
            std::process::exit(2);
        }
    }
    result.map(drop)
}

/// For the end of `main`: prints the error, if any, and gives the exit status. That is 0 for
/// success, 2 for a wrong command line and 1 for any other failure.
pub fn exit_status<T>(result: Result<T>) -> ExitCode {
    let Err(error) = result else { return ExitCode::SUCCESS };
    system::show_error(&error);
    ExitCode::from(if error.is_usage() { 2 } else { 1 })
}
