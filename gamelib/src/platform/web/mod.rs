//! Runs a game in a web page. The CPU still writes every pixel, and the page only shows them.
//!
//! `tools/web/page/host.js` calls the two functions that `host` exports, and supplies the functions
//! that `bridge` imports.

mod bridge;
#[cfg(not(feature = "unifont"))]
mod glyphs;
mod host;
mod query;
mod storage;

pub use host::Host;
pub(super) use query::{read_options, show_error};
pub(super) use storage::load_saves;

pub(super) fn fresh_seed() -> u64 {
    u64::from(bridge::random_bits()) << 32 | u64::from(bridge::random_bits())
}
