//! Does for vectors what `plain/recolor.rs` does for one texel.

use super::vector::{ALPHA, Vector};
use crate::image::Image;
use crate::math::Rect;
use crate::raster::sprite::Recolor;

/// Writes `area` of `image`, with its new colours, into the top-left corner of `copy`.
pub(super) fn copy_recolored<V: Vector>(
    image: &Image,
    area: Rect,
    recolor: Recolor,
    copy: &mut Image,
) {
    // Each row of the copy is a whole number of vectors, so no row needs a partial store.
    let (width, stride) = (area.width as usize, (area.width as usize).next_multiple_of(V::LANES));
    copy.reshape(stride, area.height as usize);
    let rows = (area.y as usize..).zip(copy.pixels_mut().chunks_exact_mut(stride));
    V::enabled(
        #[inline(always)]
        move || {
            for (y, row) in rows {
                let texels = &image.pixels()[y * image.width() + area.x as usize..];
                for x in (0..width).step_by(V::LANES) {
                    let old = V::read_first(&texels[x..], (width - x).min(V::LANES));
                    recolored(old, recolor).write(&mut row[x..]);
                }
            }
        },
    );
}

#[inline(always)]
fn recolored<V: Vector>(texels: V, Recolor { palette_swap, flash }: Recolor) -> V {
    // `Vector` has no test for equality. So we flip the sign bit and apply `xor`. Equal colours
    // then give the smallest signed number, and all other colours give a greater number.
    let smallest = V::splat(i32::MIN as u32);
    let (flipped, mut swapped) = (texels.xor(smallest), texels);
    // The first pair that matches must win, so we apply that pair last.
    for (old, new) in palette_swap.iter().rev() {
        swapped = flipped.xor(V::splat(old.0)).if_greater(smallest, swapped, V::splat(new.0));
    }
    if flash.alpha() == 0 {
        return swapped;
    }
    V::splat(flash.0).mix(swapped).and(V::splat(!ALPHA)).or(swapped.and(V::splat(ALPHA)))
}
