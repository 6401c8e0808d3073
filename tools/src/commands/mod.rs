//! The three programs. This module is not part of the public API.

mod assembly;
mod conversion;
mod dds2png;
mod ddsinfo;
mod png2dds;

pub use dds2png::dds2png;
pub use ddsinfo::ddsinfo;
pub use png2dds::png2dds;
