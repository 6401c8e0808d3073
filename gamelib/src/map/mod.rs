//! Orthogonal maps from the Tiled editor.
//!
//! `check` looks each file over, the `tiled` crate parses it, `read` turns the result into the plain
//! values of `parts`, and `draw` blits them. No type of the crate gets past `read`.

mod check;
mod draw;
mod files;
mod parts;
mod read;
#[cfg(test)]
mod tests;
mod tiles;

pub use parts::{MapLayer, MapObject, Properties, TiledMap};
