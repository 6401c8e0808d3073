//! A short cut for the commonest call of all: a plain blit 16, 32 or 64 pixels wide.
//!
//! With the width known to the compiler, a row is straight code with nothing to count, and the CPU
//! gets further with the next row while it waits for this one.

use super::Target;
use super::operators::{AlphaTest, Blend, BlendSolid, Operator, Store};
use super::vector::{ALPHA, CACHE_LINE, Vector};
use crate::raster::paint::BlendMode;

/// Rows of an image, and where on the screen they go. Its width is that of the kernel.
pub(in crate::raster) struct Tile<'a> {
    /// The image's pixels, from the tile's first.
    pub texels: &'a [u32],
    pub texel_stride: usize,
    /// The index of the screen pixel that gets the first texel.
    pub first_pixel: usize,
    pub height: u16,
}

type TileKernel = fn(&mut Target, &Tile);

/// One instruction set's kernels, by width and then by mode.
pub(in crate::raster) struct TileKernels([[TileKernel; 3]; 3]);

impl TileKernels {
    pub(super) const fn of<V: Vector>() -> Self {
        Self([of_width::<V, 16>(), of_width::<V, 32>(), of_width::<V, 64>()])
    }

    #[inline]
    pub fn find(&self, width: i32, mode: BlendMode) -> Option<TileKernel> {
        let modes = match width {
            16 => &self.0[0],
            32 => &self.0[1],
            64 => &self.0[2],
            _ => return None,
        };
        modes.get(mode as usize).copied()
    }
}

/// In the order of [`BlendMode`]. Its last, `Additive`, takes the long way.
const fn of_width<V: Vector, const WIDTH: usize>() -> [TileKernel; 3] {
    [
        |target, tile| draw::<V, WIDTH>(target, tile, Store::<ALPHA>),
        |target, tile| draw::<V, WIDTH>(target, tile, AlphaTest),
        |target, tile| {
            let middle = usize::from(tile.height / 2) * tile.texel_stride + WIDTH / 2;
            match WIDTH >= 4 * V::LANES && tile.texels[middle] >= ALPHA {
                true => draw::<V, WIDTH>(target, tile, BlendSolid),
                false => draw::<V, WIDTH>(target, tile, Blend),
            }
        },
    ]
}

#[inline(always)]
fn draw<V: Vector, const WIDTH: usize>(
    target: &mut Target,
    tile: &Tile,
    operator: impl Operator<V>,
) {
    V::enabled(
        #[inline(always)]
        move || run::<V, _, WIDTH>(target, tile, operator),
    );
}

#[inline(always)]
fn run<V: Vector, O: Operator<V>, const WIDTH: usize>(
    target: &mut Target,
    tile: &Tile,
    operator: O,
) {
    let Tile { texels, texel_stride, first_pixel, height } = *tile;
    let (stride, ahead) = (target.stride, O::ahead(target.lookahead));
    let (mut from, mut to, pixels) = (0, first_pixel, &mut *target.pixels);
    let reach = |stride| usize::from(height.wrapping_sub(1)) * stride + WIDTH;
    assert!(texels.len() >= reach(texel_stride) && pixels.len() >= first_pixel + reach(stride));
    for _ in 0..height {
        // SAFETY: both slices reach to the end of the last row.
        let (new, old) = unsafe {
            (texels.get_unchecked(from..from + WIDTH), pixels.get_unchecked_mut(to..to + WIDTH))
        };
        if O::READS_BUFFER || ahead > 0 {
            // A row seldom begins with a cache line, so its last pixel is in one more.
            for line in 0..=WIDTH / CACHE_LINE {
                V::prefetch(old.as_ptr().wrapping_add(ahead + (line * CACHE_LINE).min(WIDTH - 1)));
            }
        }
        for (new, old) in new.chunks_exact(V::LANES).zip(old.chunks_exact_mut(V::LANES)) {
            operator.apply(V::read(new), V::read(old)).write(old);
        }
        (from, to) = (from + texel_stride, to + stride);
    }
}
