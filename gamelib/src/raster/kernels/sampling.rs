//! Sources that read a picture at any position: rotated sprites and textured triangles.

use super::sources::{PlaneLanes, Source};
use super::vector::{LOW_BYTES, Vector, pack};
use crate::image::Image;
use crate::math::Rect;
use crate::raster::plane::Plane;

/// A source rectangle, and where in it the next pixels lie.
pub(super) struct Sampler<'a, V, const BILINEAR: bool> {
    /// From the first pixel of the rectangle to its last.
    texels: &'a [u32],
    stride: u32,
    last_column: u32,
    last_row: u32,
    u: PlaneLanes<V>,
    v: PlaneLanes<V>,
}

impl<'a, V: Vector, const BILINEAR: bool> Sampler<'a, V, BILINEAR> {
    #[inline(always)]
    pub fn new(image: &'a Image, source: Rect, u: Plane, v: Plane) -> Self {
        assert!(!source.is_empty());
        let index = |x: i32, y: i32| y as usize * image.width() + x as usize;
        let (last_column, last_row) = (source.width - 1, source.height - 1);
        // Bilinear weights count from the centres of pixels, half a pixel in.
        let shift = if BILINEAR { Plane::ONE / 2 } else { 0 };
        Self {
            texels: &image.pixels()[index(source.x, source.y)..][..=index(last_column, last_row)],
            stride: image.width() as u32,
            last_column: last_column as u32,
            last_row: last_row as u32,
            u: PlaneLanes::new(Plane { base: u.base - shift, ..u }),
            v: PlaneLanes::new(Plane { base: v.base - shift, ..v }),
        }
    }

    /// `row · stride + column`, from the whole parts of `u` and `v`.
    #[inline(always)]
    fn index(&self, u: V, v: V) -> V {
        high_halves(u, v).dot_halves(V::splat(self.stride << 16 | 1))
    }

    #[inline(always)]
    fn bilinear(&self, u: V, v: V) -> V {
        // The 2×2 square is kept inside the rectangle. At the far edge its fraction is then 1.
        let whole = V::splat(0xFFFF_0000);
        let left = u.and(whole).min(V::splat(self.last_column.saturating_sub(1) << 16));
        let top = v.and(whole).min(V::splat(self.last_row.saturating_sub(1) << 16));
        let index = self.index(left, top);
        let lower_texels = &self.texels[(self.stride * Ord::min(self.last_row, 1)) as usize..];
        let (upper, lower) = (self.pair(self.texels, index), self.pair(lower_texels, index));

        // Weights in 128ths. A vector holds the left one in its low half, the right in its high.
        let (across, down) = (u.sub(left).shr(9), v.sub(top).shr(9));
        let lower_right = across.mul_halves(down).add(V::splat(64)).shr(7);
        let lower_weights = down.sub(lower_right).or(lower_right.shl(16));
        let upper_weights = V::splat(128).sub(across).or(across.shl(16)).sub(lower_weights);

        let upper_weights = upper_weights.mul_halves(upper[0]);
        let lower_weights = lower_weights.mul_halves(lower[0]);
        let total = upper_weights.add(lower_weights).dot_halves(V::splat(0x0001_0001));
        let scale = V::splat(1_f32.to_bits()).div_floats(total.max(V::splat(1)).to_float());
        let mut colors = [scale; 3];
        for (color, channel) in colors.iter_mut().zip(1..) {
            let sum = upper_weights.dot_halves(upper[channel]);
            *color = sum.add(lower_weights.dot_halves(lower[channel])).to_float().mul_floats(scale);
        }
        pack(total.add(V::splat(64)).shr(7), colors)
    }

    /// Alpha, red, green and blue of the texel at `index` (low halves) and the next (high halves).
    #[inline(always)]
    fn pair(&self, texels: &[u32], index: V) -> [V; 4] {
        // SAFETY: `bilinear` keeps the square inside the rectangle, all of which `texels` holds.
        // It is two texels wide unless the rectangle is only one.
        let (left, right) = unsafe {
            match self.last_column {
                0 => (index.gather(texels), V::splat(0)),
                _ => index.gather_pairs(texels),
            }
        };
        let (alpha_red, low) = (high_halves(left, right), V::splat(LOW_BYTES));
        let green_blue = left.and(V::splat(0xFFFF)).or(right.shl(16));
        [alpha_red.high_bytes(), alpha_red.and(low), green_blue.high_bytes(), green_blue.and(low)]
    }
}

/// The high halves of `low` and `high`, side by side.
#[inline(always)]
fn high_halves<V: Vector>(low: V, high: V) -> V {
    low.shr(16).or(high.and(V::splat(0xFFFF_0000)))
}

impl<V: Vector, const BILINEAR: bool> Source<V> for Sampler<'_, V, BILINEAR> {
    #[inline(always)]
    fn seek(&mut self, x: usize, y: usize) {
        self.u.seek(x, y);
        self.v.seek(x, y);
    }

    #[inline(always)]
    unsafe fn next(&mut self, _: usize) -> V {
        let u = self.u.next().max(V::splat(0)).min(V::splat(self.last_column << 16));
        let v = self.v.next().max(V::splat(0)).min(V::splat(self.last_row << 16));
        if BILINEAR {
            return self.bilinear(u, v);
        }
        // SAFETY: `u` and `v` are held inside the rectangle, all of which `texels` holds.
        unsafe { self.index(u, v).gather(self.texels) }
    }
}
