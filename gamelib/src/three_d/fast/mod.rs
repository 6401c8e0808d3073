//! The fast version of the 3D pipeline. It draws exactly the same pixels as `plain`, so read
//! `plain` first. Three ideas make it fast:
//!
//! - It works on a *vector* of up to eight vertices, triangles or pixels at once (`lanes.rs`).
//! - It draws one *tile* of 64×64 pixels at a time, which fits in the CPU's cache. Threads take
//!   different tiles (`threads.rs`).
//! - It first finds the nearest triangle of each pixel, and only then calculates colours. So a
//!   hidden pixel costs almost nothing. The list of the nearest triangles is called a *visibility
//!   buffer*.
//!
//! `frame.rs` runs the stages in this order:
//!
//! 1. `vertices.rs` moves the vertices to the screen.
//! 2. `bins.rs` drops the triangles that cannot be seen, and lists the others for each tile.
//! 3. `tile.rs` draws each tile with the next stages. `batch.rs` runs stages 5 to 7.
//! 4. `edges.rs` finds the pixels of each triangle, and tests their depths.
//! 5. `planes.rs` and `interpolate.rs` find the texture position and the normal of each pixel.
//! 6. `texture.rs` reads the texels.
//! 7. `light.rs` adds shadows, light and fog.

mod batch;
mod bins;
mod blocks;
mod buffers;
mod edges;
mod fragments;
mod frame;
mod interpolate;
mod lanes;
mod light;
mod places;
mod planes;
mod runs;
mod shader;
mod texture;
mod threads;
mod tile;
mod vertices;

pub use frame::Frame;
pub use threads::thread_count;
