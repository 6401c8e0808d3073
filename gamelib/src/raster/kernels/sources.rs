//! Source colours, a vector at a time: one type for each kind of `Shader`.

use super::vector::Vector;
use crate::color::Color;
use crate::image::Image;
use crate::math::Point;
use crate::raster::paint::{Block, Mask, MaskRow, ZoomAxis};
use crate::raster::plane::Plane;

pub(super) trait Source<V> {
    /// Whether it is so cheap that the loop around it matters.
    const IS_PLAIN_BLIT: bool = false;

    /// Panics unless the source has pixels for all of `block`, so that no row need be checked.
    #[inline(always)]
    fn begin(&mut self, _block: Block) {}

    /// Moves to buffer pixel `(x, y)`.
    fn seek(&mut self, x: usize, y: usize);

    /// The next `count` pixels to the right: a vector's worth, or fewer at the end of a row. The
    /// spare lanes may hold anything.
    ///
    /// # Safety
    /// Those pixels must lie in the block that was last begun.
    unsafe fn next(&mut self, count: usize) -> V;
}

pub(super) struct Solid(pub Color);

impl<V: Vector> Source<V> for Solid {
    #[inline(always)]
    fn seek(&mut self, _: usize, _: usize) {}

    #[inline(always)]
    unsafe fn next(&mut self, _: usize) -> V {
        V::splat(self.0.0)
    }
}

pub(super) struct Shifted<'a> {
    texels: &'a [u32],
    stride: usize,
    offset: isize,
    index: usize,
}

impl<'a> Shifted<'a> {
    #[inline(always)]
    pub fn new(image: &'a Image, offset: Point) -> Self {
        let offset = offset.y as isize * image.width() as isize + offset.x as isize;
        Self { texels: image.pixels(), stride: image.width(), offset, index: 0 }
    }
}

impl<V: Vector> Source<V> for Shifted<'_> {
    const IS_PLAIN_BLIT: bool = true;

    #[inline(always)]
    fn begin(&mut self, block: Block) {
        Source::<V>::seek(self, block.x.into(), block.y.into());
        assert!(self.texels[self.index..].len() >= block.reach(self.stride));
    }

    #[inline(always)]
    fn seek(&mut self, x: usize, y: usize) {
        self.index = (y * self.stride + x).wrapping_add_signed(self.offset);
    }

    #[inline(always)]
    unsafe fn next(&mut self, count: usize) -> V {
        // SAFETY: the caller stays in the block, for all of which `begin` has found texels.
        let texels = unsafe { self.texels.get_unchecked(self.index..).get_unchecked(..count) };
        self.index += V::LANES;
        if count == V::LANES { V::read(texels) } else { V::read_part(texels) }
    }
}

/// Each lane counts down the pixels left in its texel, so no division is needed along a row.
pub(super) struct Zoomed<'a, V> {
    image: &'a Image,
    columns: ZoomAxis,
    rows: ZoomAxis,
    /// The last `x` sought, with each lane's column and pixels left there.
    start: (usize, V, V),
    /// A vector's width, as whole texels and pixels over.
    step: (i32, i32),
    row: &'a [u32],
    column: V,
    pixels_left: V,
}

impl<'a, V: Vector> Zoomed<'a, V> {
    #[inline(always)]
    pub fn new(image: &'a Image, columns: ZoomAxis, rows: ZoomAxis) -> Self {
        let (zero, row) = (V::splat(0), &image.pixels()[..image.width()]);
        let start = (usize::MAX, zero, zero);
        let step = (V::LANES as i32 / columns.zoom, V::LANES as i32 % columns.zoom);
        Self { image, columns, rows, start, step, row, column: zero, pixels_left: zero }
    }
}

