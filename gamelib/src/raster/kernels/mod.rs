//! The inner loops. You can skip this folder: it computes nothing that `plain` does not.
//!
//! `table.rs` picks a loop for a paint, and `loops.rs` has the loops and the blending. They get
//! source colours from `sources.rs` and `sampling.rs`, and a round shape's edge from `coverage.rs`.
//! All are written once, over the few operations that `vector.rs` lists and that each instruction
//! set supplies in one small file. Leaving the blend's vectors to the compiler would need no
//! `unsafe`, and is a third slower.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod choice;
mod combine;
mod coverage;
mod loops;
#[cfg(target_arch = "aarch64")]
mod neon;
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

pub use choice::kernel_set;
pub(super) use coverage::{COVERAGE_SLACK, whole_within};
pub(super) use sets::KernelSet;
#[cfg(test)]
pub(super) use table::SKIPS_TABLE;
