//! The solver: a best-first search over pushes, from both ends at once.
//!
//! One search pushes the boxes from their start, and another pulls them off the goals. A solution
//! is found when the two searches meet. If either runs out of positions, there is no solution. A
//! level that is hard in one direction is often easy in the other. Solutions are short, but not
//! always the shortest.
//!
//! Work is counted in positions and never in time. So a search can be spread over frames without a
//! thread, and a replay finds the same hint on the same frame on every machine.

mod search;
mod table;

use super::rules::{Board, Direction, Push};
use search::Search;

/// The limits at which a search gives up.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// The most positions to look at.
    pub positions: usize,
    /// The most bytes of positions to store. Growing lists can reserve up to twice this much.
    pub bytes: usize,
}

/// How a search ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// These steps solve the board.
    Solved(Vec<Direction>),
    /// The search has proved that the board cannot be solved.
    NoSolution,
    /// A limit was reached, and nothing is known.
    GaveUp,
}

/// A search that can be run a slice at a time.
pub struct Solver {
    search: Search,
    limits: Limits,
    positions: usize,
    /// The board, with the pushes that have been played so far.
    board: Board,
    steps: Vec<Direction>,
    /// The pushes of the solution, once there is one, and how many of them have been played.
    solution: Option<Vec<Push>>,
    played: usize,
}

impl Solver {
    pub fn new(board: &Board, limits: Limits) -> Self {
        let search = Search::new(board, limits.positions);
        let solution = board.is_solved().then(Vec::new);
        Self {
            search,
            limits,
            positions: 0,
            board: board.clone(),
            steps: Vec::new(),
            solution,
            played: 0,
        }
    }

    /// How many positions of this board take about as long as visiting `squares` squares.
    /// A position costs a walk over the board, so a larger board gets fewer.
    pub fn positions_for(board: &Board, squares: u64) -> usize {
        const OVERHEAD_SQUARES: usize = 100;
        (squares / (board.level().cell_count() + OVERHEAD_SQUARES) as u64).max(1) as usize
    }

    /// The positions looked at so far.
    pub fn positions(&self) -> usize {
        self.positions
    }

    /// The pushes among the steps of [`Verdict::Solved`].
    pub fn pushes(&self) -> &[Push] {
        self.solution.as_ref().map_or(&[], |pushes| &pushes[..self.played])
    }

    /// Looks at up to `positions` more. `None` means that there is no verdict yet.
    pub fn advance(&mut self, positions: usize) -> Option<Verdict> {
        (0..positions).find_map(|_| self.advance_once())
    }

    /// Searches until there is a verdict.
    pub fn finish(&mut self) -> Verdict {
        loop {
            if let Some(verdict) = self.advance_once() {
                return verdict;
            }
        }
    }

    fn advance_once(&mut self) -> Option<Verdict> {
        if let Some(pushes) = &self.solution {
            let Some(&push) = pushes.get(self.played).filter(|_| !self.board.is_solved()) else {
                return Some(Verdict::Solved(self.steps.clone()));
            };
            self.play(push);
        } else if self.search.is_exhausted() {
            return Some(Verdict::NoSolution);
        } else if self.positions >= self.limits.positions || self.search.bytes() > self.limits.bytes
        {
            return Some(Verdict::GaveUp);
        } else {
            self.positions += 1;
            self.solution = self.search.visit_next();
        }
        None
    }

    /// The search finds only pushes. This adds the walk that leads to the push.
    fn play(&mut self, push: Push) {
        self.played += 1;
        for direction in self.board.steps_for(push).expect("the search tries only pushes in reach")
        {
            self.board.step(direction);
            self.steps.push(direction);
        }
    }
}

#[cfg(test)]
mod tests;
