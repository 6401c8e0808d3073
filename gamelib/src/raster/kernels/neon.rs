//! Four pixels at a time, on every 64-bit ARM CPU.

use std::arch::aarch64::*;

use super::vector::{ALPHA, Vector, intrinsics};

pub(super) type Neon = uint32x4_t;

impl Vector for Neon {
    const NAME: &str = "neon";
    const LANES: usize = 4;
    type Narrow = Self;

    intrinsics! {
        fn splat(value: u32) -> Self { vdupq_n_u32(value) }
        fn read(values: &[u32]) -> Self { vld1q_u32(values[..4].as_ptr()) }
        fn write(self, values: &mut [u32]) { vst1q_u32(values[..4].as_mut_ptr(), self) }

        fn and(self, other: Self) -> Self { vandq_u32(self, other) }
        fn or(self, other: Self) -> Self { vorrq_u32(self, other) }
        fn xor(self, other: Self) -> Self { veorq_u32(self, other) }
        fn add(self, other: Self) -> Self { vaddq_u32(self, other) }
        fn sub(self, other: Self) -> Self { vsubq_u32(self, other) }
        fn shl(self, bits: i32) -> Self { vshlq_u32(self, vdupq_n_s32(bits)) }
        fn shr(self, bits: i32) -> Self { vshlq_u32(self, vdupq_n_s32(-bits)) }
        fn is_zero(self) -> bool { vmaxvq_u32(self) == 0 }
        fn if_greater(self, other: Self, yes: Self, no: Self) -> Self {
            vbslq_u32(vcgtq_s32(vreinterpretq_s32_u32(self), vreinterpretq_s32_u32(other)), yes, no)
        }

        fn add_bytes(self, other: Self) -> Self {
            vreinterpretq_u32_u8(vqaddq_u8(vreinterpretq_u8_u32(self), vreinterpretq_u8_u32(other)))
        }
        fn mul_halves(self, other: Self) -> Self {
            vreinterpretq_u32_u16(vmulq_u16(vreinterpretq_u16_u32(self), vreinterpretq_u16_u32(other)))
        }
        fn times_byte(self, byte: Self) -> Self { vmulq_u32(self, byte) }
        fn dot_halves(self, other: Self) -> Self {
            let (a, b) = (vreinterpretq_u16_u32(self), vreinterpretq_u16_u32(other));
            vpaddq_u32(vmull_u16(vget_low_u16(a), vget_low_u16(b)), vmull_high_u16(a, b))
        }
        fn high_bytes(self) -> Self { vreinterpretq_u32_u16(vshrq_n_u16::<8>(vreinterpretq_u16_u32(self))) }

        fn div(self, other: Self) -> Self {
            vcvtq_u32_f32(vdivq_f32(vcvtq_f32_u32(self), vcvtq_f32_u32(other)))
        }

        // Widening multiplies give the sums, and two rounding shifts divide them by 255. The alpha
        // byte has a share of 0, so the alpha of `dst` stays unchanged.
        fn mix(self, under: Self) -> Self {
            let dst = vreinterpretq_u8_u32(under.add_bytes(self.and(Self::splat(ALPHA))));
            let src = vreinterpretq_u8_u32(self);
            let alphas = Self::read(&[0xFF03_0303, 0xFF07_0707, 0xFF0B_0B0B, 0xFF0F_0F0F]);
            let share = vqtbl1q_u8(src, vreinterpretq_u8_u32(alphas));
            let rest = vmvnq_u8(share);
            let low = vmull_u8(vget_low_u8(src), vget_low_u8(share));
            let low = vmlal_u8(low, vget_low_u8(dst), vget_low_u8(rest));
            let high = vmlal_high_u8(vmull_high_u8(src, share), dst, rest);
            let low = vraddhn_u16(low, vrshrq_n_u16::<8>(low));
            vreinterpretq_u32_u8(vraddhn_high_u16(low, high, vrshrq_n_u16::<8>(high)))
        }
    }
}
