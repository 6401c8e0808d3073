//! A value for each cell of a field, and distances through it.

use std::collections::VecDeque;
use std::ops::{Index, IndexMut};

use gamelib::{Point, Vec2};

/// Right, down, left and up.
pub const WAYS: [Point; 4] =
    [Point::new(1, 0), Point::new(0, 1), Point::new(-1, 0), Point::new(0, -1)];
/// The distance to a cell that cannot be reached.
pub const FAR: i32 = 10_000;

pub fn center(cell: Point) -> Vec2 {
    Vec2::from(cell) + Vec2::new(0.5, 0.5)
}

/// Every field has a hard wall around it, so nothing ever looks outside.
#[derive(Clone)]
pub struct Grid<T> {
    pub size: Point,
    values: Vec<T>,
}

impl<T: Clone> Grid<T> {
    pub fn new(size: Point, value: T) -> Self {
        Self { size, values: vec![value; (size.x * size.y) as usize] }
    }

    pub fn cells(&self) -> impl Iterator<Item = Point> + use<T> {
        let size = self.size;
        (0..size.y).flat_map(move |y| (0..size.x).map(move |x| Point::new(x, y)))
    }

    /// The steps to each cell from the nearest of `starts`: a breadth-first search. `can_enter` is
    /// asked about a cell, and the step on which it would be entered.
    pub fn steps(&self, starts: &[Point], can_enter: impl Fn(Point, i32) -> bool) -> Grid<i32> {
        let (mut steps, mut queue) = (Grid::new(self.size, FAR), VecDeque::from(starts.to_vec()));
        starts.iter().for_each(|&start| steps[start] = 0);
        while let Some(cell) = queue.pop_front() {
            for next in WAYS.map(|way| cell + way) {
                if steps[next] == FAR && can_enter(next, steps[cell] + 1) {
                    steps[next] = steps[cell] + 1;
                    queue.push_back(next);
                }
            }
        }
        steps
    }
}

impl<T> Index<Point> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Point) -> &T {
        &self.values[(cell.y * self.size.x + cell.x) as usize]
    }
}

impl<T> IndexMut<Point> for Grid<T> {
    fn index_mut(&mut self, cell: Point) -> &mut T {
        &mut self.values[(cell.y * self.size.x + cell.x) as usize]
    }
}
