//! The coverage of a smooth polygon, for a strip of rows.
//!
//! Each pixel has a *cell*, which counts the scanlines that enter the polygon in this pixel, minus
//! those that leave it. So an edge changes only the cells that it passes through. The running sum
//! of the counts says how many scanlines are inside at the right side of a pixel. To get the
//! coverage, we correct that sum for the distance of each crossing from the pixel's left side.

use std::hint::select_unpredictable;
use std::mem::take;
use std::ops::Range;

use super::loops::cold_path;
use super::vector::Vector;
use crate::image::Image;
use crate::math::Rect;
use crate::raster::equations::edge::{Edge, FULL_LENGTH, HALF_LEVEL, PIXEL_WIDTH, SCANLINES};
use crate::raster::paint::{Span, Spans};
use crate::raster::surface::Surface;

/// The number of cells in a *block*. We sum only the blocks that an edge has touched.
pub const BLOCK: usize = 8;
/// The number of cells in a strip. It is enough for one row of the widest image.
const CELLS: usize = Image::MAX_SIDE;
/// How many spans on the edge are collected before they are painted, and how many pixels.
const BATCH: usize = 128;
const MOST_PIXELS: usize = BATCH * BLOCK;
/// Distances are doubled, so that the mean of two distances is a whole number.
const DOUBLE_WIDTH: i64 = 2 * PIXEL_WIDTH;

#[repr(C, align(64))]
pub(in crate::raster) struct Cells {
    /// The sum of the doubled distances in each cell, row after row. They have the same signs as in
    /// the count. `sum` sets the cells back to 0.
    distances: [u32; CELLS],
    counts: [u8; CELLS],
    area: Rect,
    /// The number of cells in a row.
    stride: usize,
    /// This is 1 for each block that an edge has touched, and 0 for the others.
    touched: [u8; CELLS / BLOCK],
    /// The first cell that has not been summed, and the sum of the counts before that cell.
    progress: (usize, u32),
    edge_spans: [Span; BATCH],
    solid_spans: [Span; BATCH],
    coverage: [u32; MOST_PIXELS + BLOCK],
}

impl Default for Cells {
    fn default() -> Self {
        let spans = [Span { height: 1, ..Span::default() }; _];
        Self {
            area: Rect::default(),
            stride: 0,
            touched: [0; _],
            counts: [0; _],
            distances: [0; _],
            progress: (0, 0),
            edge_spans: spans,
            solid_spans: spans,
            coverage: [0; _],
        }
    }
}

impl Cells {
    /// Starts a strip with as many rows of `area` as there is room for, and returns the strip.
    pub fn start(&mut self, area: Rect) -> Rect {
        // With an odd number of blocks in a row, the rows do not evict each other from the cache.
        self.stride = (((area.width as usize).div_ceil(BLOCK) | 1) * BLOCK).min(CELLS);
        let rows = (CELLS / self.stride) as i32;
        (self.area, self.progress) = (Rect { height: area.height.min(rows), ..area }, (0, 0));
        self.area
    }

