//! Four lanes, on every 64-bit ARM CPU.

use std::arch::aarch64::*;
use std::mem::transmute;

use super::operations::FloatVector;
use crate::raster::kernels::neon::Neon;
use crate::raster::kernels::vector::{Vector, intrinsics};

/// Calls an instruction for floats with vectors that are stored as integers.
macro_rules! on_floats {
    ($instruction:expr, $($vector:expr),+) => {
        vreinterpretq_u32_f32($instruction($(vreinterpretq_f32_u32($vector)),+))
    };
}

/// Swaps the rows and the columns of four vectors.
#[inline]
#[target_feature(enable = "neon")]
fn transposed([a, b, c, d]: [Neon; 4]) -> [Neon; 4] {
    let (low_ac, low_bd) = (vzip1q_u32(a, c), vzip1q_u32(b, d));
    let (high_ac, high_bd) = (vzip2q_u32(a, c), vzip2q_u32(b, d));
    [
        vzip1q_u32(low_ac, low_bd),
        vzip2q_u32(low_ac, low_bd),
        vzip1q_u32(high_ac, high_bd),
        vzip2q_u32(high_ac, high_bd),
    ]
}

impl FloatVector for Neon {
    intrinsics! {
        fn add_floats(self, other: Self) -> Self { on_floats!(vaddq_f32, self, other) }
        fn sub_floats(self, other: Self) -> Self { on_floats!(vsubq_f32, self, other) }
        fn mul_floats(self, other: Self) -> Self { on_floats!(vmulq_f32, self, other) }
        fn div_floats(self, other: Self) -> Self { on_floats!(vdivq_f32, self, other) }
        fn sqrt(self) -> Self { on_floats!(vsqrtq_f32, self) }
        fn floor(self) -> Self { on_floats!(vrndmq_f32, self) }
        fn min_floats(self, other: Self) -> Self { on_floats!(vminnmq_f32, self, other) }
        fn max_floats(self, other: Self) -> Self { on_floats!(vmaxnmq_f32, self, other) }
        fn at_least_floats(self, other: Self) -> Self {
            vcgeq_f32(vreinterpretq_f32_u32(self), vreinterpretq_f32_u32(other))
        }
        fn ints_to_floats(self) -> Self { vreinterpretq_u32_f32(vcvtq_f32_s32(vreinterpretq_s32_u32(self))) }
        fn floats_to_ints(self) -> Self { vreinterpretq_u32_s32(vcvtq_s32_f32(vreinterpretq_f32_u32(self))) }

        fn mul(self, other: Self) -> Self { vmulq_u32(self, other) }
        fn sar(self, bits: i32) -> Self {
            vreinterpretq_u32_s32(vshlq_s32(vreinterpretq_s32_u32(self), vdupq_n_s32(-bits)))
        }
        fn sign_bits(self) -> u32 { vaddvq_u32(self.sar(31).and(Self::read(&[1, 2, 4, 8]))) }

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
