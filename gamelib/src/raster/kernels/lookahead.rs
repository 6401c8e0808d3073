//! How many rows ahead the span loop asks the cache for pixels.
//!
//! Sprites wait on memory more than on arithmetic, and no CPU guesses that the next row is a whole
//! screen's width away. The best distance was measured on Intel's Ice Lake and on AMD's Zen 3.

use std::sync::LazyLock;

#[derive(Clone, Copy)]
pub(super) struct Lookahead {
    pub when_reading: usize,
    pub when_storing: usize,
}

impl Lookahead {
    #[inline(always)]
    pub fn of_this_cpu() -> Self {
        static CHOSEN: LazyLock<Lookahead> = LazyLock::new(|| match is_amd() {
            true => Lookahead { when_reading: 2, when_storing: 0 },
            false => Lookahead { when_reading: 4, when_storing: 4 },
        });
        *CHOSEN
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
