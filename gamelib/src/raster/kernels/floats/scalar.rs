//! One lane. This file also shows in simple Rust what each operation means.

use super::operations::FloatVector;

fn float(bits: u32) -> f32 {
    f32::from_bits(bits)
}

#[rustfmt::skip]
impl FloatVector for u32 {
    fn add_floats(self, other: Self) -> Self { (float(self) + float(other)).to_bits() }
    fn sub_floats(self, other: Self) -> Self { (float(self) - float(other)).to_bits() }
    fn mul_floats(self, other: Self) -> Self { (float(self) * float(other)).to_bits() }
    fn div_floats(self, other: Self) -> Self { (float(self) / float(other)).to_bits() }
    fn sqrt(self) -> Self { float(self).sqrt().to_bits() }
    fn floor(self) -> Self { float(self).floor().to_bits() }
    fn min_floats(self, other: Self) -> Self { if float(self) < float(other) { self } else { other } }
    fn max_floats(self, other: Self) -> Self { if float(self) > float(other) { self } else { other } }
    fn at_least_floats(self, other: Self) -> Self { if float(self) >= float(other) { !0 } else { 0 } }
    fn ints_to_floats(self) -> Self { (self as i32 as f32).to_bits() }
    fn floats_to_ints(self) -> Self { float(self) as i32 as u32 }

    fn mul(self, other: Self) -> Self { self.wrapping_mul(other) }
    fn sar(self, bits: i32) -> Self { (self as i32 >> bits) as u32 }
    fn sign_bits(self) -> u32 { self >> 31 }

    fn read_records(record: impl Fn(usize) -> [u32; 4]) -> [Self; 4] { record(0) }
    fn write_records(values: [Self; 4], mut write: impl FnMut(usize, [u32; 4])) { write(0, values) }
}
