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
use std::panic::{AssertUnwindSafe, catch_unwind};

pub(super) use command_line::{own_options, parse_options};
pub(super) use save_file::load_saves;

use crate::error::{Error, Result};
use crate::framework::{Config, Options, Report, Runner};
use crate::replay::Frame;
use crate::text::print_error;
use outputs::Outputs;

pub(super) fn run(
    mut runner: Runner,
    config: &Config,
    options: &Options,
    warnings: &[String],
) -> Result<Report> {
    let (mut outputs, options) = (Outputs::open(config, options)?, &options.of_framework(config));
    let size = window::size(config, options)?;
    if !options.has("headless") {
        return window::run(
            runner,
            outputs,
            window::open(config, size)?,
            config,
            options.has("mute"),
            warnings,
        );
    }
    let played = catch_unwind(AssertUnwindSafe(|| {
        while !runner.is_finished() && !outputs.is_interrupted() {
            let stepped = runner.step(Frame::default(), outputs.wants_capture(), || {});
            outputs.frame_ran(&runner, &stepped);
        }
    }));
    outputs.keep_recording_of_panic(played, &runner);
    let report = outputs.finish(&runner)?;
    match runner.is_finished() {
        true => Ok(report),
        false => {
            Err(Error::new(format!("interrupted after {} frames", runner.framework().frame())))
        }
    }
}

/// The standard library seeds its hash tables from the system's randomness.
pub(super) fn fresh_seed() -> u64 {
    RandomState::new().hash_one(0)
}

pub(super) fn show_error(error: &Error) {
    print_error(&format!("error: {error}"));
}
