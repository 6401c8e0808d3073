//! What `png2dds`, `dds2png` and `ddsinfo` share.
//!
//! Pictures are read by `gamelib`, so a game sees exactly the pixels that the converter saw.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod alpha;
mod batch;
mod encode;
mod open;
mod plan;

pub use alpha::{ColorKey, apply_alpha_picture};
pub use batch::Batch;
pub use encode::{Encoding, Format};
pub use open::with_dds;
