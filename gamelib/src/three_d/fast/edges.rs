//! Stage 4: finds the pixels of each triangle in a tile, and their depths.
//!
//! An edge function changes by a fixed step from one pixel to the next. So after a *set-up* for
//! each triangle, the loop over its pixels needs only additions.

use super::blocks::{Block, TILE};
use super::lanes::{Floats, Ints, MAX_LANES, Vec2s};
use super::places::{Places, Shares};
use crate::math::Rect;
use crate::raster::FloatVector;
use crate::three_d::plain::{SUBPIXEL_BITS, SUBPIXELS};

type PerLane<T> = [T; MAX_LANES];

/// The set-up of one triangle in each lane. It starts at the first block of the triangle's box.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct Setup {
    edges: [Edge; 3],
    /// The box around the triangle: its first and last column, and its first and last row of
    /// blocks.
    pub block_box: [PerLane<i32>; 4],
    /// The vector from corner A to the first pixel, in subpixels.
    offset: [PerLane<f32>; 2],
    depth_at_a: PerLane<f32>,
    depth_slope: [PerLane<f32>; 2],
}

/// An edge function. It is negative for a pixel that is outside the edge.
#[derive(Clone, Copy, Default)]
struct Edge {
    first: PerLane<i32>,
    step_right: PerLane<i32>,
    step_down: PerLane<i32>,
}

/// Takes the pixels of a triangle, one block at a time.
pub trait BlockSink<V> {
    /// `depth` has the bits of the depths. It is negative for the pixels outside the triangle.
    fn take(&mut self, block: usize, depth: Ints<V>, id: Ints<V>);

    #[inline(always)]
    fn end_column(&mut self) {}
}

impl Setup {
    #[inline(always)]
    pub fn new<V: FloatVector>(places: &Places<V>, shares: &Shares<V>, tile: Rect) -> Self {
        let [left, right, top, bottom] = places.pixel_box(tile);
        let (width, height) = (Block::<V>::WIDTH, Block::<V>::HEIGHT);
        let first_x = (((left & -width) + tile.x) << SUBPIXEL_BITS) + SUBPIXELS / 2;
        let first_y = (((top & -height) + tile.y) << SUBPIXEL_BITS) + SUBPIXELS / 2;

        let &Places { x, y, depth: [a, b, c], .. } = places;
        let is_counter_clockwise = places.area_sign();
        let (mut edges, mut misses_box) = ([Edge::default(); 3], Ints::from(0));
        let (across, down) = (right - (left & -width), bottom - (top & -height));
        for (from, edge) in edges.iter_mut().enumerate() {
            let to = (from + 1) % 3;
            let step_right = is_counter_clockwise.select(y[to] - y[from], y[from] - y[to]);
            let step_down = is_counter_clockwise.select(x[from] - x[to], x[to] - x[from]);
            let first = edge_at([step_right, step_down], [first_x - x[from], first_y - y[from]]);
            // This is the edge function in the corner of the box that is farthest inside.
            misses_box =
                misses_box | (first + step_right.max(0) * across + step_down.max(0) * down);
            *edge = Edge {
                first: first.to_array(),
                step_right: step_right.to_array(),
                step_down: step_down.to_array(),
            };
        }

        // A large triangle misses many of the tiles in its box. In those tiles it gets no columns.
        let (left, right) = (misses_box.select(TILE, left), misses_box.select(0, right));

        let offset = Vec2s::from_ints(first_x - x[0], first_y - y[0]);
        let slope = shares.slope(b - a, c - a);
        let (width_bits, height_bits) = (width.ilog2() as i32, height.ilog2() as i32);
        Self {
            edges,
            block_box: [
                (left >> width_bits).to_array(),
                (right >> width_bits).to_array(),
                (top >> height_bits).to_array(),
                (bottom >> height_bits).to_array(),
            ],
            offset: [offset.x.to_array(), offset.y.to_array()],
            depth_at_a: a.to_array(),
            depth_slope: [slope.x.to_array(), slope.y.to_array()],
        }
    }

    /// Gives `sink` every block in the box around the triangle with this id.
    #[inline(always)]
    pub fn rasterize<V: FloatVector>(&self, id: usize, sink: &mut impl BlockSink<V>) {
        let (lane, id) = (id % V::LANES, Ints::from(id as i32));
        let (width, height) = (Block::<V>::WIDTH, Block::<V>::HEIGHT);
        let ([lane_x, lane_y], zero) = (Block::<V>::lane_positions(), Ints::<V>::from(0));
        let (mut column_top, mut step_right, mut step_down) = ([zero; 3], [zero; 3], [zero; 3]);
        for (n, edge) in self.edges.iter().enumerate() {
            let (right, down) =
                (Ints::from(edge.step_right[lane]), Ints::from(edge.step_down[lane]));
            column_top[n] = right * lane_x + down * lane_y + edge.first[lane];
            (step_right[n], step_down[n]) = (right * width, down * height);
        }
        let mut offset_x = (lane_x * SUBPIXELS).to_floats() + self.offset[0][lane];
        let first_offset_y = (lane_y * SUBPIXELS).to_floats() + self.offset[1][lane];
        let slope_y = Floats::from(self.depth_slope[1][lane]);

        let [left, right, top, bottom] = self.block_box.each_ref().map(|side| side[lane] as usize);
        for column in left..right + 1 {
            let (mut edges, mut offset_y) = (column_top, first_offset_y);
            let column_depth = offset_x * self.depth_slope[0][lane] + self.depth_at_a[lane];
            let first = column * Block::<V>::PER_COLUMN;
            for block in first + top..first + bottom + 1 {
                let depth = (column_depth + offset_y * slope_y).to_bits();
                let is_outside = edges[0] | edges[1] | edges[2];
                sink.take(block, is_outside.select(is_outside, depth), id);
                for n in 0..3 {
                    edges[n] = edges[n] + step_down[n];
                }
                offset_y = offset_y + (height * SUBPIXELS) as f32;
            }
            sink.end_column();
            for n in 0..3 {
                column_top[n] = column_top[n] + step_right[n];
            }
            offset_x = offset_x + (width * SUBPIXELS) as f32;
        }
    }
}

/// Returns the edge function at `offset` from the start of the edge, divided by `SUBPIXELS`. The
/// division rounds down, so the sign stays right.
#[inline(always)]
fn edge_at<V: FloatVector>([right, down]: [Ints<V>; 2], [x, y]: [Ints<V>; 2]) -> Ints<V> {
    // The products need more than 32 bits. So we split the offset into pixels and a small rest.
    let (pixels_x, pixels_y) =
        ((x + SUBPIXELS / 2) >> SUBPIXEL_BITS, (y + SUBPIXELS / 2) >> SUBPIXEL_BITS);
    let (rest_x, rest_y) = (x - (pixels_x << SUBPIXEL_BITS), y - (pixels_y << SUBPIXEL_BITS));
    // This is the top-left rule. On the other edges, subtracting 1 turns a 0 into "outside".
    let bias = !(right - down.above(0)).above(0);
    let exact = right * pixels_x
        + down * pixels_y
        + ((right * rest_x + down * rest_y + bias) >> SUBPIXEL_BITS);

    // Even that sum can overflow. But then the edge is so far away that only its sign matters.
    const FAR: f32 = (1 << 30) as f32;
    let rounded = Vec2s::from_ints(right, down).dot(Vec2s::from_ints(pixels_x, pixels_y));
    rounded.abs().at_least(FAR).select(rounded.limit(-FAR, FAR).to_ints(), exact)
}
