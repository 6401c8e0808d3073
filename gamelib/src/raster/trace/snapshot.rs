//! A copy of a grid of values. It shares its unchanged tiles with earlier copies.
//!
//! A frame is usually like the last frame, so a snapshot is small. Compression would be slower.

use std::sync::Arc;

use crate::image::Image;
use crate::math::{Point, Rect};

const TILE_WIDTH: usize = 32;
const TILE_HEIGHT: usize = 8;

type Tile<T> = [[T; TILE_WIDTH]; TILE_HEIGHT];

pub(crate) struct Snapshot<T = u32> {
    width: usize,
    height: usize,
    /// The tiles, row by row. The tiles on the right and bottom edges are padded.
    tiles: Vec<Arc<Tile<T>>>,
    unshared_tiles: usize,
}

impl<T: Copy + Default + PartialEq> Snapshot<T> {
    /// Copies the complete rows of `values`. A tile that is equal in one of `earlier` is shared.
    pub fn new(values: &[T], width: usize, earlier: &[Option<&Self>]) -> Self {
        let height = values.len().checked_div(width).unwrap_or(0);
        let columns = width.div_ceil(TILE_WIDTH);
        let count = columns * height.div_ceil(TILE_HEIGHT);
        let (mut tiles, mut unshared_tiles) = (Vec::with_capacity(count), 0);
        let mut tile = [[T::default(); TILE_WIDTH]; TILE_HEIGHT];
        for index in 0..count {
            let (left, top) = (index % columns * TILE_WIDTH, index / columns * TILE_HEIGHT);
            if left + TILE_WIDTH > width || top + TILE_HEIGHT > height {
                tile.as_flattened_mut().fill(T::default());
            }
            for (row, y) in tile.iter_mut().zip(top..height) {
                let rest = &values[y * width + left..(y + 1) * width];
                match rest.first_chunk() {
                    Some(whole) => *row = *whole,
                    None => row[..rest.len()].copy_from_slice(rest),
                }
            }
            // In an area of one colour, the tile on the left is equal too.
            let known = earlier.iter().flatten().filter_map(|other| other.tiles.get(index));
            let same = known.chain(tiles.last()).find(|known| ***known == tile).cloned();
            unshared_tiles += usize::from(same.is_none());
            tiles.push(same.unwrap_or_else(|| Arc::new(tile)));
        }
        Self { width, height, tiles, unshared_tiles }
    }

    pub fn bounds(&self) -> Rect {
        Rect::new(0, 0, self.width as i32, self.height as i32)
    }

    /// Returns the memory that this snapshot does not share with earlier snapshots.
    pub fn bytes(&self) -> usize {
        size_of_val(&*self.tiles) + self.unshared_tiles * size_of::<Tile<T>>()
    }

    pub fn shares_every_tile(&self) -> bool {
        self.unshared_tiles == 0
    }

    pub fn get(&self, at: Point) -> Option<T> {
        let (x, y) = self.bounds().contains(at).then_some((at.x as usize, at.y as usize))?;
        let tile = y / TILE_HEIGHT * self.width.div_ceil(TILE_WIDTH) + x / TILE_WIDTH;
        Some(self.tiles[tile][y % TILE_HEIGHT][x % TILE_WIDTH])
    }

    /// Returns the values, row by row.
    pub fn to_vec(&self) -> Vec<T> {
        let columns = self.width.div_ceil(TILE_WIDTH);
        let mut values = Vec::with_capacity(self.width * self.height + TILE_WIDTH);
        for y in 0..self.height {
            for tile in &self.tiles[y / TILE_HEIGHT * columns..][..columns] {
                values.extend_from_slice(&tile[y % TILE_HEIGHT]);
            }
            values.truncate((y + 1) * self.width);
        }
        values
    }
}

impl Snapshot {
    pub fn to_image(&self) -> Image {
        Image::from_pixels(self.width, self.height, self.to_vec()).expect("a picture's own size")
    }
}
