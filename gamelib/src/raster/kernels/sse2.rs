//! Four pixels at a time, on every x86-64 CPU.

use std::arch::x86_64::*;

use super::vector::{Vector, intrinsics};

pub(super) type Sse2 = __m128i;

impl Vector for Sse2 {
    const NAME: &str = "sse2";
    const LANES: usize = 4;
    type Narrow = Self;
    const IS_TUNED: bool = false;

    intrinsics! {
        fn splat(value: u32) -> Self { _mm_set1_epi32(value as i32) }
        fn read(values: &[u32]) -> Self { _mm_loadu_si128(values[..4].as_ptr().cast()) }
        fn write(self, values: &mut [u32]) { _mm_storeu_si128(values[..4].as_mut_ptr().cast(), self) }
        fn prefetch(address: *const u32) { _mm_prefetch::<_MM_HINT_T0>(address.cast()) }

        fn and(self, other: Self) -> Self { _mm_and_si128(self, other) }
        fn or(self, other: Self) -> Self { _mm_or_si128(self, other) }
        fn xor(self, other: Self) -> Self { _mm_xor_si128(self, other) }
        fn add(self, other: Self) -> Self { _mm_add_epi32(self, other) }
        fn sub(self, other: Self) -> Self { _mm_sub_epi32(self, other) }
        fn shl(self, bits: i32) -> Self { _mm_sll_epi32(self, _mm_cvtsi32_si128(bits)) }
        fn shr(self, bits: i32) -> Self { _mm_srl_epi32(self, _mm_cvtsi32_si128(bits)) }
        fn is_zero(self) -> bool { _mm_movemask_epi8(_mm_cmpeq_epi32(self, Self::splat(0))) == 0xFFFF }
        fn if_greater(self, other: Self, yes: Self, no: Self) -> Self {
            let greater = _mm_cmpgt_epi32(self, other);
            greater.and(yes).or(_mm_andnot_si128(greater, no))
        }

        fn add_bytes(self, other: Self) -> Self { _mm_adds_epu8(self, other) }
        fn mul_halves(self, other: Self) -> Self { _mm_mullo_epi16(self, other) }
        fn dot_halves(self, other: Self) -> Self { _mm_madd_epi16(self, other) }
        fn high_bytes(self) -> Self { _mm_srli_epi16::<8>(self) }
        fn halves_over_255(self) -> Self {
            _mm_mulhi_epu16(self.add(Self::splat(0x0080_0080)), _mm_set1_epi16(257))
        }

        fn div(self, other: Self) -> Self {
            _mm_cvttps_epi32(_mm_div_ps(_mm_cvtepi32_ps(self), _mm_cvtepi32_ps(other)))
        }
    }
}