    /// Adds a part of an edge. `sign` is 1 if the inside starts there, and −1 if the inside ends.
    pub fn add_edge(&mut self, edge: &Edge, scanlines: Range<i64>, sign: i32) {
        // From here on, positions count from the top-left corner of the strip.
        let Rect { x: left, y: top, width, .. } = self.area;
        let (left, top) = (i64::from(left) * PIXEL_WIDTH, i64::from(top) * SCANLINES);
        let (mut scanline, end) = (scanlines.start - top, scanlines.end - top);
        let (mut x, slope) = (edge.x_at(scanlines.start) - left, edge.slope);
        let (last_x, right) = (edge.x_at(scanlines.end - 1) - left, i64::from(width) * PIXEL_WIDTH);
        let stride = self.stride as i64;
        let mut add = |scanline: i64, column: i64, count: i64, mean_distance: i64| {
            let cell = ((scanline >> SCANLINES.ilog2()) * stride + column) as usize % CELLS;
            let count = (sign * count as i32) as u32;
            self.counts[cell] = self.counts[cell].wrapping_add(count as u8);
            let distance = count.wrapping_mul(mean_distance as u32);
            self.distances[cell] = self.distances[cell].wrapping_add(distance);
            self.touched[cell / BLOCK] = 1;
        };

        // The general way takes one crossing at a time. A crossing on the left or on the right of
        // the strip is moved to that side of the strip.
        let (least, most) = (x.min(last_x), x.max(last_x));
        if least < 0 || most >= right || end - scanline < 4 || slope.abs() > PIXEL_WIDTH / 2 {
            let is_outside = most < 0 || least >= right;
            while scanline < end {
                let next_row = end.min((scanline | (SCANLINES - 1)) + 1);
                let count = if is_outside { next_row - scanline } else { 1 };
                let clipped = x.max(0).min(right);
                let column = clipped.min(right - 1) >> PIXEL_WIDTH.ilog2();
                add(scanline, column, count, 2 * (clipped - column * PIXEL_WIDTH));
                (scanline, x) = (scanline + count, x + count * slope);
            }
            return;
        }

        // This edge has several crossings in most cells, so we go from one cell to the next.
        // `column_end` is the edge's last scanline in the current column, in fixed point. It is too
        // large by less than `1 / speed`, so its whole part is exact.
        const FRACTION: u32 = 39;
        let speed = slope.unsigned_abs().max(1);
        let scanlines_for = |distance: i64| ((distance as u64) << FRACTION).div_ceil(speed);
        let to_side = (if slope < 0 { x } else { !x }) & (PIXEL_WIDTH - 1);
        let per_column = scanlines_for(PIXEL_WIDTH);
        let mut column_end = ((scanline as u64) << FRACTION) + scanlines_for(to_side);
        // The crossings in a cell are evenly spaced, so their mean is in their middle. `position`
        // is doubled. It moves from half a scanline before the cell to that middle, and then on.
        let mut position = 2 * x - slope;
        let mut add_cell = |scanline: i64, count: i64| {
            position += count * slope;
            add(scanline, position >> DOUBLE_WIDTH.ilog2(), count, position & (DOUBLE_WIDTH - 1));
            position += count * slope;
        };
        loop {
            let (in_row, in_column) = (scanline | (SCANLINES - 1), (column_end >> FRACTION) as i64);
            column_end += select_unpredictable(in_column <= in_row, per_column, 0);
            let next = in_row.min(in_column) + 1;
            if next >= end {
                return add_cell(scanline, end - scanline);
            }
            add_cell(scanline, next - scanline);
            scanline = next;
        }
    }

