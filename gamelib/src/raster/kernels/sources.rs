//! Sources give the colours to draw, one vector at a time. `sampling.rs` has two more sources.

use super::vector::{ALPHA, MOST_LANES, Vector};
use crate::color::Color;
use crate::image::Image;
use crate::math::Point;
use crate::raster::equations::plane::Plane;
use crate::raster::paint::{Axis, Mask, MaskRow, Span};

pub(super) trait Source<V> {
    /// Moves to just above the span's first row. If `read` does not check its indices, this
    /// function must check that the source has pixels for all of `span`.
    fn begin(&mut self, span: Span);

    /// Moves one row down.
    fn next_row(&mut self);

    /// Reads `count` pixels at `column`: a whole vector, or fewer at the end of a row. The other
    /// lanes may hold anything. You must read from left to right, unless the source is
    /// [`AnyOrder`].
    ///
    /// # Safety
    /// The row and the pixels must be inside the span that was last given to `begin`.
    unsafe fn read(&mut self, column: usize, count: usize) -> V;
}

/// A source whose columns can be read in any order.
pub(super) trait AnyOrder {}
impl AnyOrder for Solid {}
impl AnyOrder for Masked<'_> {}
impl<const DIRECTION: isize> AnyOrder for Texels<'_, DIRECTION> {}

pub(super) struct Solid(pub Color);

impl<V: Vector> Source<V> for Solid {
    #[inline(always)]
    fn begin(&mut self, _: Span) {}

    #[inline(always)]
    fn next_row(&mut self) {}

    #[inline(always)]
    unsafe fn read(&mut self, _: usize, _: usize) -> V {
        V::splat(self.0.0)
    }
}

/// One colour, with its alpha multiplied by each pixel's coverage.
pub(super) struct Covered<'a> {
    color: Color,
    /// `row` starts at the coverage of the current row, and `rest` starts at that of the next row.
    row: &'a [u32],
    rest: &'a [u32],
    width: usize,
}

impl<'a> Covered<'a> {
    #[inline(always)]
    pub fn new(color: Color, coverage: &'a [u32]) -> Self {
        Self { color, row: &[], rest: coverage, width: 0 }
    }
}

impl<V: Vector> Source<V> for Covered<'_> {
    #[inline(always)]
    fn begin(&mut self, span: Span) {
        self.width = span.width as usize;
    }

    #[inline(always)]
    fn next_row(&mut self) {
        (self.row, self.rest) = (self.rest, &self.rest[self.width..]);
    }

    #[inline(always)]
    unsafe fn read(&mut self, column: usize, count: usize) -> V {
        // SAFETY: the caller stays inside the span, and `next_row` has checked the row's length.
        let coverage = unsafe {
            let coverage = self.row.get_unchecked(column..);
            std::hint::assert_unchecked(count <= coverage.len());
            V::read_first(coverage, count)
        };
        let alpha = coverage.mul_halves(V::splat(self.color.alpha().into())).halves_over_255();
        alpha.shl(24).or(V::splat(self.color.0 & !ALPHA))
    }
}

/// A sprite without a zoom. `DIRECTION` is 1, or −1 if the sprite is flipped horizontally.
#[derive(Clone, Copy)]
pub(super) struct Texels<'a, const DIRECTION: isize> {
    texels: &'a [u32],
    /// Buffer pixel `(x, y)` shows the texel at `base + x·DIRECTION + y·per_row`.
    base: isize,
    per_row: isize,
    /// The index of the texel at the start of this row.
    first: usize,
}

impl<'a, const DIRECTION: isize> Texels<'a, DIRECTION> {
    #[inline(always)]
    pub fn new(image: &'a Image, columns: Axis, rows: Axis) -> Self {
        let stride = image.width() as isize;
        let per_row = stride * rows.direction as isize;
        let corner = rows.first_texel as isize * stride + columns.first_texel as isize;
        let base = corner - columns.start as isize * DIRECTION - rows.start as isize * per_row;
        Self { texels: image.pixels(), base, per_row, first: 0 }
    }

    #[inline(always)]
    fn index(&self, x: usize, y: usize) -> usize {
        (self.base + x as isize * DIRECTION + y as isize * self.per_row) as usize
    }
}

impl<V: Vector, const DIRECTION: isize> Source<V> for Texels<'_, DIRECTION> {
    #[inline(always)]
    fn begin(&mut self, span: Span) {
        let upper = self.index(span.x as usize, span.y as usize);
        let lower = upper.wrapping_add_signed((span.height as isize - 1) * self.per_row);
        let across = span.width as usize - 1;
        let (least, most) = (upper.min(lower), upper.max(lower));
        let length = self.texels.len();
        assert!(most < length && across <= if DIRECTION > 0 { length - 1 - most } else { least });
        self.first = upper.wrapping_add_signed(-self.per_row);
    }

    #[inline(always)]
    fn next_row(&mut self) {
        self.first = self.first.wrapping_add_signed(self.per_row);
    }

    #[inline(always)]
    unsafe fn read(&mut self, column: usize, count: usize) -> V {
        let least =
            if DIRECTION > 0 { self.first + column } else { self.first + 1 - column - count };
        // SAFETY: the caller stays inside the span, and `begin` has checked the span's texels.
        let texels = unsafe {
            let texels = self.texels.get_unchecked(least..);
            std::hint::assert_unchecked(count <= texels.len());
            V::read_first(texels, count)
        };
        match DIRECTION {
            1 => texels,
            _ => V::splat(count as u32 - 1).sub(V::lane_numbers()).look_up(texels),
        }
    }
}

