//! The instruction sets that the kernels are compiled for.

use super::cells::Cells;
use super::recolor::copy_recolored;
use super::table::{paint_anything, paint_by_table};
use super::vector::Vector;
use crate::image::Image;
use crate::math::Rect;
use crate::raster::paint::{Paint, Span, Spans};
use crate::raster::sprite::Recolor;
use crate::raster::surface::Surface;

/// The kernels for one instruction set. Holding one is proof that this CPU runs it.
#[derive(Clone, Copy, PartialEq)]
pub struct KernelSet(Set);

#[derive(Clone, Copy, PartialEq)]
enum Set {
    /// No kernels: the calls draw with `plain`.
    Plain,
    /// A page has no way to choose it, and is spared the download.
    #[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
    Scalar,
    #[cfg(target_arch = "x86_64")]
    Sse2,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512,
    #[cfg(target_arch = "aarch64")]
    Neon,
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    Simd128,
}

/// Evaluates `$body` with `$V` as the set's vector type.
macro_rules! with_vector_type {
    ($set:expr, $V:ident => $body:expr) => {
        match $set {
            Set::Plain => unreachable!("`dispatch!` sends every call to the plain loops"),
            #[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
            Set::Scalar => {
                type $V = u32;
                $body
            }
            #[cfg(target_arch = "x86_64")]
            Set::Sse2 => {
                type $V = super::sse2::Sse2;
                $body
            }
            #[cfg(target_arch = "x86_64")]
            Set::Avx2 => {
                type $V = super::avx2::Avx2;
                $body
            }
            #[cfg(target_arch = "x86_64")]
            Set::Avx512 => {
                type $V = super::avx512::Avx512;
                $body
            }
            #[cfg(target_arch = "aarch64")]
            Set::Neon => {
                type $V = super::neon::Neon;
                $body
            }
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Set::Simd128 => {
                type $V = super::simd128::Simd128;
                $body
            }
        }
    };
}

impl KernelSet {
    pub const PLAIN: Self = Self(Set::Plain);

    /// Every set that this CPU runs, slowest first.
    pub fn available() -> impl Iterator<Item = Self> {
        let sets = [
            Some(Set::Plain),
            #[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
            Some(Set::Scalar),
            #[cfg(target_arch = "x86_64")]
            Some(Set::Sse2),
            #[cfg(target_arch = "x86_64")]
            is_x86_feature_detected!("avx2").then_some(Set::Avx2),
            #[cfg(target_arch = "x86_64")]
            super::avx512::is_supported().then_some(Set::Avx512),
            #[cfg(target_arch = "aarch64")]
            Some(Set::Neon),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Some(Set::Simd128),
        ];
        sets.into_iter().flatten().map(Self)
    }

    pub fn name(self) -> &'static str {
        if self == Self::PLAIN { "plain" } else { with_vector_type!(self.0, V => V::NAME) }
    }

    /// Paints `spans`. There must be at least one span.
    #[inline(never)]
    pub(in crate::raster) fn paint(self, surface: &mut Surface, paint: &Paint, spans: Spans) {
        with_vector_type!(self.0, V => match V::LANES {
            // Only a CPU without vectors runs this set, so it is not worth a longer build.
            1 => paint_anything::<V>(surface, *paint, spans),
            _ => paint_by_table::<V>(surface, paint, spans),
        })
    }

    /// Does the same as [`Self::paint`], with a copy of the table inside the caller.
    ///
    /// The compiler sees what kind of paint the caller makes, and keeps only the rows for that
    /// kind. This makes tiny sprites and rectangles faster, but each copy makes the build longer.
    #[inline(always)]
    pub(in crate::raster) fn paint_inline(self, surface: &mut Surface, paint: &Paint, span: Span) {
        with_vector_type!(self.0, V => match const { V::IS_TUNED } {
            true => paint_by_table::<V>(surface, paint, Spans::solid(&[span])),
            // These are copies. A reference would force the caller's values into memory.
            false => self.paint(surface, &{ *paint }, Spans::solid(&[span])),
        })
    }

    /// Runs [`Cells::sum`] with this set's vectors.
    pub(in crate::raster) fn sum_cells<'a>(
        self,
        cells: &'a mut Cells,
        surface: &Surface,
    ) -> Option<[Spans<'a>; 2]> {
        // This is a function, so that sets with the same narrow vector share one copy of the loop.
        fn sum<'a, V: Vector>(cells: &'a mut Cells, surface: &Surface) -> Option<[Spans<'a>; 2]> {
            let mut spans = None;
            let result = &mut spans;
            V::enabled(
                #[inline(always)]
                move || *result = { cells }.sum::<V>(surface),
            );
            spans
        }
        with_vector_type!(self.0, V => sum::<<V as Vector>::Narrow>(cells, surface))
    }

    /// Runs [`copy_recolored`] with this set's vectors.
    pub(in crate::raster) fn copy_recolored(
        self,
        image: &Image,
        area: Rect,
        recolor: Recolor,
        copy: &mut Image,
    ) {
        with_vector_type!(self.0, V => {
            copy_recolored::<<V as Vector>::Narrow>(image, area, recolor, copy)
        })
    }

    /// Runs a job with this set's vectors. They have at most eight lanes.
    #[cfg(feature = "3d")]
    pub fn run(self, job: impl super::floats::VectorJob) {
        with_vector_type!(self.0, V => job.run::<<V as Vector>::Narrow>())
    }

    /// Runs `work` where the compiler may use this set's instructions for its loops.
    #[inline(always)]
    pub fn with_vectors(self, work: impl FnOnce()) {
        with_vector_type!(self.0, V => V::enabled(work))
    }
}
