//! Eight pixels at a time, on x86-64 CPUs since 2013.

use std::arch::x86_64::*;

use super::vector::{ALPHA, LOW_BYTES, Vector, intrinsics, tint_factors};
use crate::color::Color;

pub(super) type Avx2 = __m256i;

/// A shuffle of the bytes of four pixels.
static LOW_HALVES_FIRST: u128 =
    u128::from_le_bytes([0, 1, 4, 5, 8, 9, 12, 13, 2, 3, 6, 7, 10, 11, 14, 15]);

#[target_feature(enable = "avx2")]
fn with_avx2(work: impl FnOnce()) {
    work();
}

impl Vector for Avx2 {
    const NAME: &str = "avx2";
    const LANES: usize = 8;
    type Narrow = Self;

    intrinsics! {
        fn enabled(work: impl FnOnce()) { with_avx2(work) }
        fn splat(value: u32) -> Self { _mm256_set1_epi32(value as i32) }
        fn read(values: &[u32]) -> Self { _mm256_loadu_si256(values[..8].as_ptr().cast()) }
        fn write(self, values: &mut [u32]) { _mm256_storeu_si256(values[..8].as_mut_ptr().cast(), self) }
        fn read_first(values: &[u32], count: usize) -> Self {
            let wanted = _mm256_cmpgt_epi32(Self::splat(count as u32), Self::lane_numbers());
            _mm256_maskload_epi32(values[..count].as_ptr().cast(), wanted)
        }
        fn read_bytes(bytes: &[u8]) -> Self { _mm256_cvtepu8_epi32(_mm_loadl_epi64(bytes[..8].as_ptr().cast())) }
        fn prefetch(address: *const u32) { _mm_prefetch::<_MM_HINT_T0>(address.cast()) }

        fn and(self, other: Self) -> Self { _mm256_and_si256(self, other) }
        fn or(self, other: Self) -> Self { _mm256_or_si256(self, other) }
        fn xor(self, other: Self) -> Self { _mm256_xor_si256(self, other) }
        fn add(self, other: Self) -> Self { _mm256_add_epi32(self, other) }
        fn sub(self, other: Self) -> Self { _mm256_sub_epi32(self, other) }
        fn shl(self, bits: i32) -> Self { _mm256_sll_epi32(self, _mm_cvtsi32_si128(bits)) }
        fn shr(self, bits: i32) -> Self { _mm256_srl_epi32(self, _mm_cvtsi32_si128(bits)) }
        fn min(self, other: Self) -> Self { _mm256_min_epi32(self, other) }
        fn max(self, other: Self) -> Self { _mm256_max_epi32(self, other) }
        fn look_up(self, table: Self) -> Self { _mm256_permutevar8x32_epi32(table, self) }
        fn is_zero(self) -> bool { _mm256_testz_si256(self, self) == 1 }
        fn is_opaque(self) -> bool { _mm256_testc_si256(self, Self::splat(ALPHA)) == 1 }
        fn if_greater(self, other: Self, yes: Self, no: Self) -> Self {
            _mm256_blendv_epi8(no, yes, _mm256_cmpgt_epi32(self, other))
        }

        fn add_bytes(self, other: Self) -> Self { _mm256_adds_epu8(self, other) }
        fn mul_halves(self, other: Self) -> Self { _mm256_mullo_epi16(self, other) }
        fn times_byte(self, byte: Self) -> Self { _mm256_mullo_epi32(self, byte) }
        fn dot_halves(self, other: Self) -> Self { _mm256_madd_epi16(self, other) }
        fn high_bytes(self) -> Self { _mm256_srli_epi16::<8>(self) }
        fn alpha_in_halves(self) -> Self {
            let alphas = _mm_set_epi64x(0x800F_800F_800B_800B_u64 as i64, 0x8007_8007_8003_8003_u64 as i64);
            _mm256_shuffle_epi8(self, _mm256_broadcastsi128_si256(alphas))
        }
        fn halves_over_255(self) -> Self {
            _mm256_mulhi_epu16(self.add(Self::splat(0x0080_0080)), _mm256_set1_epi16(257))
        }

        fn tinted(self, tint: Color) -> Self {
            let [red_blue, alpha_green] = tint_factors(tint);
            let red_blue = _mm256_mulhrs_epi16(self.and(Self::splat(LOW_BYTES)), Self::splat(red_blue));
            red_blue.or(_mm256_mulhrs_epi16(self.high_bytes(), Self::splat(alpha_green)).shl(8))
        }

        fn div(self, other: Self) -> Self {
            _mm256_cvttps_epi32(_mm256_div_ps(_mm256_cvtepi32_ps(self), _mm256_cvtepi32_ps(other)))
        }

        // `maddubs` gives `s·a + d·(255 − a)` in one instruction, but it needs signed colours.
        // Subtracting 128 from each colour lowers the sum by 128·255. Adding 0x8000 restores that,
        // and adds 128 for rounding. The high half of the product with 257 is the sum divided by
        // 255. The alpha channel uses the weights 128 and 128 and the factor 512, which add the
        // alphas.
        fn mix(self, under: Self) -> Self {
            let (src, dst) = (self.xor(Self::splat(0x8080_8080)), under.xor(Self::splat(0x8080_8080)));
            let first_alphas = _mm256_broadcastsi128_si256(_mm_set_epi64x(0x8080_0707_0707_0707_u64 as i64, 0x8080_0303_0303_0303_u64 as i64));
            let last_alphas = first_alphas.add(Self::splat(0x0808_0808));
            let mut halves = [
                (_mm256_unpacklo_epi8(src, dst), first_alphas),
                (_mm256_unpackhi_epi8(src, dst), last_alphas),
            ];
            for (colors, which) in &mut halves {
                let weights = _mm256_shuffle_epi8(self, *which).xor(_mm256_set1_epi64x(0x8080_FF00_FF00_FF00_u64 as i64));
                let sums = _mm256_maddubs_epi16(weights, *colors).xor(Self::splat(0x8000_8000));
                *colors = _mm256_mulhi_epu16(sums, _mm256_set1_epi64x(0x0200_0101_0101_0101));
            }
            _mm256_packus_epi16(halves[0].0, halves[1].0)
        }
    }

    /// Loads two pixels eight times. On most CPUs this is faster than the gather instruction.
    #[inline(always)]
    unsafe fn gather_pairs(index: &[u32], texels: &[u32]) -> (Self, Self) {
        // SAFETY: the CPU has AVX2 (see `intrinsics!`), and the caller guarantees valid indices. A
        // `u128` has the size and alignment of an `__m128i`.
        unsafe {
            let pair = |lane: usize| {
                texels.as_ptr().add(index[lane] as usize).cast::<f64>().read_unaligned()
            };
            // Without `read_volatile`, the compiler would turn these four shuffles into seven.
            let order = _mm256_broadcastsi128_si256(
                (&raw const LOW_HALVES_FIRST).cast::<__m128i>().read_volatile(),
            );
            let first = _mm256_castpd_si256(_mm256_setr_pd(pair(0), pair(1), pair(4), pair(5)));
            let last = _mm256_castpd_si256(_mm256_setr_pd(pair(2), pair(3), pair(6), pair(7)));
            let (first, last) =
                (_mm256_shuffle_epi8(first, order), _mm256_shuffle_epi8(last, order));
            (_mm256_unpackhi_epi64(first, last), _mm256_unpacklo_epi64(first, last))
        }
    }
}
