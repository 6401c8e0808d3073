//! A grid of values, and path finding through a maze.

use std::collections::VecDeque;
use std::iter::{repeat, successors};
use std::ops::{Index, IndexMut};

use crate::math::{Point, Rect, Vec2};

/// The distance that [`Grid::steps`] returns for a cell that cannot be reached. It is much smaller
/// than `i32::MAX`, so you can add to it without an overflow.
pub const FAR: i32 = 100_000_000;

/// The steps to the four neighbours of a cell: right, down, left and up.
pub const DIRECTIONS: [Point; 4] =
    [Point::new(1, 0), Point::new(0, 1), Point::new(-1, 0), Point::new(0, -1)];

/// Returns the four neighbours of a cell, in the order of [`DIRECTIONS`].
#[inline]
pub fn neighbours(cell: Point) -> impl Iterator<Item = Point> {
    DIRECTIONS.into_iter().map(move |direction| cell + direction)
}

/// Returns the position of the centre of a cell. The unit of the position is one cell.
#[inline]
pub fn cell_center(cell: Point) -> Vec2 {
    Vec2::from(cell) + Vec2::new(0.5, 0.5)
}

/// Returns the cell that contains a position. The unit of the position is one cell.
#[inline]
pub fn cell_at(position: Vec2) -> Point {
    Point::new(position.x.floor() as i32, position.y.floor() as i32)
}

/// Stores one value for each cell of a rectangular grid. `grid[cell]` panics if the cell is outside
/// the grid.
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
    /// Creates a grid with `size` columns and rows, in which every cell holds `value`.
    pub fn new(size: impl Into<Point>, value: T) -> Self
    where
        T: Clone,
    {
        let Point { x, y } = size.into();
        let size = Point::new(x.max(0), y.max(0));
        Self { size, values: vec![value; size.x as usize * size.y as usize] }
    }

    /// Returns the number of columns as `x`, and the number of rows as `y`.
    pub fn size(&self) -> Point {
        self.size
    }

    /// Returns the position of every cell, row by row. The iterator does not borrow the grid, so
    /// you can change the grid inside the loop.
    pub fn cells(&self) -> impl Iterator<Item = Point> + use<T> {
        let size = self.size;
        (0..size.y).flat_map(move |y| (0..size.x).map(move |x| Point::new(x, y)))
    }

    /// Returns the position of every cell whose value `accepts` accepts, row by row.
    pub fn cells_where(&self, accepts: impl Fn(&T) -> bool) -> impl Iterator<Item = Point> {
        self.cells().filter(move |&cell| accepts(&self[cell]))
    }

    /// Returns the position of every cell, ring by ring from the outside. Each ring starts at its
    /// top-left corner, and goes clockwise.
    pub fn spiral(&self) -> impl DoubleEndedIterator<Item = Point> + use<T> {
        let (mut cells, last) = (Vec::from_iter(self.cells()), self.size - Point::new(1, 1));
        // The nearest edge gives the ring, the side of the ring, and the place along that side.
        cells.sort_by_key(|&Point { x, y }| {
            [(y, 0, x), (last.x - x, 1, y), (last.y - y, 2, -x), (x, 3, -y)].into_iter().min()
        });
        cells.into_iter()
    }

    /// Returns a grid of the same size, whose values `convert` makes from these values, row by row.
    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { size: self.size, values: self.values.iter().map(convert).collect() }
    }

    /// Returns the value of a cell, or `None` if the cell is outside the grid.
    pub fn get(&self, cell: Point) -> Option<&T> {
        Some(&self.values[self.offset(cell)?])
    }

    /// Calculates the walking distance from the nearest cell in `starts` to every cell. One step
    /// goes left, right, up or down. A cell that cannot be reached gets the distance [`FAR`].
    ///
    /// `can_enter(cell, distance)` must return whether a character can enter `cell` after walking
    /// `distance` steps. It is called only for cells inside the grid.
    ///
    /// To make an enemy follow the hero, use the hero's cell as the start. Then move the enemy to
    /// the neighbouring cell that has the smallest distance.
    pub fn steps(&self, starts: &[Point], can_enter: impl Fn(Point, i32) -> bool) -> Grid<i32> {
        let mut steps = Grid::new(self.size, FAR);
        let mut queue = VecDeque::from(starts.to_vec());
        queue.retain(|&start| self.get(start).is_some());
        queue.iter().for_each(|&start| steps[start] = 0);
        // This is a breadth-first search, so the first path that reaches a cell is a shortest path.
        while let Some(cell) = queue.pop_front() {
            for next in neighbours(cell) {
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

impl Grid<char> {
    /// Reads a map in which each line is a row, and each character is a cell. Short lines are filled
    /// with spaces.
    #[inline]
    pub fn from_text(text: &str) -> Self {
        let width = text.lines().map(|line| line.chars().count()).max().unwrap_or(0);
        let rows = text.lines().map(|line| line.chars().chain(repeat(' ')).take(width));
        let size = Point::new(width as i32, text.lines().count() as i32);
        Self { size, values: rows.flatten().collect() }
    }
}

impl Grid<i32> {
    /// Returns the first cell after the start on the way to `goal`. Call it on the result of
    /// [`steps`](Self::steps). It returns `goal` if `goal` is a start or cannot be reached.
    ///
    /// It goes backwards from `goal`, always to the neighbour that has the smallest distance.
    #[inline]
    pub fn first_step(&self, goal: Point) -> Point {
        let distance = |cell: Point| self.get(cell).copied().unwrap_or(FAR);
        let previous = |&cell: &Point| {
            let nearest = neighbours(cell).min_by_key(|&next| distance(next))?;
            let is_on_the_way = (2..FAR).contains(&distance(cell));
            (is_on_the_way && distance(nearest) < distance(cell)).then_some(nearest)
        };
        successors(Some(goal), previous).last().unwrap_or(goal)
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

    #[test]
    fn a_map_is_read_from_text_and_walked_in_a_spiral() {
        let letters =
            Grid::from_text("abcd\r\nlmne\r\nkpof\r\njih\r\n").map(char::to_ascii_uppercase);
        assert_eq!(letters.size(), Point::new(4, 4));
        assert_eq!(String::from_iter(letters.spiral().map(|it| letters[it])), "ABCDEF HIJKLMNOP");
    }

    #[test]
    fn the_first_step_leads_around_a_wall() {
        let (start, wall) = (Point::new(0, 0), Point::new(1, 0));
        let steps = Grid::new((3, 2), ()).steps(&[start], |cell, _| cell != wall);
        assert_eq!(steps.first_step(Point::new(2, 0)), Point::new(0, 1));
        assert_eq!([start, wall].map(|goal| steps.first_step(goal)), [start, wall]);
        assert_eq!(Vec::from_iter(steps.cells_where(|&it| it == FAR)), [wall]);
    }
}
