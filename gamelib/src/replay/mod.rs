//! Replays. A replay is a text that holds everything that a run depended on.
//!
//! `docs/replays.md` describes the format. A replay is kept as text in memory too, because parsed
//! events need many times more space. Each frame's lines are parsed when the frame is played.

mod event_line;
mod format;
mod read;
#[cfg(not(target_arch = "wasm32"))]
mod record;
#[cfg(test)]
mod tests;

#[cfg(target_arch = "wasm32")]
pub(crate) use event_line::events_of;
pub(crate) use format::{Frame, Header, VERSION, escape, unescape, unescape_bytes};
pub(crate) use read::Replay;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use record::Recording;
