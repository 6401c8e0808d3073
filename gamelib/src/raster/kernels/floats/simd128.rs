//! Four lanes, in a browser.

use std::arch::wasm32::*;
use std::mem::transmute;

use super::operations::FloatVector;
use crate::raster::kernels::simd128::Simd128;
use crate::raster::kernels::vector::intrinsics;

/// Swaps the rows and the columns of four vectors.
#[inline(always)]
fn transposed([a, b, c, d]: [Simd128; 4]) -> [Simd128; 4] {
    let (low, high) = (u32x4_shuffle::<0, 4, 1, 5>, u32x4_shuffle::<2, 6, 3, 7>);
    let (low_ac, low_bd, high_ac, high_bd) = (low(a, c), low(b, d), high(a, c), high(b, d));
    [low(low_ac, low_bd), high(low_ac, low_bd), low(high_ac, high_bd), high(high_ac, high_bd)]
}

impl FloatVector for Simd128 {
    intrinsics! {
        fn add_floats(self, other: Self) -> Self { f32x4_add(self, other) }
        fn sub_floats(self, other: Self) -> Self { f32x4_sub(self, other) }
        fn mul_floats(self, other: Self) -> Self { f32x4_mul(self, other) }
        fn div_floats(self, other: Self) -> Self { f32x4_div(self, other) }
        fn sqrt(self) -> Self { f32x4_sqrt(self) }
        fn floor(self) -> Self { f32x4_floor(self) }
        fn min_floats(self, other: Self) -> Self { f32x4_pmin(other, self) }
        fn max_floats(self, other: Self) -> Self { f32x4_pmax(other, self) }
        fn at_least_floats(self, other: Self) -> Self { f32x4_ge(self, other) }
        fn ints_to_floats(self) -> Self { f32x4_convert_i32x4(self) }
        fn floats_to_ints(self) -> Self { i32x4_trunc_sat_f32x4(self) }

        fn mul(self, other: Self) -> Self { u32x4_mul(self, other) }
        fn sar(self, bits: i32) -> Self { i32x4_shr(self, bits as u32) }
        fn sign_bits(self) -> u32 { i32x4_bitmask(self).into() }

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
