//! The list of the operations.

use crate::raster::brush::BlendMode;
use crate::raster::kernels::combine::Ink;
use crate::raster::kernels::vector::Vector;

/// Work that can be done with any instruction set.
pub(crate) trait VectorJob {
    fn run<V: FloatVector>(self);
}

/// A *mask* is a vector that says yes or no for each lane. Only its sign bits matter.
pub(crate) trait FloatVector: Vector + 'static {
    fn add_floats(self, other: Self) -> Self;
    fn sub_floats(self, other: Self) -> Self;
    fn mul_floats(self, other: Self) -> Self;
    fn div_floats(self, other: Self) -> Self;
    fn sqrt(self) -> Self;
    fn floor(self) -> Self;
    /// Gives `other` where `self` is a NaN. `other` must not be a NaN.
    fn min_floats(self, other: Self) -> Self;
    /// Gives `other` where `self` is a NaN. `other` must not be a NaN.
    fn max_floats(self, other: Self) -> Self;
    /// Gives the mask of `self >= other`.
    fn at_least_floats(self, other: Self) -> Self;
    fn ints_to_floats(self) -> Self;
    /// Rounds toward 0. A lane that does not fit in an `i32` may become any number.
    fn floats_to_ints(self) -> Self;

    /// Keeps the low 32 bits of the product.
    fn mul(self, other: Self) -> Self;
    /// Shifts right, and keeps the sign.
    fn sar(self, bits: i32) -> Self;
    /// Returns the sign bit of lane `n` in bit `n`.
    fn sign_bits(self) -> u32;

    /// Reads one record of four values for each lane. Vector `n` of the result gets value `n`.
    fn read_records(record: impl Fn(usize) -> [u32; 4]) -> [Self; 4];
    /// This is the reverse of [`Self::read_records`].
    fn write_records(values: [Self; 4], write: impl FnMut(usize, [u32; 4]));

    /// Gives `yes` where this mask says yes, and `no` elsewhere.
    #[inline(always)]
    fn select(self, yes: Self, no: Self) -> Self {
        Self::splat(0).if_greater(self, yes, no)
    }

    /// Works like [`Self::select`], for a result that will be stored where `no` came from.
    #[inline(always)]
    fn select_for_store(self, yes: Self, no: Self) -> Self {
        self.select(yes, no)
    }

    /// Returns `&rows[index]` for each lane. It panics if an index is out of range.
    #[inline(always)]
    fn look_up_rows<'a, T>(indices: &Self, rows: &'a [T]) -> [&'a T; 8] {
        let indices = checked(indices, rows.len());
        // SAFETY: `checked` has tested every index.
        indices.map(|index| unsafe { rows.get_unchecked(index as usize) })
    }

    /// Reads `texels[index]` for each lane. It panics if an index is out of range.
    #[inline(always)]
    fn read_texels(indices: &Self, texels: &[u32]) -> Self {
        Self::read(&Self::look_up_rows(indices, texels).map(|texel| *texel))
    }

    /// Reads `texels[index]` and `texels[index + 1]`, in the form of [`Vector::gather_pairs`]. It
    /// panics if an index is out of range.
    #[inline(always)]
    fn read_texel_pairs(indices: &Self, texels: &[u32]) -> (Self, Self) {
        let indices = checked(indices, texels.len().saturating_sub(1));
        // SAFETY: `checked` has tested that every index, and the index after it, is in range.
        unsafe { Self::gather_pairs(&indices, texels) }
    }

    /// Draws these pixels on the pixels `under`, as `fill_rect` would.
    #[inline(always)]
    fn blend(self, under: Self, mode: BlendMode, has_alpha: bool) -> Self {
        Ink::untinted(mode, has_alpha).combine(self, under)
    }
}

/// Returns the lanes, after one test that all of them are below `length`. Copies of the first
/// lane fill the rest of the array.
#[inline(always)]
fn checked<V: FloatVector>(indices: &V, length: usize) -> [u32; 8] {
    let last = V::splat((length.min(i32::MAX as usize) as u32).wrapping_sub(1));
    assert!(indices.or(last.sub(*indices)).sign_bits() == 0, "an index is out of range");
    // SAFETY: a vector consists of `LANES` values of `u32`. Without `read_volatile`, the compiler
    // would take the lanes out of a register, which is slower than reading them from memory.
    let lane =
        |n: usize| unsafe { std::ptr::from_ref(indices).cast::<u32>().add(n).read_volatile() };
    let mut lanes = [lane(0); 8];
    (1..V::LANES.min(8)).for_each(|n| lanes[n] = lane(n));
    lanes
}
