//! The kernels: the fast inner loops. You can skip this folder, because `plain` draws the same
//! pixels. A kernel works on a *vector* of pixels at once. Each pixel is one *lane* of the vector.
//!
//! 1. `sets.rs` lists the instruction sets, and `choice.rs` chooses one for this CPU.
//! 2. `table.rs` chooses a loop from `loops.rs` for each paint.
//! 3. The loop reads source colours from `sources.rs` or `sampling.rs`. `coverage.rs` computes the
//!    smooth edge of a round shape, and `cells.rs` the smooth edge of a polygon.
//! 4. `combine.rs` blends the source colours with the old pixels.
//!
//! If a sprite has a palette swap or a flash, `recolor.rs` runs before these steps.
//!
//! The loops for 3D are in `three_d/fast`. They use the operations in `floats/` too.
//!
//! This code is written only once, with the few operations that `vector.rs` lists. Each instruction
//! set implements those operations in one small file, such as `avx2.rs`. The compiler could make
//! vector code without `unsafe`, but its blend is a third slower.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod cells;
mod choice;
mod combine;
mod coverage;
#[cfg(feature = "3d")]
mod floats;
mod loops;
#[cfg(target_arch = "aarch64")]
mod neon;
mod recolor;
mod sampling;
mod scalar;
mod sets;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;
mod sources;
#[cfg(target_arch = "x86_64")]
mod sse2;
mod table;
mod vector;

pub(super) use cells::{BLOCK, Cells};
pub use choice::kernel_set;
pub(super) use coverage::{COVERAGE_SLACK, whole_within};
#[cfg(feature = "3d")]
pub(crate) use floats::{FloatVector, VectorJob};
pub(crate) use sets::KernelSet;
#[cfg(test)]
pub(super) use table::SKIPS_TABLE;
