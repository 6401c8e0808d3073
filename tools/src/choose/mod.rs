//! The stage that chooses what the output will be. The options have the highest priority, then the
//! original of `--like`, and then the input if it is a DDS file.

mod header_choice;
mod losses;
mod options;
mod target;

pub(crate) use header_choice::cannot_write;
pub(crate) use losses::{check_clamping, check_losses, only_channel_lost};
pub(crate) use options::{InputSummary, OutputOptions};
pub(crate) use target::Target;
