//! How a vector of source pixels is combined with the pixels that are already there.
//!
//! This file does for vectors what `plain/blend.rs` does for one pixel.

use super::vector::{ALPHA, Vector, divide_and_pack};
use crate::color::Color;
use crate::raster::brush::BlendMode;
use crate::raster::paint::Paint;
use crate::raster::surface::Surface;

/// Names one arm of [`Ink::combine`]. It is a number because a const parameter cannot be an enum.
pub(super) type Operator = u8;

pub(super) const STORE: Operator = 0;
pub(super) const OPAQUE: Operator = 1;
pub(super) const TEST: Operator = 2;
pub(super) const BLEND: Operator = 3;
/// Like `BLEND`, but it skips the arithmetic where a whole vector is opaque.
pub(super) const BLEND_RIM: Operator = 4;
pub(super) const ADD: Operator = 5;
/// Like `BLEND`, for an image whose own alpha matters.
pub(super) const OVER: Operator = 6;
pub(super) const TINT: Operator = 7;
pub(super) const TINT_ADD: Operator = 8;
pub(super) const MULTIPLY: Operator = 9;
/// Draws any paint, by testing the paint's options again for every vector.
pub(super) const ANY: Operator = 10;

/// The options of a paint that decide how its pixels are combined with the old pixels.
///
/// A loop is compiled once for each `OPERATOR`, so it contains only that operator's arithmetic.
#[derive(Clone, Copy)]
pub(super) struct Ink<const OPERATOR: Operator> {
    /// `None` stores the source unchanged.
    mode: Option<BlendMode>,
    tint: Color,
    /// Whether the alpha of the old pixels matters.
    has_alpha: bool,
}

impl Ink<ANY> {
    #[inline(always)]
    pub fn new(paint: &Paint, surface: &Surface) -> Self {
        Self { mode: paint.mode, tint: paint.tint, has_alpha: surface.has_alpha }
    }

    #[cfg(feature = "3d")]
    #[inline(always)]
    pub fn untinted(mode: BlendMode, has_alpha: bool) -> Self {
        Self { mode: Some(mode), tint: Color::WHITE, has_alpha }
    }

    /// Whether `operator` draws exactly this ink.
    #[inline(always)]
    pub fn fits(self, operator: Operator) -> bool {
        let is_tinted = self.tint != Color::WHITE;
        let is = |mode| self.mode == Some(mode);
        match operator {
            STORE => self.mode.is_none(),
            OPAQUE => is(BlendMode::Opaque) && !is_tinted,
            TEST => is(BlendMode::AlphaTest) && !is_tinted,
            BLEND | BLEND_RIM => is(BlendMode::Alpha) && !is_tinted && !self.has_alpha,
            ADD => is(BlendMode::Additive) && !is_tinted && !self.has_alpha,
            OVER => is(BlendMode::Alpha) && !is_tinted,
            TINT => is(BlendMode::Alpha) && !self.has_alpha,
            TINT_ADD => is(BlendMode::Additive) && !self.has_alpha,
            MULTIPLY => is(BlendMode::Multiply) && !is_tinted && !self.has_alpha,
            _ => true,
        }
    }

    /// Only `ANY` needs the mode and the alpha, so the other loops are not given them.
    #[inline(always)]
    pub fn with_operator<const OPERATOR: Operator>(self) -> Ink<OPERATOR> {
        let is_any = OPERATOR == ANY;
        Ink {
            mode: self.mode.filter(|_| is_any),
            tint: self.tint,
            has_alpha: is_any && self.has_alpha,
        }
    }

    /// Blending an opaque colour is the same as storing it.
    #[inline(always)]
    pub fn for_solid(self, color: Color) -> Self {
        if color.alpha() == 255 && self.fits(OVER) { Self { mode: None, ..self } } else { self }
    }
}