    /// Turns the next cells into spans: those on the edge, and the solid spans between them. The
    /// second list may be empty. Returns `None` if the strip is finished.
    #[inline(always)]
    pub(super) fn sum<V: Vector>(&mut self, surface: &Surface) -> Option<[Spans<'_>; 2]> {
        const ALL: u32 = SCANLINES as u32;
        let (area, stride) = (Span::new(self.area), self.stride);
        // Multiplying by this number and shifting is faster than dividing by the stride.
        let per_stride = (1_u64 << 32).div_ceil(stride as u64);
        let (corner, pitch) = (surface.index(area.x as usize, area.y as usize), surface.width);
        let corner = surface.pixels.as_ptr().wrapping_add(corner);
        let (mut done, mut inside) = self.progress;
        let (mut edges, mut solids, mut covered) = (0, 0, 0);
        for group in done / BLOCK / 64..(area.height as usize * stride).div_ceil(BLOCK * 64) {
            // A loop over set bits is faster than a test of each block.
            let mut bits = bytes_to_bits(&self.touched.as_chunks().0[group]);
            while bits != 0 && edges < BATCH && covered < MOST_PIXELS {
                let start = (group * 64 + bits.trailing_zeros() as usize) * BLOCK;
                let row = ((start as u64 * per_stride) >> 32) as usize;
                let column = start - row * stride;
                let (x, y) = (area.x + column as u32, area.y + row as u32);

                // The untouched cells before this block all have the same coverage.
                let gap = (start - done) as u32;
                let in_gap = select_unpredictable(gap > 0, inside, 0);
                if !in_gap.is_multiple_of(ALL) {
                    // A horizontal edge touches no cells, but it covers a part of each pixel.
                    cold_path();
                    let width = (start - done).min(MOST_PIXELS - covered);
                    let level = (i64::from(inside) * PIXEL_WIDTH + HALF_LEVEL) * 255 / FULL_LENGTH;
                    self.coverage[covered..covered + width].fill(level as u32);
                    self.edge_spans[edges] = Span { x: x - gap, y, width: width as u32, height: 1 };
                    (edges, covered, done) = (edges + 1, covered + width, done + width);
                    continue;
                }
                V::prefetch(corner.wrapping_add(row * pitch + column));
                (inside, bits) = (self.sum_block::<V>(start, inside, covered), bits & (bits - 1));

                // We write the span even if it is not kept, because that is faster than a branch.
                let solid = &mut self.solid_spans[solids % BATCH];
                (solid.x, solid.y, solid.width) = (x.wrapping_sub(gap), y, gap);
                (solids, done) = (solids + usize::from(in_gap == ALL), start + BLOCK);
                let edge = &mut self.edge_spans[edges];
                let width = (area.width as usize - column).min(BLOCK);
                (edge.x, edge.y, edge.width) = (x, y, width as u32);
                (edges, covered) = (edges + 1, covered + width);
            }
            if bits != 0 {
                break;
            }
        }
        self.progress = (done, inside);
        let edge = Spans { list: &self.edge_spans[..edges], coverage: Some(&self.coverage) };
        (edges > 0).then_some([edge, Spans::solid(&self.solid_spans[..solids])])
    }

    /// Writes the coverage of the block at `start` to `coverage[output..]`, and empties the block.
    /// `inside` is the sum of the counts before the block. Returns the sum after the block.
    #[inline(always)]
    fn sum_block<V: Vector>(&mut self, start: usize, inside: u32, output: usize) -> u32 {
        // These remainders change nothing, but with them the compiler needs no bounds checks.
        let (block, output) = (start % CELLS / BLOCK, output % MOST_PIXELS);
        self.touched[block] = 0;
        // Each byte of the product is the sum of that byte and the bytes before it. The true sums
        // are at most 16, so we keep only five bits, and no byte overflows.
        const FIVE_BITS: u64 = 0x1F1F_1F1F_1F1F_1F1F;
        let counts = u64::from_le_bytes(take(&mut self.counts.as_chunks_mut().0[block]));
        let counts = ((counts & FIVE_BITS) + u64::from(inside)) & FIVE_BITS;
        let sums = (counts.wrapping_mul(0x0101_0101_0101_0101) & FIVE_BITS).to_le_bytes();
        for vector in 0..BLOCK / V::LANES {
            let cell = block * BLOCK + vector * V::LANES;
            let lengths =
                V::read_bytes(&sums[vector * V::LANES..]).shl(DOUBLE_WIDTH.ilog2() as i32);
            // This is `(length + HALF_LEVEL)·255 / FULL_LENGTH`, whose product would overflow.
            let rounding = V::splat(2 * HALF_LEVEL as u32 - 1);
            let rounded = lengths.add(rounding.sub(V::read(&self.distances[cell..])));
            let levels = rounded.sub(rounded.shr(8)).shr((2 * FULL_LENGTH).ilog2() as i32 - 8);
            levels.write(&mut self.coverage[output + vector * V::LANES..]);
            V::splat(0).write(&mut self.distances[cell..]);
        }
        sums[BLOCK - 1].into()
    }
}

/// Packs 64 bytes that are 0 or 1 into as many bits.
#[inline(always)]
fn bytes_to_bits(bytes: &[u8; 64]) -> u64 {
    let mut bits = 0;
    for (index, &eight) in bytes.as_chunks().0.iter().enumerate() {
        // The product collects the lowest bits of eight bytes in its highest byte.
        bits |= u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56 << (8 * index);
    }
    bits
}
