//! Path finding among dangers that come and go, such as flames, cars or laser beams.

use std::ops::RangeInclusive;

use super::grid::{FAR, Grid};
use crate::math::Point;

/// Knows when each cell of a maze is deadly. You choose the unit of time, for example one frame.
///
/// ```
/// use gamelib::{Point, kit::Hazards};
/// let [start, road, home] = [0, 1, 2].map(|x| Point::new(x, 0));
/// let mut hazards = Hazards::new((3, 1));
/// hazards.mark(start, 50..=60);
/// hazards.mark(road, 30..=40);
///
/// // A hero who needs 10 frames for a step has crossed the road by frame 20.
/// let routes = hazards.routes(start, |step| 10 * (step - 1)..=10 * (step + 1), |_, _| true);
/// assert_eq!(routes[home], 2);
/// assert_eq!(hazards.best_step(&routes, |_| 0), road);
///
/// let slow = hazards.routes(start, |step| 20 * (step - 1)..=20 * (step + 1), |_, _| true);
/// assert!(!hazards.has_refuge(&slow));
/// ```
#[derive(Clone, Debug)]
pub struct Hazards {
    /// For each cell, the first and the last time at which it is deadly.
    times: Grid<Option<(i32, i32)>>,
}

impl Hazards {
    /// Creates a maze with `size` columns and rows, in which every cell is safe.
    pub fn new(size: impl Into<Point>) -> Self {
        Self { times: Grid::new(size, None) }
    }

    /// Makes a cell deadly during `times`. The time between two marks of one cell is deadly too.
    #[inline]
    pub fn mark(&mut self, cell: Point, times: RangeInclusive<i32>) {
        let (from, to) = times.into_inner();
        let (first, last) = self.times[cell].unwrap_or((from, to));
        self.times[cell] = Some((first.min(from), last.max(to)));
    }

    /// Whether a cell is never deadly.
    #[inline]
    pub fn is_safe(&self, cell: Point) -> bool {
        self.times[cell].is_none()
    }

    /// Returns the time at which a cell becomes deadly, or `i32::MAX` for a safe cell.
    #[inline]
    pub fn deadly_from(&self, cell: Point) -> i32 {
        self.times[cell].map_or(i32::MAX, |(first, _)| first)
    }

    /// Works like [`Grid::steps`], but avoids each cell that is deadly while the character is in it.
    /// `stay` receives a distance in steps, and returns when the character is in a cell that far away.
    pub fn routes(
        &self,
        start: Point,
        stay: impl Fn(i32) -> RangeInclusive<i32>,
        can_enter: impl Fn(Point, i32) -> bool,
    ) -> Grid<i32> {
        self.times.steps(&[start], |cell, step| {
            let misses = |(first, last)| *stay(step).end() < first || last < *stay(step).start();
            can_enter(cell, step) && self.times[cell].is_none_or(misses)
        })
    }

    /// Whether the result of [`routes`](Self::routes) reaches a safe cell.
    #[inline]
    pub fn has_refuge(&self, routes: &Grid<i32>) -> bool {
        routes.cells_where(|&step| step < FAR).any(|cell| self.is_safe(cell))
    }

    /// Returns the first step on the way to the safe cell that has the highest `worth`. If no cell
    /// of `routes` is safe, it goes to the cell that becomes deadly last.
    pub fn best_step(&self, routes: &Grid<i32>, worth: impl Fn(Point) -> i32) -> Point {
        let reachable = routes.cells_where(|&step| step < FAR);
        let best = reachable.max_by_key(|&cell| (self.deadly_from(cell), worth(cell)));
        routes.first_step(best.unwrap_or_default())
    }
}
