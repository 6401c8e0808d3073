//! Four lanes, on every x86-64 CPU.

use std::arch::x86_64::*;
use std::mem::transmute;

use super::operations::FloatVector;
use crate::raster::kernels::sse2::Sse2;
use crate::raster::kernels::vector::{Vector, intrinsics};

/// Calls an instruction for floats with vectors that are stored as integers.
macro_rules! on_floats {
    ($instruction:expr, $($vector:expr),+) => {
        _mm_castps_si128($instruction($(_mm_castsi128_ps($vector)),+))
    };
}

/// Swaps the rows and the columns of four vectors.
#[inline]
#[target_feature(enable = "sse2")]
fn transposed([a, b, c, d]: [Sse2; 4]) -> [Sse2; 4] {
    let (low_ab, low_cd) = (_mm_unpacklo_epi32(a, b), _mm_unpacklo_epi32(c, d));
    let (high_ab, high_cd) = (_mm_unpackhi_epi32(a, b), _mm_unpackhi_epi32(c, d));
    [
        _mm_unpacklo_epi64(low_ab, low_cd),
        _mm_unpackhi_epi64(low_ab, low_cd),
        _mm_unpacklo_epi64(high_ab, high_cd),
        _mm_unpackhi_epi64(high_ab, high_cd),
    ]
}

impl FloatVector for Sse2 {
    intrinsics! {
        fn add_floats(self, other: Self) -> Self { on_floats!(_mm_add_ps, self, other) }
        fn sub_floats(self, other: Self) -> Self { on_floats!(_mm_sub_ps, self, other) }
        fn mul_floats(self, other: Self) -> Self { on_floats!(_mm_mul_ps, self, other) }
        fn div_floats(self, other: Self) -> Self { on_floats!(_mm_div_ps, self, other) }
        fn sqrt(self) -> Self { on_floats!(_mm_sqrt_ps, self) }
        fn min_floats(self, other: Self) -> Self { on_floats!(_mm_min_ps, self, other) }
        fn max_floats(self, other: Self) -> Self { on_floats!(_mm_max_ps, self, other) }
        fn at_least_floats(self, other: Self) -> Self { on_floats!(_mm_cmpge_ps, self, other) }
        fn ints_to_floats(self) -> Self { _mm_castps_si128(_mm_cvtepi32_ps(self)) }
        fn floats_to_ints(self) -> Self { _mm_cvttps_epi32(_mm_castsi128_ps(self)) }

        // SSE2 has no instruction for this. A float of 2²³ or more is a whole number already.
        fn floor(self) -> Self {
            let toward_zero = self.floats_to_ints().ints_to_floats();
            let one_less = toward_zero.sub_floats(Self::splat(1_f32.to_bits()));
            let floor = self.at_least_floats(toward_zero).select(toward_zero, one_less);
            Self::splat(8_388_608_f32.to_bits()).if_greater(self.shl(1).shr(1), floor, self)
        }

        fn mul(self, other: Self) -> Self {
            let even = _mm_mul_epu32(self, other);
            let odd = _mm_mul_epu32(_mm_srli_epi64::<32>(self), _mm_srli_epi64::<32>(other));
            _mm_unpacklo_epi32(_mm_shuffle_epi32::<0b1000>(even), _mm_shuffle_epi32::<0b1000>(odd))
        }
        fn sar(self, bits: i32) -> Self { _mm_sra_epi32(self, _mm_cvtsi32_si128(bits)) }
        fn sign_bits(self) -> u32 { _mm_movemask_ps(_mm_castsi128_ps(self)) as u32 }

        fn read_records(record: impl Fn(usize) -> [u32; 4]) -> [Self; 4] {
            transposed(transmute::<[[u32; 4]; 4], [Self; 4]>([record(0), record(1), record(2), record(3)]))
        }
        fn write_records(values: [Self; 4], mut write: impl FnMut(usize, [u32; 4])) {
            for (lane, record) in transposed(values).into_iter().enumerate() {
                write(lane, transmute::<Self, [u32; 4]>(record));
            }
        }
    }
}
