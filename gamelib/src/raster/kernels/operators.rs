//! Combining source pixels with the buffer. [`General`] does every case, and the others are the
//! common cases without its tests.

use super::vector::{ALPHA, LOW_BYTES, Vector, pack};
use crate::color::Color;
use crate::raster::paint::BlendMode;

pub(super) trait Operator<V>: Copy {
    const READS_BUFFER: bool = true;

    /// The new pixels, from the source pixels and the old ones.
    fn apply(&self, src: V, dst: V) -> V;
}

/// The source, with the bits of `SET` set.
#[derive(Clone, Copy)]
pub(super) struct Store<const SET: u32>;

impl<V: Vector, const SET: u32> Operator<V> for Store<SET> {
    const READS_BUFFER: bool = false;

    #[inline(always)]
    fn apply(&self, src: V, _: V) -> V {
        src.or(V::splat(SET))
    }
}

#[derive(Clone, Copy)]
pub(super) struct AlphaTest;

impl<V: Vector> Operator<V> for AlphaTest {
    /// An alpha of 128 or more sets the sign bit.
    #[inline(always)]
    fn apply(&self, src: V, dst: V) -> V {
        V::splat(0).if_greater(src, src.or(V::splat(ALPHA)), dst)
    }
}

/// Alpha blending onto pixels that count as opaque.
#[derive(Clone, Copy)]
pub(super) struct Blend;

impl<V: Vector> Operator<V> for Blend {
    #[inline(always)]
    fn apply(&self, src: V, dst: V) -> V {
        src.or(V::splat(ALPHA)).mix(dst, src)
    }
}

#[derive(Clone, Copy)]
pub(super) struct General {
    pub mode: BlendMode,
    pub tint: Color,
    pub onto_alpha: bool,
}

impl<V: Vector> Operator<V> for General {
    #[inline(always)]
    fn apply(&self, src: V, dst: V) -> V {
        let (zero, opaque) = (V::splat(0), V::splat(ALPHA));
        let src = match self.mode {
            BlendMode::Opaque => src.or(opaque),
            BlendMode::AlphaTest => AlphaTest.apply(src, zero),
            BlendMode::Alpha | BlendMode::Additive => src,
        };
        let src = multiply(src, V::splat(self.tint.0));
        let adds = self.mode == BlendMode::Additive;
        if self.onto_alpha && !dst.and(opaque).xor(opaque).is_zero() {
            onto_translucent(src, dst, adds)
        } else if adds {
            Blend.apply(src, zero).add_bytes(dst)
        } else {
            Blend.apply(src, dst)
        }
    }
}

/// `(a·b + 127) / 255`, byte by byte.
#[inline(always)]
fn multiply<V: Vector>(a: V, b: V) -> V {
    let low = V::splat(LOW_BYTES);
    let red_blue = a.and(low).mul_halves(b.and(low)).halves_over_255();
    red_blue.or(a.high_bytes().mul_halves(b.high_bytes()).halves_over_255().shl(8))
}

/// The full "over" and "plus" operators. Every sum is below 2²⁴, so floats hold it exactly.
#[inline(always)]
fn onto_translucent<V: Vector>(src: V, dst: V, adds: bool) -> V {
    let (zero, full) = (V::splat(0), V::splat(255));
    let (src_alpha, dst_alpha) = (src.shr(24), dst.shr(24));
    let (src_weight, dst_weight, total, alpha) = if adds {
        let alpha = src_alpha.add(dst_alpha).min(full);
        (src_alpha, dst_alpha, alpha, alpha)
    } else {
        let (above, below) =
            (src_alpha.mul_halves(full), dst_alpha.mul_halves(full.sub(src_alpha)));
        (above, below, above.add(below), above.add(below).halves_over_255())
    };
    let mut colors = [zero; 3];
    for (color, shift) in colors.iter_mut().zip([16, 8, 0]) {
        let above = src.shr(shift).and(full).to_float().mul_floats(src_weight.to_float());
        let below = dst.shr(shift).and(full).to_float().mul_floats(dst_weight.to_float());
        // Positive floats are in the same order as their bits, so `min` works on them too.
        *color = above.add_floats(below).div_floats(total.to_float()).min(full.to_float());
    }
    src_alpha.if_greater(zero, pack(alpha, colors), dst)
}
