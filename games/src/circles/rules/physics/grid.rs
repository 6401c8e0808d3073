//! The broad phase: finds the few pairs of bodies that are near enough to collide.
//!
//! Testing every pair of 5,000 circles takes twelve million tests. So the bodies are sorted into
//! square cells. A body can only hit the bodies in its own cell and in the eight cells around it.
//! The cost is then proportional to the number of bodies.

use super::{Body, Room};

#[derive(Clone, Debug, Default)]
pub struct Grid {
    /// The count includes an empty border, so that every body's cell has eight neighbours.
    columns: usize,
    cell_of_body: Vec<usize>,
    /// Every body's index, ordered by cell, row by row.
    sorted: Vec<usize>,
    /// Where each cell's bodies begin in `sorted`.
    starts: Vec<usize>,
}

impl Grid {
    /// Sorts `bodies` into cells at least `reach` wide, by a counting sort.
    pub fn fill(&mut self, room: &Room, reach: f32, bodies: &[Body]) {
        let size = room.bottom_right - room.top_left;
        // More cells than bodies would only cost time.
        let side = reach.max((size.x * size.y / bodies.len().max(1) as f32).sqrt());
        let (last_column, last_row) = ((size.x / side) as usize, (size.y / side) as usize);
        self.columns = last_column + 3;
        self.cell_of_body.clear();
        self.cell_of_body.extend(bodies.iter().map(|body| {
            let at = (body.position - room.top_left) / side;
            let (column, row) = (last_column.min(at.x as usize), last_row.min(at.y as usize));
            (row + 1) * self.columns + column + 1
        }));

        self.starts.clear();
        self.starts.resize(self.columns * (last_row + 3) + 1, 0);
        self.cell_of_body.iter().for_each(|&cell| self.starts[cell] += 1);
        for cell in 1..self.starts.len() {
            self.starts[cell] += self.starts[cell - 1];
        }
        // Each entry is now its cell's end, and counts down to its start as the cell is filled.
        self.sorted.resize(bodies.len(), 0);
        for (body, &cell) in self.cell_of_body.iter().enumerate() {
            self.starts[cell] -= 1;
            self.sorted[self.starts[cell]] = body;
        }
    }

    /// The other bodies in the cell of `body` and in the eight cells around it.
    pub fn neighbours(&self, body: usize) -> impl Iterator<Item = usize> {
        let cell = self.cell_of_body[body];
        let rows = [cell - self.columns, cell, cell + self.columns].into_iter();
        rows.flat_map(|middle| self.three_cells(middle)).copied().filter(move |&i| i != body)
    }

    /// Visits each pair of neighbours once. A body looks only to its right and at the row below.
    pub fn for_each_pair(&self, mut visit: impl FnMut(usize, usize)) {
        for (place, &body) in self.sorted.iter().enumerate() {
            let cell = self.cell_of_body[body];
            let to_the_right = &self.sorted[place + 1..self.starts[cell + 2]];
            for others in [to_the_right, self.three_cells(cell + self.columns)] {
                others.iter().for_each(|&other| visit(body, other));
            }
        }
    }

    /// The bodies in a cell and in the cells to its left and right.
    fn three_cells(&self, middle: usize) -> &[usize] {
        &self.sorted[self.starts[middle - 1]..self.starts[middle + 2]]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use gamelib::{Random, Rect, Vec2};
    use std::collections::BTreeSet;

    #[test]
    fn the_grid_finds_once_every_pair_that_a_full_search_finds() {
        let mut random = Random::new(3);
        let mut anywhere = || Vec2::new(random.float(5.0..205.0), random.float(9.0..109.0));
        let bodies: Vec<Body> = (0..400).map(|_| Body::fixed_point(anywhere())).collect();
        let mut grid = Grid::default();
        grid.fill(&Room::rectangle(Rect::new(5, 9, 200, 100)), 12.0, &bodies);
        let mut pairs = BTreeSet::new();
        grid.for_each_pair(|a, b| assert!(pairs.insert((a.min(b), a.max(b)))));
        for b in 0..400 {
            for a in (0..b).filter(|&a| bodies[a].position.distance(bodies[b].position) <= 12.0) {
                assert!(pairs.contains(&(a, b)) && grid.neighbours(a).any(|other| other == b));
            }
        }
        assert!(pairs.len() < 400 * 399 / 2 / 10, "{} pairs is no saving", pairs.len());
    }
}
