//! The other methods of `Canvas`. A drawing call clips, and gives spans and a paint to the kernels.

mod batch;
mod convex;
mod edges;
mod glyphs;
mod gradient;
mod layer;
mod line;
mod nine_slice;
mod polygon;
mod recolor;
mod recording;
mod round;
mod smooth_polygon;
mod tile_map;
mod transformed;
mod triangle;
mod views;

pub use tile_map::TileMap;
