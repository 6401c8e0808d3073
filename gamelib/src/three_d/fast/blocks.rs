//! The pixels of a tile are stored in *blocks*. A block has as many pixels as a vector has lanes.
//!
//! With eight lanes, a block is 4×2 pixels. A small triangle touches fewer blocks of this shape than
//! rows of eight pixels.

use std::marker::PhantomData;

use super::lanes::{Ints, MAX_LANES};
use crate::math::Point;
use crate::raster::FloatVector;

/// The width and the height of a tile, in pixels.
pub const TILE: i32 = 1 << TILE_BITS;
pub const TILE_BITS: i32 = 6;

pub struct Block<V>(PhantomData<V>);

impl<V: FloatVector> Block<V> {
    pub const WIDTH: i32 = if V::LANES < 4 { 1 } else { 4 };
    pub const HEIGHT: i32 = V::LANES as i32 / Self::WIDTH;
    pub const PER_ROW: usize = (TILE / Self::WIDTH) as usize;
    pub const PER_TILE: usize = (TILE * TILE) as usize / V::LANES;

    /// Returns the index of the block that has this pixel of the tile.
    #[inline(always)]
    pub fn containing(x: i32, y: i32) -> usize {
        y as usize / Self::HEIGHT as usize * Self::PER_ROW + x as usize / Self::WIDTH as usize
    }

    /// Returns the position in the tile of a block's first pixel.
    #[inline(always)]
    pub fn corner(block: usize) -> Point {
        let (column, row) = (block % Self::PER_ROW, block / Self::PER_ROW);
        Point::new(column as i32 * Self::WIDTH, row as i32 * Self::HEIGHT)
    }

    /// Returns the column and the row of each lane within its block.
    #[inline(always)]
    pub fn lane_positions() -> [Ints<V>; 2] {
        [Ints::lane_numbers() & 3, Ints::lane_numbers() >> 2]
    }

    /// Copies the rows of a tile into its blocks.
    #[inline(always)]
    pub fn read(rows: &[&mut [u32]], blocks: &mut [Ints<V>]) {
        let width = Self::WIDTH as usize;
        for (rows, blocks) in
            rows.chunks(Self::HEIGHT as usize).zip(blocks.chunks_mut(Self::PER_ROW))
        {
            let padded;
            let [upper, lower] = match [rows[0].first_chunk(), rows[rows.len() - 1].first_chunk()] {
                [Some(upper), Some(lower)] => [upper, lower],
                _ => {
                    padded = [&rows[0], &rows[rows.len() - 1]].map(|row| pad(row));
                    padded.each_ref()
                }
            };
            for ((block, upper), lower) in
                blocks.iter_mut().zip(upper.chunks_exact(width)).zip(lower.chunks_exact(width))
            {
                let mut lanes = [0; MAX_LANES];
                lanes[..width].copy_from_slice(upper);
                lanes[width..2 * width].copy_from_slice(lower);
                *block = Ints(V::read(&lanes));
            }
        }
    }

    /// Copies the blocks of a tile into its rows.
    #[inline(always)]
    pub fn write(blocks: &[Ints<V>], rows: &mut [&mut [u32]]) {
        let (width, height) = (Self::WIDTH as usize, Self::HEIGHT as usize);
        for (rows, blocks) in rows.chunks_mut(height).zip(blocks.chunks_exact(Self::PER_ROW)) {
            for (row, first_lane) in rows.iter_mut().zip([0, width]) {
                let mut whole = [0; TILE as usize];
                for (pixels, block) in whole.chunks_exact_mut(width).zip(blocks) {
                    pixels.copy_from_slice(&block.0.lanes()[first_lane..][..width]);
                }
                match row.first_chunk_mut() {
                    Some(row) => *row = whole,
                    None => row.copy_from_slice(&whole[..row.len()]),
                }
            }
        }
    }
}

/// A tile at the right edge of the picture may have shorter rows.
fn pad(row: &[u32]) -> [u32; TILE as usize] {
    std::array::from_fn(|x| row.get(x).copied().unwrap_or(0))
}
