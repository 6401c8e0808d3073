//! The three programs. They are no part of this library's promised interface.

mod dds2png;
mod ddsinfo;
mod png2dds;

pub use dds2png::dds2png;
pub use ddsinfo::ddsinfo;
pub use png2dds::png2dds;
