//! Replays: all that a run depended on, as text that a person can write.
//!
//! `docs/replays.md` describes the format. A replay stays text in memory too, and each frame's
//! lines are read when it is played, since events take many times the room of their lines.

mod event_line;
mod parts;
mod read;
#[cfg(not(target_arch = "wasm32"))]
mod record;
#[cfg(test)]
mod tests;

#[cfg(target_arch = "wasm32")]
pub(crate) use event_line::events_of;
pub(crate) use parts::{Frame, Header, VERSION, escape, unescape};
pub(crate) use read::Replay;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use record::Recording;
