//! Orthogonal maps from the Tiled editor.
//!
//! `read` turns a map's files into the plain values of `parts`, `object` and `tile`, and `draw`
//! blits them. Where Tiled's manual and its program disagree, this module follows the program,
//! because that is what the author of a map saw.

mod area;
mod blend;
mod draw;
mod look;
mod object;
mod parts;
mod properties;
mod read;
mod tile;

pub use object::MapObject;
pub use parts::{MapLayer, TiledMap};
pub use properties::Properties;
