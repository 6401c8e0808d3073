//! A game's actions, declared once in a table.
//!
//! `table` has the table, and `bindings` has the keys that the player has chosen. `actions` reads
//! the input, `legend` shows the controls, and `rebinding` is the screen that changes the keys.

mod actions;
mod bindings;
mod legend;
mod rebinding;
mod table;

pub use actions::Actions;
pub use table::{Control, Controls};
