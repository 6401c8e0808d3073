//! The host on a computer with files.
//!
//! The `desktop` lives as long as the host, and a `session` as long as one game.

mod animation;
mod command_line;
mod files;
mod gamepads;
mod host;
mod interrupt;
mod outputs;
mod own_loop;
mod run;
mod save_file;
mod save_writer;
mod speaker;
mod window;

use std::hash::{BuildHasher, RandomState};

pub(super) use command_line::{parse_options, read_options};
pub use files::write_file;
pub use host::Host;
pub use own_loop::Window;
pub(super) use save_file::load_saves;

use crate::error::Error;
use crate::text::print_error;

/// The standard library seeds its hash tables from the system's randomness.
pub(super) fn fresh_seed() -> u64 {
    RandomState::new().hash_one(0)
}

pub(super) fn show_error(error: &Error) {
    print_error(&format!("error: {error}"));
}
