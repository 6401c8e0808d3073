//! The frame inspector (F12) and the statistics (F3).
//!
//! `raster/trace` records the drawing of a frame, and `history` keeps the last seconds of these
//! recordings. `state` handles the keys and the mouse, and selects a frame. The `playhead` selects
//! a step in that frame, and `pan_zoom` selects a part of the picture. `view` draws on the window
//! and never on the game's screen, so the inspector cannot change the game.

mod buffer;
mod buttons;
mod call_tree;
mod flicker;
mod history;
mod layout;
mod overlay;
mod palette;
mod pan_zoom;
mod playhead;
mod state;
#[cfg(test)]
mod tests;
mod view;
mod writes;

pub(crate) use history::History;
pub(crate) use overlay::Overlay;
pub(crate) use state::{Inspector, InspectorAction};
