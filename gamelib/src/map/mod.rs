//! Orthogonal maps from the Tiled editor.
//!
//! `read` turns the files of a map into the types in `tiled_map`, `object` and `tile`, and `draw`
//! draws them. Where Tiled's manual differs from Tiled's behaviour, this module follows the
//! behaviour, because the author of a map saw that behaviour.

mod area;
mod blend;
mod draw;
mod object;
mod properties;
mod read;
mod style;
mod tile;
mod tiled_map;

pub use object::MapObject;
pub use properties::Properties;
pub use tiled_map::{MapLayer, TiledMap};
