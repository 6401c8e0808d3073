//! The rasterizer: every pixel that GameLib draws is written from here.
//!
//! Start with `reference.rs`, which has every operation as a plain loop over the pixels. The rest
//! of this folder draws the same pixels, bit for bit, in three steps:
//!
//! 1. A drawing call (`blit`, `shapes`, `triangle` …) works out *where*: a list of clipped
//!    rectangles, most of them one row high.
//! 2. It describes *what* goes there as a `Paint`: a source of colours and a way to combine them.
//! 3. `kernels` runs that paint over those rectangles, 4 to 16 pixels at a time.
//!
//! A loop for each shape and mode would save a few nanoseconds a call, and would cost hundreds of
//! loops to read and to test. This way a new shape is fast without knowing that SIMD exists.

mod bands;
mod blit;
mod canvas;
mod convex;
mod distance;
mod gradient;
#[allow(unsafe_code, reason = "vector instructions")]
mod kernels;
mod line;
mod paint;
mod plane;
mod polygon;
#[cfg(test)]
mod reference;
mod shapes;
mod sheet;
mod sprite;
#[cfg(test)]
mod tests;
mod trace;
mod transform;
mod triangle;

pub use canvas::Canvas;
pub use kernels::kernel_set;
pub use paint::{BlendMode, Brush};
pub use sheet::{SpriteSheet, TileMap};
pub use sprite::{Filter, Sprite};
pub use transform::Transform;

pub(crate) use paint::{Mask, MaskRow};
pub(crate) use trace::{Step, Trace, Write, note_call};
