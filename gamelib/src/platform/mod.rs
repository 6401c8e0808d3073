//! Starts a game, and connects it to a desktop or to a web page.
//!
//! Five types stand between the system and a game:
//!
//! 1. [`Launch`] reads the command line, and creates the `GameLoop`.
//! 2. [`Host`] owns the window or the page, and puts the player's input in a queue. `native` and
//!    `web` each have a `Host`.
//! 3. `GameLoop` decides when a frame is due, and takes that frame's events from the queue.
//! 4. `FrameRunner` runs the frame, with those events or with the events of a replay.
//! 5. [`Framework`](crate::Framework) holds the input that the game reads.

mod game_loop;
mod launch;
#[cfg(not(target_arch = "wasm32"))]
mod native;
mod save_name;
mod viewport;
#[cfg(target_arch = "wasm32")]
mod web;

use std::process::ExitCode;

pub use launch::Launch;
#[cfg(not(target_arch = "wasm32"))]
use native as system;
#[cfg(not(target_arch = "wasm32"))]
pub use native::{Host, Interrupt, Window, write_file};
#[cfg(target_arch = "wasm32")]
use web as system;
#[cfg(target_arch = "wasm32")]
pub use web::Host;

use crate::error::Result;
use crate::framework::{Config, Game, Report};

/// Runs one game, from the command line to the end.
///
/// It creates the [`Framework`](crate::Framework), and then calls `constructor` to make the game.
/// When the game ends, it destroys both. If your game has its own options, use [`Launch`].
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
        // In a web page, an error that `main` returns is not printed anywhere.
        if cfg!(target_arch = "wasm32") {
            system::show_error(error);
        } else if error.is_usage() {
            system::show_error(error);
            std::process::exit(2);
        }
    }
    result.map(drop)
}

impl Launch {
    /// Creates a [`Host`], and runs one game on it.
    pub fn run<G: Game + 'static>(self, constructor: impl FnOnce() -> Result<G>) -> Result<Report> {
        Host::new().run(self, constructor)
    }
}

/// Prints the error in `result`, if there is one, and returns the exit status for `main`.
///
/// The status is 0 for success, 2 for a wrong command line and 1 for any other failure.
pub fn exit_status<T>(result: Result<T>) -> ExitCode {
    let Err(error) = result else { return ExitCode::SUCCESS };
    system::show_error(&error);
    ExitCode::from(if error.is_usage() { 2 } else { 1 })
}
