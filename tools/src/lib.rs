//! The code of `png2dds`, `dds2png` and `ddsinfo`.
//!
//! `png2dds` takes a picture through these stages. Each stage is a folder.
//!
//! | stage | what it does |
//! | --- | --- |
//! | `read` | It opens a file, and decodes a picture from it. |
//! | `edit` | It changes alpha, and flips and resizes the picture. |
//! | `choose` | It chooses the output's format and header, and finds what the picture would lose. |
//! | `mips` | It makes the mip levels, or takes them from an existing DDS file. |
//! | `encode` | It turns the texels (the pixels of a texture) into the bytes of the format. |
//! | `write` | It writes the output file. |
//!
//! `commands` holds the three programs, and `commands/conversion.rs` calls the stages in order.
//! `batch` finds the input files and converts several of them at the same time. All stages share
//! `picture`, `header`, `format` and `log`.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod batch;
mod choose;
#[doc(hidden)]
pub mod commands;
mod edit;
mod encode;
mod encoding;
mod format;
mod header;
mod log;
mod mips;
mod picture;
mod read;
mod write;

pub use batch::Batch;
pub use edit::{ColorKey, apply_alpha_picture};
pub use encode::Quality;
pub use encoding::Encoding;
pub use format::Format;
