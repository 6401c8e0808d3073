//! The hint. The solver runs a little in each frame, and its solution is kept as a plan.

use std::collections::VecDeque;

use super::rules::{Board, Push};
use super::solver::{Limits, Solver, Verdict};

/// The work in one frame, in squares visited.
const SQUARES_A_FRAME: u64 = 400_000;
/// The frames after which the search gives up: ten seconds.
const MOST_FRAMES: usize = 600;
const MOST_BYTES: usize = 64 << 20;

/// What the hint currently tells the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    Searching,
    Push(Push),
    NoSolution,
    GaveUp,
}

#[derive(Default)]
pub struct Hint {
    pub advice: Option<Advice>,
    solver: Option<Solver>,
    /// The remaining pushes of the last solution. A new search after each push could lead in
    /// circles, because solutions are not always the shortest.
    plan: VecDeque<Push>,
}

impl Hint {
    pub fn ask(&mut self, board: &Board) {
        if let Some(&push) = self.plan.front() {
            self.advice = Some(Advice::Push(push));
        } else if self.advice.is_none() {
            let limits = Limits { positions: slice(board) * MOST_FRAMES, bytes: MOST_BYTES };
            self.solver = Some(Solver::new(board, limits));
            self.advice = Some(Advice::Searching);
        }
    }

    /// Does one frame's share of the search. The player may walk meanwhile.
    pub fn update(&mut self, board: &Board) {
        let Some(solver) = &mut self.solver else { return };
        let Some(verdict) = solver.advance(slice(board)) else { return };
        self.advice = match verdict {
            Verdict::Solved(_) => {
                self.plan = solver.pushes().iter().copied().collect();
                self.plan.front().copied().map(Advice::Push)
            }
            Verdict::NoSolution => Some(Advice::NoSolution),
            Verdict::GaveUp => Some(Advice::GaveUp),
        };
        self.solver = None;
    }

    /// Records that a box has moved. `push` is `None` if an undo moved it.
    pub fn box_moved(&mut self, push: Option<Push>) {
        (self.advice, self.solver) = (None, None);
        if self.plan.pop_front() != push {
            self.plan.clear();
        }
    }
}

fn slice(board: &Board) -> usize {
    Solver::positions_for(board, SQUARES_A_FRAME)
}
