//! A value for each cell of a maze, and the distances through it.

use std::collections::VecDeque;
use std::ops::{Index, IndexMut};

use crate::math::{Point, Rect};

/// What [`Grid::steps`] gives for a cell that cannot be reached. There is room to add to it.
pub const FAR: i32 = 100_000_000;

/// A value for each cell: a wall, a fire, a distance. `grid[cell]` panics outside, as a `Vec` does.
///
/// ```
/// use gamelib::{Point, kit::Grid};
/// let mut is_wall = Grid::new((3, 2), false);
/// is_wall[Point::new(1, 0)] = true;
/// let steps = is_wall.steps(&[Point::new(0, 0)], |cell, _| !is_wall[cell]);
/// assert_eq!(steps[Point::new(2, 0)], 4);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    size: Point,
    values: Vec<T>,
}

impl<T> Grid<T> {
    /// So many columns and rows of `value`.
    pub fn new(size: impl Into<Point>, value: T) -> Self
    where
        T: Clone,
    {
        let Point { x, y } = size.into();
        let size = Point::new(x.max(0), y.max(0));
        Self { size, values: vec![value; size.x as usize * size.y as usize] }
    }

    /// The columns and the rows.
    pub fn size(&self) -> Point {
        self.size
    }

    /// Every cell, in reading order. The grid may be changed meanwhile.
    pub fn cells(&self) -> impl Iterator<Item = Point> + use<T> {
        let size = self.size;
        (0..size.y).flat_map(move |y| (0..size.x).map(move |x| Point::new(x, y)))
    }

    /// The value of a cell, or `None` outside.
    pub fn get(&self, cell: Point) -> Option<&T> {
        Some(&self.values[self.offset(cell)?])
    }

    /// The steps across and down to each cell from the nearest of `starts`, or [`FAR`]. `can_enter`
    /// is asked about a cell of the grid, and the step on which it would be entered.
    ///
    /// To chase someone, start at them, and go to the neighbour with the fewest steps.
    pub fn steps(&self, starts: &[Point], can_enter: impl Fn(Point, i32) -> bool) -> Grid<i32> {
        let mut steps = Grid::new(self.size, FAR);
        let mut queue = VecDeque::from(starts.to_vec());
        queue.retain(|&start| self.get(start).is_some());
        queue.iter().for_each(|&start| steps[start] = 0);
        // Breadth first, so the first way to a cell is a shortest one.
        while let Some(cell) = queue.pop_front() {
            for next in [(1, 0), (0, 1), (-1, 0), (0, -1)].map(|way| cell + Point::from(way)) {
                if steps.get(next) == Some(&FAR) && can_enter(next, steps[cell] + 1) {
                    steps[next] = steps[cell] + 1;
                    queue.push_back(next);
                }
            }
        }
        steps
    }

    fn offset(&self, cell: Point) -> Option<usize> {
        let offset = || cell.y as usize * self.size.x as usize + cell.x as usize;
        Rect::new(0, 0, self.size.x, self.size.y).contains(cell).then(offset)
    }
}

impl<T> Index<Point> for Grid<T> {
    type Output = T;

    #[track_caller]
    fn index(&self, cell: Point) -> &T {
        &self.values[self.offset(cell).expect("a cell inside the grid")]
    }
}

impl<T> IndexMut<Point> for Grid<T> {
    #[track_caller]
    fn index_mut(&mut self, cell: Point) -> &mut T {
        let offset = self.offset(cell).expect("a cell inside the grid");
        &mut self.values[offset]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn with_no_walls_the_steps_are_those_across_and_down_to_the_nearest_start() {
        let starts = [Point::new(0, 1), Point::new(6, 4)];
        let outside = [Point::new(7, 0), Point::new(-1, 3)];
        let steps = Grid::new((7, 5), ()).steps(&[starts, outside].concat(), |_, step| step <= 3);
        assert_eq!(steps.cells().count(), 35);
        for cell in steps.cells() {
            let [one, other] = starts.map(|it| (it.x - cell.x).abs() + (it.y - cell.y).abs());
            assert_eq!(steps[cell], Some(one.min(other)).filter(|&it| it <= 3).unwrap_or(FAR));
        }
        assert_eq!(outside.map(|cell| steps.get(cell)), [None, None]);
    }
}