impl<const OPERATOR: Operator> Ink<OPERATOR> {
    /// Computes the new pixels from the source pixels and the old pixels.
    #[inline(always)]
    pub fn combine<V: Vector>(self, src: V, dst: V) -> V {
        match OPERATOR {
            STORE => src,
            OPAQUE => src.or(V::splat(ALPHA)),
            TEST => alpha_test(src, dst),
            BLEND => src.mix(dst),
            BLEND_RIM => match src.is_opaque() {
                true => src,
                false => src.mix(dst),
            },
            ADD => src.premultiplied().add_bytes(dst),
            OVER if dst.is_opaque() => src.mix(dst),
            // On an empty pixel, the result is the source, unless the source is empty too.
            OVER if dst.is_transparent() => src.shr(24).if_greater(V::splat(0), src, dst),
            OVER => onto_image(src, dst, BlendMode::Alpha),
            TINT => src.tinted(self.tint).mix(dst),
            TINT_ADD => src.tinted(self.tint).premultiplied().add_bytes(dst),
            MULTIPLY => src.multiply(dst.or(V::splat(ALPHA))).mix(dst),
            _ => self.combine_any(src, dst),
        }
    }

    #[inline(always)]
    fn combine_any<V: Vector>(self, src: V, dst: V) -> V {
        let Some(mode) = self.mode else { return src };
        let is_tinted = self.tint != Color::WHITE;
        let src = match mode {
            BlendMode::Opaque if !is_tinted => return src.or(V::splat(ALPHA)),
            BlendMode::Opaque => src.or(V::splat(ALPHA)),
            BlendMode::AlphaTest => alpha_test(src, V::splat(0)),
            _ => src,
        };
        let src = if is_tinted { src.tinted(self.tint) } else { src };
        // After this step, `Multiply` is the same as `Alpha`.
        let src = if mode == BlendMode::Multiply { src.multiply(self.on_white(dst)) } else { src };
        if self.has_alpha && !dst.is_opaque() {
            return onto_image(src, dst, mode);
        }
        match mode {
            BlendMode::Opaque | BlendMode::AlphaTest | BlendMode::Alpha | BlendMode::Multiply => {
                src.mix(dst)
            }
            BlendMode::Additive => src.premultiplied().add_bytes(dst),
        }
    }

    /// Returns the opaque colours that the old pixels have on a white background.
    #[inline(always)]
    fn on_white<V: Vector>(self, dst: V) -> V {
        if self.has_alpha { dst.mix(V::splat(Color::WHITE.0)) } else { dst.or(V::splat(ALPHA)) }
    }
}

/// Gives `src`, made opaque, where its alpha is 128 or more, and `dst` elsewhere.
#[inline(always)]
fn alpha_test<V: Vector>(src: V, dst: V) -> V {
    // Such an alpha sets the sign bit, so the pixel is a negative number.
    V::splat(0).if_greater(src, src.or(V::splat(ALPHA)), dst)
}

/// Draws onto pixels that may be translucent, as `plain/offscreen.rs` explains.
#[inline(always)]
fn onto_image<V: Vector>(src: V, dst: V, mode: BlendMode) -> V {
    let (zero, full) = (V::splat(0), V::splat(255));
    let shows_through = match mode {
        BlendMode::Opaque | BlendMode::AlphaTest | BlendMode::Alpha | BlendMode::Multiply => {
            full.sub(src.shr(24))
        }
        BlendMode::Additive => full,
    };
    let (above, below) = (src.shr(24).mul_halves(full), dst.shr(24).mul_halves(shows_through));
    let can_overflow = mode == BlendMode::Additive;
    let total =
        if can_overflow { above.add(below).min(V::splat(255 * 255)) } else { above.add(below) };
    let mut sums = [zero; 3];
    for (sum, shift) in sums.iter_mut().zip([16, 8, 0]) {
        *sum = above
            .times_byte(src.shr(shift).and(full))
            .add(below.times_byte(dst.shr(shift).and(full)));
        if can_overflow {
            *sum = sum.min(total.times_byte(full));
        }
    }
    above.if_greater(zero, divide_and_pack(total.halves_over_255(), sums, total), dst)
}
