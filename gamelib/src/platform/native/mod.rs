//! The hosts on a computer with files: a window, or none.

mod animation;
mod command_line;
mod files;
mod interrupt;
mod outputs;
mod save_file;
mod speaker;
mod window;

use std::hash::{BuildHasher, RandomState};

pub(super) use command_line::{own_options, parse_options};
pub(super) use save_file::load_saves;

use crate::error::{Error, Result};
use crate::framework::{Config, Options, Report, Runner};
use crate::replay::Frame;
use crate::text::print_error;
use outputs::Outputs;

pub(super) fn run(mut runner: Runner, config: &Config, options: &Options) -> Result<Report> {
    let mut outputs = Outputs::open(config, options)?;
    if !options.has("headless") {
        return window::run(runner, outputs, config, options);
    }
    while !runner.is_finished() && !outputs.is_interrupted() {
        let stepped = runner.step(Frame::default(), outputs.wants_capture(), || {});
        outputs.frame_ran(&runner, &stepped);
    }
    outputs.finish(&runner)
}

/// The standard library seeds its hash tables from the system's randomness.
pub(super) fn fresh_seed() -> u64 {
    RandomState::new().hash_one(0)
}

pub(super) fn show_error(error: &Error) {
    print_error(&format!("error: {error}"));
}
