//! Eight lanes. A CPU with AVX-512 also uses these for 3D.

use std::arch::x86_64::*;
use std::mem::transmute;

use super::operations::FloatVector;
use crate::raster::kernels::avx2::Avx2;
use crate::raster::kernels::vector::intrinsics;

/// Calls an instruction for floats with vectors that are stored as integers.
macro_rules! on_floats {
    ($instruction:expr, $($vector:expr),+) => {
        _mm256_castps_si256($instruction($(_mm256_castsi256_ps($vector)),+))
    };
}

/// Swaps the rows and the columns in each half of four vectors.
macro_rules! transposed {
    ($a:expr, $b:expr, $c:expr, $d:expr) => {{
        let (a, b, c, d) = ($a, $b, $c, $d);
        let (low_ab, low_cd) = (_mm256_unpacklo_epi32(a, b), _mm256_unpacklo_epi32(c, d));
        let (high_ab, high_cd) = (_mm256_unpackhi_epi32(a, b), _mm256_unpackhi_epi32(c, d));
        [
            _mm256_unpacklo_epi64(low_ab, low_cd),
            _mm256_unpackhi_epi64(low_ab, low_cd),
            _mm256_unpacklo_epi64(high_ab, high_cd),
            _mm256_unpackhi_epi64(high_ab, high_cd),
        ]
    }};
}

/// With the intrinsic, the compiler would join this and the next store into a masked store. On
/// AMD's CPUs, that instruction is slower than all the rest of a depth test.
#[inline]
#[target_feature(enable = "avx2")]
fn select(mask: Avx2, yes: Avx2, mut no: Avx2) -> Avx2 {
    // SAFETY: the instruction belongs to AVX2, and it changes only the register of `no`.
    unsafe {
        std::arch::asm!(
            "vblendvps {0}, {0}, {1}, {2}",
            inout(ymm_reg) no, in(ymm_reg) yes, in(ymm_reg) mask,
            options(pure, nomem, nostack, preserves_flags),
        );
    }
    no
}

impl FloatVector for Avx2 {
    intrinsics! {
        fn add_floats(self, other: Self) -> Self { on_floats!(_mm256_add_ps, self, other) }
        fn sub_floats(self, other: Self) -> Self { on_floats!(_mm256_sub_ps, self, other) }
        fn mul_floats(self, other: Self) -> Self { on_floats!(_mm256_mul_ps, self, other) }
        fn div_floats(self, other: Self) -> Self { on_floats!(_mm256_div_ps, self, other) }
        fn sqrt(self) -> Self { on_floats!(_mm256_sqrt_ps, self) }
        fn floor(self) -> Self { on_floats!(_mm256_floor_ps, self) }
        fn min_floats(self, other: Self) -> Self { on_floats!(_mm256_min_ps, self, other) }
        fn max_floats(self, other: Self) -> Self { on_floats!(_mm256_max_ps, self, other) }
        fn at_least_floats(self, other: Self) -> Self { on_floats!(_mm256_cmp_ps::<_CMP_GE_OQ>, self, other) }
        fn ints_to_floats(self) -> Self { _mm256_castps_si256(_mm256_cvtepi32_ps(self)) }
        fn floats_to_ints(self) -> Self { _mm256_cvttps_epi32(_mm256_castsi256_ps(self)) }

        fn mul(self, other: Self) -> Self { _mm256_mullo_epi32(self, other) }
        fn sar(self, bits: i32) -> Self { _mm256_sra_epi32(self, _mm_cvtsi32_si128(bits)) }
        fn sign_bits(self) -> u32 { _mm256_movemask_ps(_mm256_castsi256_ps(self)) as u32 }
        fn select(self, yes: Self, no: Self) -> Self { on_floats!(_mm256_blendv_ps, no, yes, self) }
        fn select_for_store(self, yes: Self, no: Self) -> Self { select(self, yes, no) }

        fn read_records(record: impl Fn(usize) -> [u32; 4]) -> [Self; 4] {
            let half = transmute::<[u32; 4], __m128i>;
            transposed!(
                _mm256_setr_m128i(half(record(0)), half(record(4))),
                _mm256_setr_m128i(half(record(1)), half(record(5))),
                _mm256_setr_m128i(half(record(2)), half(record(6))),
                _mm256_setr_m128i(half(record(3)), half(record(7)))
            )
        }
        fn write_records(values: [Self; 4], mut write: impl FnMut(usize, [u32; 4])) {
            let pairs = transposed!(values[0], values[1], values[2], values[3]);
            for (lane, pair) in pairs.into_iter().enumerate() {
                write(lane, transmute::<__m128i, [u32; 4]>(_mm256_castsi256_si128(pair)));
                write(lane + 4, transmute::<__m128i, [u32; 4]>(_mm256_extracti128_si256::<1>(pair)));
            }
        }
    }
}
