//! The further vector operations that 3D needs. Most of them treat each lane as an `f32`.
//!
//! Every operation is rounded as IEEE 754 says, so all instruction sets give the same bits.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "aarch64")]
mod neon;
mod operations;
mod scalar;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;
#[cfg(target_arch = "x86_64")]
mod sse2;

pub(crate) use operations::{FloatVector, VectorJob};
