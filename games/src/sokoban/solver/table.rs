//! Every position that the search has seen, packed into a few long lists.
//!
//! A `HashMap` would allocate for each position, and stall a frame each time it grew.

use crate::sokoban::rules::Cell;

/// The number of a position, in the order of insertion.
pub type Id = u32;

const MAX_BUCKETS: usize = 1 << 21;

/// A set of positions. A position is a list of cells, and all have the same length.
pub struct Table {
    cells_each: usize,
    cells: Vec<u32>,
    /// For each hash, one more than the id of its latest position; 0 if it has none.
    buckets: Vec<u32>,
    /// For each position, the previous value of its bucket. This forms a linked list.
    earlier: Vec<u32>,
}

impl Table {
    pub fn new(cells_each: usize, most_positions: usize) -> Self {
        let buckets = vec![0; most_positions.min(MAX_BUCKETS).next_power_of_two()];
        Self { cells_each, cells: Vec::new(), buckets, earlier: Vec::new() }
    }

    pub fn get(&self, id: Id) -> impl Iterator<Item = Cell> {
        let cells = &self.cells[id as usize * self.cells_each..][..self.cells_each];
        cells.iter().map(|&cell| cell as Cell)
    }

    /// Adds a position and returns its id. If the position is already known, the error is its id.
    pub fn insert(&mut self, position: impl Iterator<Item = Cell> + Clone) -> Result<Id, Id> {
        let mix = |hash: u64, cell| (hash ^ cell as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let bucket = (position.clone().fold(0, mix) >> 40) as usize & (self.buckets.len() - 1);
        let mut link = self.buckets[bucket];
        while let Some(id) = link.checked_sub(1) {
            if self.get(id).eq(position.clone()) {
                return Err(id);
            }
            link = self.earlier[id as usize];
        }
        let id = self.earlier.len() as Id;
        self.cells.extend(position.map(|cell| cell as u32));
        self.earlier.push(std::mem::replace(&mut self.buckets[bucket], id + 1));
        Ok(id)
    }

    pub fn bytes(&self) -> usize {
        (self.cells.len() + self.buckets.len() + self.earlier.len()) * size_of::<u32>()
    }
}
