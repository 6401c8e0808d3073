//! What `png2dds`, `dds2png` and `ddsinfo` share.
//!
//! A conversion passes through these modules:
//!
//! | step | modules |
//! | --- | --- |
//! | which files, and how many at once | `plan`, `originals`, `batch`, `memory` |
//! | reading | `source`, `quirks`, `open` |
//! | what the result is to be, and what it loses | `target`, `format`, `header`, `conversion`, `losses` |
//! | mips | `encode`, `resample` |
//! | texels to bytes | `codec`, `layout`, `blocks`, `untouched` |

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
mod layout;
mod losses;
mod memory;
mod notes;
mod open;
mod originals;
mod picture;
mod plan;
mod quirks;
mod resample;
mod source;
mod target;
mod untouched;
mod write;

pub use alpha::{ColorKey, apply_alpha_picture};
pub use batch::Batch;
pub use blocks::Quality;
pub use encode::Encoding;
pub use format::Format;
pub use open::with_dds;
