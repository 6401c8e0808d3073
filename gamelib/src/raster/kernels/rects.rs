//! Wide rectangles of one colour. With no source to keep in step, they can use aligned vectors,
//! none of which straddles two cache lines. Each function returns whether it could take the block.

use super::Target;
use super::operators::{Blend, Operator};
use super::vector::Vector;
use crate::color::Color;
use crate::raster::paint::Block;

/// Stores `color` in whole rows, which are one long run.
pub(super) fn fill_rows<V: Vector>(target: &mut Target, block: Block, color: Color) -> bool {
    if usize::from(block.width) != target.stride {
        return false;
    }
    let first = target.index(0, block.y.into());
    let rows = &mut target.pixels[first..][..usize::from(block.height) * target.stride];
    // SAFETY: a vector is only pixels side by side, and any bits are valid in both.
    let (head, body, tail) = unsafe { rows.align_to_mut::<V>() };
    head.iter_mut().chain(tail).for_each(|pixel| *pixel = color.0);
    V::enabled(
        #[inline(always)]
        || body.fill(V::splat(color.0)),
    );
    true
}

/// Blends `color` onto the screen. Transparent pixels at both ends widen each row to whole vectors.
pub(super) fn blend_rect<V: Vector>(target: &mut Target, block: Block, color: Color) -> bool {
    let (first, width) = (target.index(block.x.into(), block.y.into()), usize::from(block.width));
    let before = target.pixels[first..].as_ptr().addr() / size_of::<u32>() % V::LANES;
    let after = (before + width).next_multiple_of(V::LANES) - (before + width);
    let end = first + block.reach(target.stride) + after;
    if width < 4 * V::LANES || target.has_alpha || first < before || end > target.pixels.len() {
        return false;
    }
    let (stride, ahead) = (target.stride, target.lookahead.when_reading);
    let area = &mut target.pixels[first - before..end];
    V::enabled(
        #[inline(always)]
        move || {
            let (lanes, color, nothing) = (V::lane_numbers(), V::splat(color.0), V::splat(0));
            let head = V::splat(before as u32).if_greater(lanes, nothing, color);
            let tail = V::splat((V::LANES - after) as u32).if_greater(lanes, color, nothing);
            for row in 0..usize::from(block.height) {
                let widened = &mut area[row * stride..][..before + width + after];
                let (left, rest) = widened.split_at_mut(V::LANES);
                let (middle, right) = rest.split_at_mut(rest.len() - V::LANES);
                blend(head, left, ahead);
                for pixels in middle.chunks_exact_mut(V::LANES) {
                    blend(color, pixels, ahead);
                }
                blend(tail, right, ahead);
            }
        },
    );
    true
}

#[inline(always)]
fn blend<V: Vector>(colors: V, pixels: &mut [u32], ahead: usize) {
    V::prefetch(pixels.as_ptr().wrapping_add(ahead));
    Blend.apply(colors, V::read(pixels)).write(pixels);
}
