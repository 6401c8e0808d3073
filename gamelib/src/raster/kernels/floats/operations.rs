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

    /// `texels[index]` for each lane. An index that is out of range reads another texel.
    #[inline(always)]
    fn read_texels(self, texels: &[u32]) -> Self {
        // SAFETY: `limited` leaves only indices into `texels`.
        unsafe { limited(self, texels).gather(texels) }
    }

    /// Reads `texels[index]` and `texels[index + 1]`, in the form of [`Vector::gather_pairs`].
    #[inline(always)]
    fn read_texel_pairs(self, texels: &[u32]) -> (Self, Self) {
        let indices = limited(self, &texels[1..]).lanes();
        // Without this, the compiler takes the indices out of the vector one by one, which is slow.
        let indices = std::hint::black_box(&indices);
        // SAFETY: `limited` leaves only indices into `texels[1..]`.
        unsafe { Self::gather_pairs(indices, texels) }
    }

    /// Draws these pixels on the pixels `under`, as `fill_rect` would.
    #[inline(always)]
    fn blend(self, under: Self, mode: BlendMode, has_alpha: bool) -> Self {
        Ink::untinted(mode, has_alpha).combine(self, under)
    }
}

/// Changes each lane that is not an index into `values` to a lane that is.
#[inline(always)]
fn limited<V: Vector>(indices: V, values: &[u32]) -> V {
    let last = i32::try_from(values.len()).unwrap_or(i32::MAX) - 1;
    assert!(last >= 0, "a texture has texels");
    indices.max(V::splat(0)).min(V::splat(last as u32))
}
