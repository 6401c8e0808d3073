//! An enemy that walks through a maze, from the centre of one cell to the centre of the next cell.

use super::grid::{DIRECTIONS, cell_at, cell_center};
use crate::math::{Point, Vec2};
use crate::random::Random;

/// The position of a character that chooses a new direction at the centre of each cell. The unit of
/// all lengths is one cell.
///
/// ```
/// use gamelib::{Point, Random, Vec2, kit::Walker};
/// let is_open = |cell: Point| cell.y == 0 && (0..4).contains(&cell.x);
/// let mut ghost = Walker::new(Point::new(1, 0), Point::new(1, 0));
/// let mut columns = Vec::new();
/// for _ in 0..12 {
///     // The ghost turns back only at the end of the corridor.
///     ghost.walk(0.5, is_open, &mut Random::new(0), |ghost, way| i32::from(way == -ghost.facing));
///     columns.push(ghost.goal.x);
/// }
/// assert_eq!(columns, [2, 2, 3, 3, 2, 2, 1, 1, 0, 0, 1, 1]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Walker {
    /// The centre of the character.
    pub position: Vec2,
    /// The cell to which the character is walking.
    pub goal: Point,
    /// One of the four [`DIRECTIONS`].
    pub facing: Point,
}

impl Walker {
    /// Creates a walker at the centre of a cell.
    #[inline]
    pub fn new(cell: Point, facing: Point) -> Self {
        Self { position: cell_center(cell), goal: cell, facing }
    }

    /// Returns the cell that contains the walker's centre.
    #[inline]
    pub fn cell(&self) -> Point {
        cell_at(self.position)
    }

    /// Walks up to `distance` towards the goal, and turns back if the goal has closed. At the goal,
    /// it chooses the open direction that has the lowest `cost`. Equal costs are chosen at random.
    pub fn walk(
        &mut self,
        distance: f32,
        is_open: impl Fn(Point) -> bool,
        random: &mut Random,
        cost: impl Fn(&Self, Point) -> i32,
    ) {
        if self.cell() != self.goal && !is_open(self.goal) {
            (self.goal, self.facing) = (self.cell(), -self.facing);
        }
        let ahead = cell_center(self.goal) - self.position;
        if ahead.length() > distance {
            self.position += ahead.normalized() * distance;
            return;
        }
        self.position = cell_center(self.goal);
        let mut ways = DIRECTIONS;
        random.shuffle(&mut ways);
        let open = ways.into_iter().filter(|&way| is_open(self.goal + way));
        if let Some(way) = open.min_by_key(|&way| cost(self, way)) {
            (self.goal, self.facing) = (self.goal + way, way);
        }
    }
}
