//! Combining source pixels with the buffer. [`General`] does every case, and the others are the
//! common cases without its tests.

use super::lookahead::Lookahead;
use super::vector::{ALPHA, LOW_BYTES, Vector, divide_and_pack};
use crate::color::Color;
use crate::raster::paint::BlendMode;

pub(super) trait Operator<V>: Copy {
    const READS_BUFFER: bool = true;

    /// The new pixels, from the source pixels and the old ones.
    fn apply(&self, src: V, dst: V) -> V;

    #[inline(always)]
    fn ahead(lookahead: Lookahead) -> usize {
        if Self::READS_BUFFER { lookahead.when_reading } else { lookahead.when_storing }
    }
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
        src.mix(dst)
    }
}

/// [`Blend`] for a sprite that is solid but for its edge. On smoke, the test would only cost time.
#[derive(Clone, Copy)]
pub(super) struct BlendSolid;

impl<V: Vector> Operator<V> for BlendSolid {
    #[inline(always)]
    fn apply(&self, src: V, dst: V) -> V {
        if is_opaque(src) { src } else { Blend.apply(src, dst) }
    }
}

#[inline(always)]
fn is_opaque<V: Vector>(pixels: V) -> bool {
    pixels.and(V::splat(ALPHA)).xor(V::splat(ALPHA)).is_zero()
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
        if self.onto_alpha && !is_opaque(dst) {
            // One copy of this long, rare case serves every source.
            let mut result = zero;
            V::enabled(
                #[inline(always)]
                || result = onto_translucent(src, dst, adds),
            );
            result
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

/// The full "over" and "plus" operators: a mean of the two colours, weighted by what shows of each.
#[inline(always)]
fn onto_translucent<V: Vector>(src: V, dst: V, adds: bool) -> V {
    let (zero, full) = (V::splat(0), V::splat(255));
    let (src_alpha, dst_alpha) = (src.shr(24), dst.shr(24));
    let shows_through = if adds { full } else { full.sub(src_alpha) };
    let total = src_alpha.mul_halves(full).add(dst_alpha.mul_halves(shows_through));
    let total = total.min(V::splat(255 * 255));
    let mut sums = [zero; 3];
    for (sum, shift) in sums.iter_mut().zip([16, 8, 0]) {
        let above = times_byte(src.shr(shift).and(full).mul_halves(src_alpha), full);
        let below = times_byte(dst.shr(shift).and(full).mul_halves(dst_alpha), shows_through);
        *sum = above.add(below).min(times_byte(total, full));
    }
    src_alpha.if_greater(zero, divide_and_pack(total.halves_over_255(), sums, total), dst)
}

/// A 16-bit number times a byte, as its two bytes' products.
#[inline(always)]
fn times_byte<V: Vector>(number: V, byte: V) -> V {
    number.and(V::splat(255)).mul_halves(byte).add(number.shr(8).mul_halves(byte).shl(8))
}
