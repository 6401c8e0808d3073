//! The pixels of a tile are stored in *blocks*. A block has as many pixels as a vector has lanes.
//!
//! With eight lanes, a block is 4×2 pixels. A small triangle touches fewer blocks of this shape
//! than rows of eight pixels. The blocks are numbered column by column. A triangle's box has more
//! rows of blocks than columns, so this order makes the inner loop the longer loop.

use std::marker::PhantomData;

use super::lanes::Ints;
use crate::math::Point;
use crate::raster::FloatVector;

/// The width and the height of a tile, in pixels.
pub const TILE: i32 = 1 << TILE_BITS;
pub const TILE_BITS: i32 = 6;

pub struct Block<V>(PhantomData<V>);

impl<V: FloatVector> Block<V> {
    pub const WIDTH: i32 = if V::LANES < 4 { 1 } else { 4 };
    pub const HEIGHT: i32 = V::LANES as i32 / Self::WIDTH;
    pub const PER_COLUMN: usize = (TILE / Self::HEIGHT) as usize;
    pub const PER_TILE: usize = (TILE * TILE) as usize / V::LANES;

    /// Returns the position in the tile of a block's first pixel.
    #[inline(always)]
    pub fn corner(block: usize) -> Point {
        let (column, row) = (block % Self::PER_TILE / Self::PER_COLUMN, block % Self::PER_COLUMN);
        Point::new(column as i32 * Self::WIDTH, row as i32 * Self::HEIGHT)
    }

    /// Returns the column and the row of each lane within its block.
    #[inline(always)]
    pub fn lane_positions() -> [Ints<V>; 2] {
        [Ints::lane_numbers() & 3, Ints::lane_numbers() >> 2]
    }
}
