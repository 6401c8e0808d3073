//! The inner loops, and the choice of instruction set. You can skip this folder: it computes
//! nothing that `reference.rs` does not.
//!
//! `vector.rs` lists the few operations that the loops need, and each instruction set supplies them
//! in one small file. `sources.rs` and `sampling.rs` make source colours, `operators.rs` combines
//! them with the buffer, and `spans.rs` runs the two over the blocks. `tiles.rs` and `rects.rs` are
//! quicker loops for the commonest blocks. Leaving the vectors to the compiler would need no
//! `unsafe`, and was a third slower in a prototype.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod lookahead;
#[cfg(target_arch = "aarch64")]
mod neon;
mod operators;
mod rects;
mod sampling;
mod scalar;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;
mod sources;
mod spans;
#[cfg(target_arch = "x86_64")]
mod sse2;
mod tiles;
mod vector;

use std::sync::OnceLock;

use super::paint::{Block, Paint};
use crate::error::{Error, Result};
use lookahead::Lookahead;
pub(super) use tiles::Tile;
use tiles::TileKernels;

/// Whole rows of a pixel buffer. A kernel may rewrite any of them with the value it already has.
pub(super) struct Target<'a> {
    pub pixels: &'a mut [u32],
    pub stride: usize,
    /// The buffer row that `pixels` begins with: not 0 in a band.
    pub first_row: usize,
    /// Whether the pixels' own alpha counts, as in an image and unlike on the screen.
    pub has_alpha: bool,
    pub lookahead: Lookahead,
}

impl<'a> Target<'a> {
    /// A whole buffer whose pixels count as opaque.
    pub fn new(pixels: &'a mut [u32], stride: usize) -> Self {
        let lookahead = Lookahead::for_stride(stride);
        Self { pixels, stride, first_row: 0, has_alpha: false, lookahead }
    }

    #[inline(always)]
    pub fn index(&self, x: usize, y: usize) -> usize {
        (y - self.first_row) * self.stride + x
    }
}

/// The kernels for one instruction set. Holding one is proof that this CPU runs it.
#[derive(Clone, Copy)]
pub(super) struct KernelSet {
    pub name: &'static str,
    paint: fn(&mut Target, &Paint, &[Block]),
    pub tiles: &'static TileKernels,
}

impl KernelSet {
    /// Every set that this CPU runs, slowest first.
    pub fn available() -> Vec<Self> {
        let sets = [
            Some(Self::of::<u32>("scalar")),
            #[cfg(target_arch = "x86_64")]
            Some(Self::of::<sse2::Sse2>("sse2")),
            #[cfg(target_arch = "x86_64")]
            is_x86_feature_detected!("avx2").then(|| Self::of::<avx2::Avx2>("avx2")),
            #[cfg(target_arch = "x86_64")]
            (is_x86_feature_detected!("avx512f") && is_x86_feature_detected!("avx512bw"))
                .then(|| Self::of::<avx512::Avx512>("avx512")),
            #[cfg(target_arch = "aarch64")]
            Some(Self::of::<neon::Neon>("neon")),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Some(Self::of::<simd128::Simd128>("simd128")),
        ];
        sets.into_iter().flatten().collect()
    }

    fn of<V: vector::Vector>(name: &'static str) -> Self {
        Self { name, paint: spans::paint::<V>, tiles: const { &TileKernels::of::<V>() } }
    }

    /// The set that `GAMELIB_SIMD` names, or else the fastest.
    pub fn chosen() -> Self {
        choice().0
    }

    #[inline]
    pub fn paint(self, target: &mut Target, paint: &Paint, blocks: &[Block]) {
        (self.paint)(target, paint, blocks);
    }
}

fn choice() -> &'static (KernelSet, Result<()>) {
    static CHOICE: OnceLock<(KernelSet, Result<()>)> = OnceLock::new();
    CHOICE.get_or_init(|| {
        let sets = KernelSet::available();
        let fastest = sets[sets.len() - 1];
        let wanted = std::env::var_os("GAMELIB_SIMD").unwrap_or_default();
        match sets.iter().find(|set| wanted.eq_ignore_ascii_case(set.name)) {
            Some(&set) => (set, Ok(())),
            None if wanted.is_empty() => (fastest, Ok(())),
            None => {
                let names: Vec<_> = sets.iter().map(|set| set.name).collect();
                let (wanted, names) = (wanted.display(), names.join(", "));
                let problem = format!("GAMELIB_SIMD is `{wanted}`, but this CPU runs only {names}");
                (fastest, Err(Error::new(problem)))
            }
        }
    })
}

/// The instruction set that draws: `scalar`, `sse2`, `avx2`, `avx512`, `neon` or `simd128`.
///
/// It is the fastest that the CPU has, unless the variable `GAMELIB_SIMD` names another. If that
/// names one the CPU lacks, this is an error, a game refuses to start, and a bare
/// [`Canvas`](crate::Canvas) uses the fastest.
pub fn kernel_set() -> Result<&'static str> {
    let (set, problem) = choice();
    problem.clone().map(|()| set.name)
}
