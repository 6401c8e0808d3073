//! The rest of `Canvas`'s calls. Each clips, and works out spans and a paint for `Canvas::paint`.

mod batch;
mod convex;
mod edges;
mod glyphs;
mod gradient;
mod line;
mod polygon;
mod recording;
mod round;
mod tile_map;
mod transformed;
mod triangle;
mod views;

pub use tile_map::{SpriteSheet, TileMap};
