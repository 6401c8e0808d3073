//! Runs a game on a desktop: Linux, Windows or macOS.
//!
//! Start reading at `host`, which owns the devices, and `run`, which runs one game on them.

mod command_line;
mod files;
mod gamepads;
mod gif_writer;
mod host;
mod interrupt;
mod kept_file;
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
pub use interrupt::Interrupt;
pub(super) use kept_file::load_kept_file;
pub use own_loop::Window;
pub(super) use save_file::load_saves;

use crate::error::Error;
use crate::text::print_error;

/// Returns a random seed. The standard library gets the keys of `RandomState` from the system.
pub(super) fn fresh_seed() -> u64 {
    RandomState::new().hash_one(0)
}

pub(super) fn show_error(error: &Error) {
    print_error(&format!("error: {error}"));
}
