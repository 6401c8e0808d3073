//! The rasterizer: the code that turns drawing calls into pixels. It has three parts.
//!
//! 1. [`plain`] has every operation as nested `for` loops. Start reading there. The other two parts
//!    draw exactly the same pixels, but faster.
//! 2. `canvas.rs` and `calls/` turn each call into *spans* (where to paint) and a *paint* (what to
//!    paint). `paint.rs` defines both.
//! 3. `kernels/` has the inner loops, which paint 4 to 16 pixels at a time with SIMD instructions.
//!
//! A call starts in `dispatch.rs`. There it is recorded for the inspector (`trace/`), and then it
//! goes to part 1 or to part 2. Both parts use the geometry in `equations/`.
//!
//! All shapes share the same kernels, so a new shape is fast without any SIMD code of its own.
//! Separate loops for each shape would be slightly faster, but there would be hundreds of them.

mod brush;
mod calls;
mod canvas;
mod dispatch;
mod equations;
#[allow(unsafe_code, reason = "vector instructions")]
mod kernels;
mod paint;
pub mod plain;
mod projection;
mod sprite;
mod sprite_sheet;
mod surface;
#[cfg(test)]
mod tests;
mod trace;
mod transform;

pub use brush::{BlendMode, Brush};
pub use calls::TileMap;
pub use canvas::Canvas;
pub use kernels::kernel_set;
pub use sprite::{Filter, IntoSprite, Sprite};
pub use sprite_sheet::SpriteSheet;
pub use transform::Transform;

pub(crate) use dispatch::{dispatch, record};
#[cfg(all(test, feature = "3d"))]
pub(crate) use kernels::KernelSet;
#[cfg(feature = "3d")]
pub(crate) use kernels::{FloatVector, VectorJob};
pub(crate) use paint::{Mask, MaskRow};
pub(crate) use projection::{Projection, middle, rotated_size};
pub(crate) use trace::{
    Argument, ArgumentInfo, Capture, Detail, GroupId, HAS_3D, Log, Snapshot, SourceLine, Step,
    Storage, StoredArgument, Trace, TriangleInfo, Write, Writer,
};
#[cfg(feature = "3d")]
pub(crate) use trace::{
    mesh::{MAX_CAPTURE_BYTES, TracedMesh, TracedScene},
    pictures::SharedData,
};
