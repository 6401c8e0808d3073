//! Sixteen pixels at a time, on x86-64 CPUs with AVX-512 F, BW and VL.

use std::arch::x86_64::*;

use super::avx2::Avx2;
use super::vector::{ALPHA, LOW_BYTES, Vector, intrinsics, tint_factors};
use crate::color::Color;

pub(super) type Avx512 = __m512i;

pub(super) fn is_supported() -> bool {
    is_x86_feature_detected!("avx512f")
        && is_x86_feature_detected!("avx512bw")
        && is_x86_feature_detected!("avx512vl")
}

#[target_feature(enable = "avx512f,avx512bw,avx512vl")]
fn with_avx512(work: impl FnOnce()) {
    work();
}

#[inline(always)]
fn first_lanes(count: usize) -> __mmask16 {
    ((1_u32 << Ord::min(count, 16)) - 1) as __mmask16
}

impl Vector for Avx512 {
    const NAME: &str = "avx512";
    const LANES: usize = 16;
    type Narrow = Avx2;

    intrinsics! {
        fn enabled(work: impl FnOnce()) { with_avx512(work) }
        fn splat(value: u32) -> Self { _mm512_set1_epi32(value as i32) }
        fn read(values: &[u32]) -> Self { _mm512_loadu_si512(values[..16].as_ptr().cast()) }
        fn write(self, values: &mut [u32]) { _mm512_storeu_si512(values[..16].as_mut_ptr().cast(), self) }
        fn read_first(values: &[u32], count: usize) -> Self {
            _mm512_maskz_loadu_epi32(first_lanes(count), values[..count].as_ptr().cast())
        }
        fn write_part(self, values: &mut [u32]) {
            _mm512_mask_storeu_epi32(values.as_mut_ptr().cast(), first_lanes(values.len()), self)
        }
        fn prefetch(address: *const u32) { _mm_prefetch::<_MM_HINT_T0>(address.cast()) }

        fn and(self, other: Self) -> Self { _mm512_and_si512(self, other) }
        fn or(self, other: Self) -> Self { _mm512_or_si512(self, other) }
        fn xor(self, other: Self) -> Self { _mm512_xor_si512(self, other) }
        fn add(self, other: Self) -> Self { _mm512_add_epi32(self, other) }
        fn sub(self, other: Self) -> Self { _mm512_sub_epi32(self, other) }
        fn shl(self, bits: i32) -> Self { _mm512_sll_epi32(self, _mm_cvtsi32_si128(bits)) }
        fn shr(self, bits: i32) -> Self { _mm512_srl_epi32(self, _mm_cvtsi32_si128(bits)) }
        fn min(self, other: Self) -> Self { _mm512_min_epi32(self, other) }
        fn max(self, other: Self) -> Self { _mm512_max_epi32(self, other) }
        fn look_up(self, table: Self) -> Self { _mm512_permutexvar_epi32(self, table) }
        fn is_zero(self) -> bool { _mm512_test_epi32_mask(self, self) == 0 }
        fn is_opaque(self) -> bool { _mm512_cmplt_epu32_mask(self, Self::splat(ALPHA)) == 0 }
        fn if_greater(self, other: Self, yes: Self, no: Self) -> Self {
            _mm512_mask_blend_epi32(_mm512_cmpgt_epi32_mask(self, other), no, yes)
        }

        fn add_bytes(self, other: Self) -> Self { _mm512_adds_epu8(self, other) }
        fn mul_halves(self, other: Self) -> Self { _mm512_mullo_epi16(self, other) }
        fn times_byte(self, byte: Self) -> Self { _mm512_mullo_epi32(self, byte) }
        fn dot_halves(self, other: Self) -> Self { _mm512_madd_epi16(self, other) }
        fn high_bytes(self) -> Self { _mm512_srli_epi16::<8>(self) }
        fn alpha_in_halves(self) -> Self {
            let alphas = _mm_set_epi64x(0x800F_800F_800B_800B_u64 as i64, 0x8007_8007_8003_8003_u64 as i64);
            _mm512_shuffle_epi8(self, _mm512_broadcast_i32x4(alphas))
        }
        fn halves_over_255(self) -> Self {
            _mm512_mulhi_epu16(self.add(Self::splat(0x0080_0080)), _mm512_set1_epi16(257))
        }

        fn tinted(self, tint: Color) -> Self {
            let [red_blue, alpha_green] = tint_factors(tint);
            let red_blue = _mm512_mulhrs_epi16(self.and(Self::splat(LOW_BYTES)), Self::splat(red_blue));
            red_blue.or(_mm512_mulhrs_epi16(self.high_bytes(), Self::splat(alpha_green)).shl(8))
        }

        fn div(self, other: Self) -> Self {
            _mm512_cvttps_epi32(_mm512_div_ps(_mm512_cvtepi32_ps(self), _mm512_cvtepi32_ps(other)))
        }

        // The method is explained in `avx2.rs`.
        fn mix(self, under: Self) -> Self {
            let (src, dst) = (self.xor(Self::splat(0x8080_8080)), under.xor(Self::splat(0x8080_8080)));
            let first_alphas = _mm512_broadcast_i32x4(_mm_set_epi64x(0x8080_0707_0707_0707_u64 as i64, 0x8080_0303_0303_0303_u64 as i64));
            let last_alphas = first_alphas.add(Self::splat(0x0808_0808));
            let mut halves = [
                (_mm512_unpacklo_epi8(src, dst), first_alphas),
                (_mm512_unpackhi_epi8(src, dst), last_alphas),
            ];
            for (colors, which) in &mut halves {
                let weights = _mm512_shuffle_epi8(self, *which).xor(_mm512_set1_epi64(0x8080_FF00_FF00_FF00_u64 as i64));
                let sums = _mm512_maddubs_epi16(weights, *colors).xor(Self::splat(0x8000_8000));
                *colors = _mm512_mulhi_epu16(sums, _mm512_set1_epi64(0x0200_0101_0101_0101));
            }
            _mm512_packus_epi16(halves[0].0, halves[1].0)
        }
    }

    /// Loads each half with the AVX2 code, which is faster than the gather instruction.
    #[inline(always)]
    unsafe fn gather_pairs(indices: &[u32], texels: &[u32]) -> (Self, Self) {
        // SAFETY: the CPU has AVX-512 (see `intrinsics!`), and the caller guarantees valid indices.
        unsafe {
            // Reading the indices again is faster than keeping all sixteen from the row above.
            let indices: &[u32; 16] =
                std::hint::black_box(indices.first_chunk().unwrap_unchecked());
            let (low, high) =
                (Avx2::gather_pairs(indices, texels), Avx2::gather_pairs(&indices[8..], texels));
            (
                _mm512_inserti64x4::<1>(_mm512_castsi256_si512(low.0), high.0),
                _mm512_inserti64x4::<1>(_mm512_castsi256_si512(low.1), high.1),
            )
        }
    }
}
