//! How far ahead the loops ask the cache for pixels.
//!
//! Sprites wait on memory more than on arithmetic, and no CPU guesses that the next row is a whole
//! screen's width away. The best distance was measured on Intel's Ice Lake and on AMD's Zen 3.

use std::sync::LazyLock;

/// Distances in pixels, each a whole number of rows.
#[derive(Clone, Copy)]
pub(in crate::raster) struct Lookahead {
    pub when_reading: usize,
    pub when_storing: usize,
}

impl Lookahead {
    pub fn for_stride(stride: usize) -> Self {
        // Addresses 4 KiB apart compete for the same eight places in the fastest cache. On AMD,
        // rows that are asked for early then push each other out before they are used.
        static IS_AMD: LazyLock<bool> = LazyLock::new(is_amd);
        match stride.is_multiple_of(512) && *IS_AMD {
            true => Self { when_reading: stride, when_storing: 0 },
            false => Self { when_reading: 4 * stride, when_storing: 4 * stride },
        }
    }
}

#[cfg(target_arch = "x86_64")]
fn is_amd() -> bool {
    std::arch::x86_64::__cpuid(0).ebx.to_le_bytes() == *b"Auth"
}

#[cfg(not(target_arch = "x86_64"))]
fn is_amd() -> bool {
    false
}