/// A zoomed sprite. Each lane counts the pixels left in its texel, so a row needs no division.
pub(super) struct Zoomed<'a, V> {
    image: &'a Image,
    columns: Axis,
    rows: Axis,
    /// Each lane's column and pixels left, at the start of a row.
    start: (V, V),
    /// The image's row to show next, and how many more times to show it.
    next: (i32, i32),
    /// The width of a vector, as a number of whole texels and a number of remaining pixels.
    step: (i32, i32),
    row: &'a [u32],
    column: V,
    pixels_left: V,
}

impl<'a, V: Vector> Zoomed<'a, V> {
    #[inline(always)]
    pub fn new(image: &'a Image, columns: Axis, rows: Axis) -> Self {
        let (zero, row) = (V::splat(0), &image.pixels()[..image.width()]);
        let (start, next) = ((zero, zero), (0, 0));
        let step = (V::LANES as i32 / columns.zoom, V::LANES as i32 % columns.zoom);
        Self { image, columns, rows, start, next, step, row, column: zero, pixels_left: zero }
    }
}

impl<V: Vector> Source<V> for Zoomed<'_, V> {
    #[inline(always)]
    fn begin(&mut self, span: Span) {
        let (x, axis) = (span.x, self.columns);
        let (mut column, mut left) = (axis.texel(x), axis.pixels_left(x));
        let (mut columns, mut lefts) = ([0; MOST_LANES], [0; MOST_LANES]);
        for lane in 0..V::LANES {
            (columns[lane], lefts[lane]) = (column as u32, left as u32);
            axis.advance(&mut column, &mut left);
        }
        self.start = (V::read(&columns), V::read(&lefts));
        self.next = (self.rows.texel(span.y), self.rows.pixels_left(span.y));
    }

    #[inline(always)]
    fn next_row(&mut self) {
        (self.column, self.pixels_left) = self.start;
        let width = self.image.width();
        self.row = &self.image.pixels()[self.next.0 as usize * width..];
        self.rows.advance(&mut self.next.0, &mut self.next.1);
    }

    #[inline(always)]
    unsafe fn read(&mut self, _: usize, _: usize) -> V {
        // A vector shows at most as many texels as it has lanes, so one load gets all of them.
        let flipped_by = if self.columns.direction < 0 { V::LANES as u32 - 1 } else { 0 };
        let first = self.column.lanes()[0].saturating_sub(flipped_by);
        let nearby = &self.row[first as usize..];
        let nearby = if nearby.len() >= V::LANES {
            V::read(nearby)
        } else {
            V::read_first(nearby, nearby.len())
        };
        let (pixels, zero) = (self.column.sub(V::splat(first)).look_up(nearby), V::splat(0));
        let Axis { zoom, direction, .. } = self.columns;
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
    rows: std::slice::Iter<'a, MaskRow>,
    /// Columns that are clipped off on the left.
    skipped: i32,
    bits: MaskRow,
}

impl<'a> Masked<'a> {
    #[inline(always)]
    pub fn new(mask: &'a Mask, corner: Point, color: Color) -> Self {
        Self { mask, corner, color, rows: mask.iter(), skipped: 0, bits: 0 }
    }
}

impl<V: Vector> Source<V> for Masked<'_> {
    #[inline(always)]
    fn begin(&mut self, span: Span) {
        let inside = span.area().top_left() - self.corner;
        (self.rows, self.skipped) = (self.mask[inside.y as usize..].iter(), inside.x);
    }

    #[inline(always)]
    fn next_row(&mut self) {
        self.bits = self.rows.next().map_or(0, |bits| bits >> self.skipped);
    }

    #[inline(always)]
    unsafe fn read(&mut self, column: usize, _: usize) -> V {
        let (own_bit, zero) = (V::from_fn(|lane| 1 << lane), V::splat(0));
        let set = V::splat((self.bits >> column) as u32).and(own_bit);
        set.if_greater(zero, V::splat(self.color.0), zero)
    }
}

/// The values of a [`Plane`] along a row. Inside a shape, they fit in 32 bits.
pub(super) struct PlaneLanes<V> {
    plane: Plane,
    next_start: u32,
    offsets: V,
    step: V,
    values: V,
}

impl<V: Vector> PlaneLanes<V> {
    #[inline(always)]
    pub fn new(plane: Plane) -> Self {
        let after = |pixels: usize| (plane.per_column as u32).wrapping_mul(pixels as u32);
        let offsets = V::from_fn(after);
        Self { plane, next_start: 0, offsets, step: V::splat(after(V::LANES)), values: offsets }
    }

    #[inline(always)]
    pub fn begin(&mut self, span: Span) {
        self.next_start = self.plane.at(span.x.into(), span.y.into()) as u32;
    }

    #[inline(always)]
    pub fn next_row(&mut self) {
        self.values = V::splat(self.next_start).add(self.offsets);
        self.next_start = self.next_start.wrapping_add(self.plane.per_row as u32);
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
    fn begin(&mut self, span: Span) {
        for channel in &mut self.0 {
            channel.begin(span);
        }
    }

    #[inline(always)]
    fn next_row(&mut self) {
        for channel in &mut self.0 {
            channel.next_row();
        }
    }

    #[inline(always)]
    unsafe fn read(&mut self, _: usize, _: usize) -> V {
        let (whole, [alpha, red, green, blue]) = (V::splat(0x00FF_0000), &mut self.0);
        let high = alpha.next().and(whole).shl(8).or(red.next().and(whole));
        high.or(green.next().and(whole).shr(8)).or(blue.next().and(whole).shr(16))
    }
}
