//! What `png2dds`, `dds2png` and `ddsinfo` share.
//!
//! A conversion passes through these modules:
//!
//! | step | modules |
//! | --- | --- |
//! | which files, and how many at once | `plan`, `originals`, `batch`, `memory` |
//! | reading | `input`, `source`, `tga`, `open`, `profile` |
//! | what the result is to be, and what it loses | `recipe`, `request`, `target`, `format`, `header`, `header_choice`, `conversion`, `losses` |
//! | mips | `encode`, `resample`, `stored` |
//! | texels to bytes | `codec`, `layout`, `blocks` |

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod alpha;
mod batch;
mod blocks;
mod codec;
#[doc(hidden)]
pub mod commands;
mod compare;
mod conversion;
mod edits;
mod encode;
mod format;
mod header;
mod header_choice;
mod input;
mod layout;
mod losses;
mod memory;
mod notes;
mod open;
mod originals;
mod picture;
mod plan;
mod profile;
mod recipe;
mod request;
mod resample;
mod source;
mod stored;
mod target;
mod tga;
mod write;

pub use alpha::{ColorKey, apply_alpha_picture};
pub use batch::Batch;
pub use blocks::Quality;
pub use encode::Encoding;
pub use format::Format;
pub use open::with_dds;