impl<V: Vector> Source<V> for Zoomed<'_, V> {
    #[inline(always)]
    fn seek(&mut self, x: usize, y: usize) {
        let (axis, zoom) = (self.columns, i64::from(self.columns.zoom));
        if self.start.0 != x {
            let left = |lane: usize| (zoom - ((x + lane) as i64 - axis.start) % zoom) as u32;
            self.start = (x, V::from_fn(|lane| axis.texel(x + lane) as u32), V::from_fn(left));
        }
        (_, self.column, self.pixels_left) = self.start;
        let width = self.image.width();
        self.row = &self.image.pixels()[self.rows.texel(y) as usize * width..][..width];
    }

    #[inline(always)]
    unsafe fn next(&mut self, _: usize) -> V {
        // A vector shows at most as many texels as it has lanes, so one load has them all.
        let flipped_by = if self.columns.direction < 0 { V::LANES as u32 - 1 } else { 0 };
        let first = self.column.lanes()[0].saturating_sub(flipped_by);
        let nearby = &self.row[first as usize..];
        let nearby = if nearby.len() >= V::LANES { V::read(nearby) } else { V::read_part(nearby) };
        let (pixels, zero) = (self.column.sub(V::splat(first)).look_up(nearby), V::splat(0));
        let ZoomAxis { zoom, direction, .. } = self.columns;
        let column = self.column.add(V::splat((self.step.0 * direction) as u32));
        let left = self.pixels_left.sub(V::splat(self.step.1 as u32));
        self.column = left.if_greater(zero, column, column.add(V::splat(direction as u32)));
        self.pixels_left = left.if_greater(zero, left, left.add(V::splat(zoom as u32)));
        pixels
    }
}

pub(super) struct Masked<'a> {
    mask: &'a Mask,
    corner: Point,
    color: Color,
    bits: MaskRow,
}

impl<'a> Masked<'a> {
    #[inline(always)]
    pub fn new(mask: &'a Mask, corner: Point, color: Color) -> Self {
        Self { mask, corner, color, bits: 0 }
    }
}

impl<V: Vector> Source<V> for Masked<'_> {
    #[inline(always)]
    fn seek(&mut self, x: usize, y: usize) {
        self.bits = self.mask[(y as i32 - self.corner.y) as usize] >> (x as i32 - self.corner.x);
    }

    #[inline(always)]
    unsafe fn next(&mut self, _: usize) -> V {
        let (own_bit, zero) = (V::from_fn(|lane| 1 << lane), V::splat(0));
        let set = V::splat(self.bits as u32).and(own_bit);
        self.bits >>= V::LANES;
        set.if_greater(zero, V::splat(self.color.0), zero)
    }
}

/// A [`Plane`] along a row. Only its low 32 bits are kept, which inside a shape are all it has.
pub(super) struct PlaneLanes<V> {
    plane: Plane,
    offsets: V,
    step: V,
    values: V,
}

impl<V: Vector> PlaneLanes<V> {
    #[inline(always)]
    pub fn new(plane: Plane) -> Self {
        let after = |pixels: usize| (plane.per_column as u32).wrapping_mul(pixels as u32);
        let offsets = V::from_fn(after);
        Self { plane, offsets, step: V::splat(after(V::LANES)), values: offsets }
    }

    #[inline(always)]
    pub fn seek(&mut self, x: usize, y: usize) {
        self.values = V::splat(self.plane.at(x, y) as u32).add(self.offsets);
    }

    #[inline(always)]
    pub fn next(&mut self) -> V {
        let values = self.values;
        self.values = values.add(self.step);
        values
    }
}

pub(super) struct Ramp<V>([PlaneLanes<V>; 4]);

impl<V: Vector> Ramp<V> {
    #[inline(always)]
    pub fn new(&[a, r, g, b]: &[Plane; 4]) -> Self {
        Self([PlaneLanes::new(a), PlaneLanes::new(r), PlaneLanes::new(g), PlaneLanes::new(b)])
    }
}

impl<V: Vector> Source<V> for Ramp<V> {
    #[inline(always)]
    fn seek(&mut self, x: usize, y: usize) {
        for channel in &mut self.0 {
            channel.seek(x, y);
        }
    }

    #[inline(always)]
    unsafe fn next(&mut self, _: usize) -> V {
        let (whole, [alpha, red, green, blue]) = (V::splat(0x00FF_0000), &mut self.0);
        let high = alpha.next().and(whole).shl(8).or(red.next().and(whole));
        high.or(green.next().and(whole).shr(8)).or(blue.next().and(whole).shr(16))
    }
}
