//! The depths, the ids and the colours of the tile that is being drawn.

use super::blocks::{Block, TILE};
use super::edges::BlockSink;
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

    /// Whether some pixel shows no triangle.
    #[inline(always)]
    pub fn shows_background(&self) -> bool {
        (self.ids.0.iter().fold(0, |all, id| all | id) as i32) < 0
    }

    /// Returns the mask of the pixels that pass the depth test. Of two triangles with equal depths,
    /// the later triangle wins. So the triangles can be tested in any order.
    #[inline(always)]
    pub fn depth_test<V: FloatVector>(&self, block: usize, depth: Ints<V>, id: Ints<V>) -> Ints<V> {
        (depth - id.above(self.ids.get(block))).above(self.depths.get(block))
    }

    #[inline(always)]
    pub fn keep_nearest<V: FloatVector>(&mut self, block: usize, depth: Ints<V>, id: Ints<V>) {
        self.ids.set_where(self.depth_test(block, depth, id), block, id);
        self.depths.set(block, depth.max(self.depths.get(block)));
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

    #[inline(always)]
    pub fn set_where<V: FloatVector>(&mut self, mask: Ints<V>, block: usize, values: Ints<V>) {
        self.set(block, Ints(mask.0.select_for_store(values.0, self.get(block).0)));
    }

    /// Copies the rows of a tile into the blocks.
    #[inline(always)]
    pub fn copy_from<V: FloatVector>(&mut self, rows: &[&mut [u32]]) {
        let width = Block::<V>::WIDTH as usize;
        for (y, row) in (0..SIDE).zip(rows) {
            // A tile at the right edge of the picture may have shorter rows.
            match row.first_chunk::<SIDE>() {
                Some(row) => {
                    for column in 0..SIDE / width {
                        let x = column * width;
                        self.0[index::<V>(x, y)..][..width].copy_from_slice(&row[x..][..width]);
                    }
                }
                None => (0..row.len()).for_each(|x| self.0[index::<V>(x, y)] = row[x]),
            }
        }
    }

    /// Copies the blocks into the rows of a tile.
    #[inline(always)]
    pub fn copy_to<V: FloatVector>(&self, rows: &mut [&mut [u32]]) {
        let width = Block::<V>::WIDTH as usize;
        for (y, row) in (0..SIDE).zip(rows) {
            match row.first_chunk_mut::<SIDE>() {
                Some(row) => {
                    for column in 0..SIDE / width {
                        let x = column * width;
                        row[x..][..width].copy_from_slice(&self.0[index::<V>(x, y)..][..width]);
                    }
                }
                None => (0..row.len()).for_each(|x| row[x] = self.0[index::<V>(x, y)]),
            }
        }
    }
}

#[inline(always)]
fn index<V: FloatVector>(x: usize, y: usize) -> usize {
    let width = Block::<V>::WIDTH as usize;
    (x / width * SIDE + y) * width + x % width
}

/// Opaque triangles arrive in the order of their ids, so their depth test is simpler.
impl<V: FloatVector> BlockSink<V> for Buffers {
    #[inline(always)]
    fn take(&mut self, block: usize, depth: Ints<V>, id: Ints<V>) {
        let old = self.depths.get(block);
        // Where the triangle is hidden, its id becomes −1, so the old id is larger.
        self.ids.set(block, (id | old.above(depth)).max(self.ids.get(block)));
        self.depths.set(block, depth.max(old));
    }
}
