//! The depths, the ids and the colours of the tile that is being drawn.

use super::blocks::{Block, TILE};
use super::lanes::Ints;
use crate::raster::FloatVector;

const SIDE: usize = TILE as usize;

/// The id of a pixel that shows no triangle.
const NOTHING: i32 = -1;

pub struct Buffers {
    /// The bits of the `f32` depths. Positive floats have the same order as their bits.
    pub depths: Buffer,
    /// The visibility buffer, which has the id of the nearest solid triangle.
    pub ids: Buffer,
    pub colors: Buffer,
}

impl Buffers {
    pub const EMPTY: Self =
        Self { depths: Buffer::EMPTY, ids: Buffer::EMPTY, colors: Buffer::EMPTY };

    pub fn clear_depths(&mut self) {
        self.depths.0.fill(0);
        self.ids.0.fill(NOTHING as u32);
    }

    /// Returns the mask of the pixels that pass the depth test. Of two triangles with equal depths,
    /// the later triangle wins. So the triangles can be tested in any order.
    #[inline(always)]
    pub fn depth_test<V: FloatVector>(&self, block: usize, depth: Ints<V>, id: Ints<V>) -> Ints<V> {
        (depth - id.above(self.ids.get(block))).above(self.depths.get(block))
    }

    #[inline(always)]
    pub fn keep_nearest<V: FloatVector>(&mut self, block: usize, depth: Ints<V>, id: Ints<V>) {
        let ids = self.depth_test(block, depth, id).select(id, self.ids.get(block));
        self.depths.set(block, depth.max(self.depths.get(block)));
        self.ids.set(block, ids);
    }
}

/// One value for each pixel of a tile, block after block.
#[repr(align(64))]
pub struct Buffer([u32; SIDE * SIDE]);

impl Buffer {
    const EMPTY: Self = Self([0; _]);

    // The remainder changes no index, but it lets the compiler leave out the bounds check.
    #[inline(always)]
    pub fn get<V: FloatVector>(&self, block: usize) -> Ints<V> {
        Ints(V::read(&self.0[block * V::LANES % (SIDE * SIDE)..]))
    }

    #[inline(always)]
    pub fn set<V: FloatVector>(&mut self, block: usize, values: Ints<V>) {
        values.0.write(&mut self.0[block * V::LANES % (SIDE * SIDE)..]);
    }

    /// Copies the rows of a tile into the blocks.
    #[inline(always)]
    pub fn copy_from<V: FloatVector>(&mut self, rows: &[&mut [u32]]) {
        let width = Block::<V>::WIDTH as usize;
        for (y, row) in (0..TILE).zip(rows) {
            let stored = self.row::<V>(y);
            // A tile at the right edge of the picture may have shorter rows.
            match row.first_chunk::<SIDE>() {
                Some(row) => (0..SIDE / width).for_each(|block| {
                    stored[block * V::LANES..][..width]
                        .copy_from_slice(&row[block * width..][..width])
                }),
                None => {
                    (0..row.len()).for_each(|x| stored[x / width * V::LANES + x % width] = row[x])
                }
            }
        }
    }

    /// Copies the blocks into the rows of a tile.
    #[inline(always)]
    pub fn copy_to<V: FloatVector>(&mut self, rows: &mut [&mut [u32]]) {
        let width = Block::<V>::WIDTH as usize;
        for (y, row) in (0..TILE).zip(rows) {
            let stored = self.row::<V>(y);
            match row.first_chunk_mut::<SIDE>() {
                Some(row) => (0..SIDE / width).for_each(|block| {
                    row[block * width..][..width]
                        .copy_from_slice(&stored[block * V::LANES..][..width])
                }),
                None => {
                    (0..row.len()).for_each(|x| row[x] = stored[x / width * V::LANES + x % width])
                }
            }
        }
    }

    /// Returns the values from the first pixel of a row to its last pixel.
    #[inline(always)]
    fn row<V: FloatVector>(&mut self, y: i32) -> &mut [u32] {
        let (width, height) = (Block::<V>::WIDTH, Block::<V>::HEIGHT);
        let first = Block::<V>::containing(0, y) * V::LANES + (y % height * width) as usize;
        &mut self.0[first..][..(TILE * height - (height - 1) * width) as usize]
    }
}
