//! The rasterizer: every pixel that GameLib draws is written from here. It has three floors.
//!
//! 1. [`plain`] has every operation as nested `for` loops. Start there: the rest of this folder
//!    draws the same pixels, bit for bit, only sooner.
//! 2. `canvas.rs` and `calls/` turn each call into *where* (clipped spans) and *what* (a `Paint`).
//! 3. `kernels/` runs a paint over spans, 4 to 16 pixels at a time.
//!
//! A loop for each shape and mode would save a few nanoseconds a call, and would cost hundreds of
//! loops to read and to test. This way a new shape is fast without knowing that SIMD exists.

mod brush;
mod calls;
mod canvas;
mod dispatch;
mod equations;
#[allow(unsafe_code, reason = "vector instructions")]
mod kernels;
mod paint;
pub mod plain;
mod sprite;
mod surface;
#[cfg(test)]
mod tests;
mod trace;
mod transform;

pub use brush::{BlendMode, Brush};
pub use calls::{SpriteSheet, TileMap};
pub use canvas::Canvas;
pub use kernels::kernel_set;
pub use sprite::{Filter, IntoSprite, Sprite};
pub use transform::Transform;

pub(crate) use dispatch::{dispatch, record};
pub(crate) use paint::{Mask, MaskRow};
pub(crate) use trace::{
    Argument, Capture, Detail, Facts, GroupId, Kept, Log, Snapshot, Step, Store, Trace, Write,
    Writer,
};
