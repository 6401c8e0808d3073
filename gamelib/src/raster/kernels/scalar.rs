//! One pixel at a time, on any CPU. This file also shows in simple Rust what each operation means.

use super::vector::Vector;

#[rustfmt::skip]
impl Vector for u32 {
    const NAME: &str = "scalar";
    const LANES: usize = 1;
    type Narrow = Self;
    const IS_TUNED: bool = false;

    fn splat(value: u32) -> Self { value }
    fn read(values: &[u32]) -> Self { values[0] }
    fn write(self, values: &mut [u32]) { values[0] = self }

    fn and(self, other: Self) -> Self { self & other }
    fn or(self, other: Self) -> Self { self | other }
    fn xor(self, other: Self) -> Self { self ^ other }
    fn add(self, other: Self) -> Self { self.wrapping_add(other) }
    fn sub(self, other: Self) -> Self { self.wrapping_sub(other) }
    fn shl(self, bits: i32) -> Self { self << bits }
    fn shr(self, bits: i32) -> Self { self >> bits }
    fn is_zero(self) -> bool { self == 0 }
    fn if_greater(self, other: Self, yes: Self, no: Self) -> Self {
        if self as i32 > other as i32 { yes } else { no }
    }

    fn add_bytes(self, other: Self) -> Self {
        let (a, b) = (self.to_le_bytes(), other.to_le_bytes());
        u32::from_le_bytes(std::array::from_fn(|i| a[i].saturating_add(b[i])))
    }
    fn mul_halves(self, other: Self) -> Self {
        (self.wrapping_mul(other) & 0xFFFF) | (((self >> 16) * (other >> 16)) << 16)
    }
    fn dot_halves(self, other: Self) -> Self {
        (self & 0xFFFF) * (other & 0xFFFF) + (self >> 16) * (other >> 16)
    }

    fn div(self, other: Self) -> Self { self / other }
}
