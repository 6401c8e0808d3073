//! The points for a piece that lands.

use gamelib::Point;

use super::kicks::LAST_KICK;
use super::{Cell, Mode, Piece, Shape, Well};

const LINES_PER_LEVEL: u32 = 10;

const CLASSIC_PIECE_POINTS: u64 = 1;
const CLASSIC_CLEAR_POINTS: u64 = 10;

// Points at level 1, by the number of rows cleared.
const PLAIN_POINTS: [u64; 5] = [0, 100, 300, 500, 800];
const MINI_SPIN_POINTS: [u64; 4] = [100, 200, 400, 1600];
const FULL_SPIN_POINTS: [u64; 4] = [400, 800, 1200, 1600];
const ALL_CLEAR_POINTS: [u64; 5] = [0, 800, 1200, 1800, 2000];
const COMBO_POINTS: u64 = 50;

pub const SOFT_DROP_POINTS_PER_ROW: u64 = 1;
pub const HARD_DROP_POINTS_PER_ROW: u64 = 2;

/// A T-spin: a T was rotated into a position where at least three corners of its box are filled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spin {
    /// The open corner is beside the T's point.
    Mini,
    Full,
}

impl Spin {
    /// The spin of a piece that reached its place by the wall kick with index `kick`.
    pub fn of(piece: Piece, kick: usize, well: &Well) -> Option<Self> {
        let filled = |x, y| well.cell(piece.place(Point::new(x, y))) != Cell::Empty;
        let (front, back) = ([filled(0, 0), filled(2, 0)], [filled(0, 2), filled(2, 2)]);
        let corners = front.iter().chain(&back).filter(|&&filled| filled).count();
        let kind = if front == [true; 2] || kick == LAST_KICK { Self::Full } else { Self::Mini };
        (piece.shape == Shape::T && corners >= 3).then_some(kind)
    }
}

/// What one landing achieved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clear {
    pub rows: usize,
    pub spin: Option<Spin>,
    /// No brick is left.
    pub all_clear: bool,
    /// This clear and the previous clear were both difficult: four rows, or a spin.
    pub back_to_back: bool,
    /// How many landings in a row cleared rows before this landing.
    pub combo: u32,
    pub points: u64,
}

/// The running totals of one game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub score: u64,
    pub lines: u32,
    /// Pieces that have landed.
    pub pieces: u32,
    /// Landings that cleared at least one row.
    pub clears: u32,
    pub(super) streak: u32,
    pub(super) last_clear_was_hard: bool,
}

impl Tally {
    pub fn level(&self) -> u32 {
        1 + self.lines / LINES_PER_LEVEL
    }

    /// How near the next level is, from 0 to 1.
    pub fn level_progress(&self) -> f32 {
        (self.lines % LINES_PER_LEVEL) as f32 / LINES_PER_LEVEL as f32
    }

    /// Counts a piece that has just been laid in `well`, whose full rows are still there.
    pub fn count_landing(&mut self, mode: Mode, well: &Well, spin: Option<Spin>) -> Clear {
        let rows = well.full_rows().count();
        let clear = match mode {
            Mode::Classic => {
                let bonus = if rows > 0 { CLASSIC_CLEAR_POINTS } else { 0 };
                Clear { rows, points: CLASSIC_PIECE_POINTS + bonus, ..Clear::default() }
            }
            Mode::Modern => {
                let all_clear = well.bricks().count() == rows * well.width as usize;
                self.modern_clear(rows, spin, all_clear)
            }
        };
        self.score += clear.points;
        self.lines += rows as u32;
        self.pieces += 1;
        self.clears += u32::from(rows > 0);
        clear
    }

    fn modern_clear(&mut self, rows: usize, spin: Option<Spin>, all_clear: bool) -> Clear {
        let mut clear = Clear { rows, spin, all_clear, ..Clear::default() };
        if rows > 0 {
            let hard = rows == 4 || spin.is_some();
            clear.back_to_back = hard && self.last_clear_was_hard;
            clear.combo = self.streak;
            self.last_clear_was_hard = hard;
            self.streak += 1;
        } else {
            self.streak = 0;
        }

        let mut points = match spin {
            None => PLAIN_POINTS[rows],
            Some(Spin::Mini) => MINI_SPIN_POINTS[rows],
            Some(Spin::Full) => FULL_SPIN_POINTS[rows],
        };
        if clear.back_to_back {
            points += points / 2;
        }
        if all_clear {
            points += ALL_CLEAR_POINTS[rows];
        }
        points += COMBO_POINTS * u64::from(clear.combo);
        Clear { points: points * u64::from(self.level()), ..clear }
    }
}
