//! Saves the player's solutions and the levels in progress.
//!
//! Only the steps are saved, in LURD notation, and scores are counted from them. The save key comes
//! from the board itself, so solutions survive when a file is renamed or its levels are reordered.

use std::cmp::Reverse;
use std::rc::Rc;

use gamelib::Framework;

use super::collection::Entry;
use super::rules::{Board, Level, lurd};

/// The key in the save file of the level that was played last: its name, and the steps so far.
const LAST_UNFINISHED: &str = "unfinished";

/// The length of a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub moves: usize,
    pub pushes: usize,
}

impl Score {
    /// The score of a solution as [`lurd::write`] spells it.
    pub fn of(solution: &str) -> Self {
        Self { moves: solution.len(), pushes: solution.matches(char::is_uppercase).count() }
    }
}

/// Two solutions are kept for a level, because the fewest pushes often take more moves.
#[derive(Clone, Copy)]
pub enum Shortest {
    InMoves,
    InPushes,
}

impl Shortest {
    pub const BOTH: [Self; 2] = [Self::InMoves, Self::InPushes];

    fn rank(self, solution: &str) -> (usize, usize) {
        let Score { moves, pushes } = Score::of(solution);
        match self {
            Self::InMoves => (moves, pushes),
            Self::InPushes => (pushes, moves),
        }
    }
}

/// The level's save key: the 64-bit FNV-1a hash of its rows. Saves depend on it, so never change
/// it.
pub fn name_of(level: &Level) -> String {
    format!("{:016x}", gamelib::fnv1a(level.rows().join("\n").bytes()))
}

pub fn save_key(level: &Level, kind: Shortest) -> String {
    format!("{}.{}", name_of(level), ["moves", "pushes"][kind as usize])
}

fn unfinished_key(name: &str) -> String {
    format!("{name}.unfinished")
}

/// The name of the level that was played last, if it is not solved yet.
pub fn last_unfinished() -> Option<String> {
    let saved: String = Framework::instance().saved(LAST_UNFINISHED)?;
    let (name, steps) = saved.split_once(' ')?;
    // An older save has the steps only here, where the next level would overwrite them.
    Framework::instance().save(&unfinished_key(name), steps);
    Some(name.into())
}

/// The board as the player left it, if `level` is in progress.
pub fn unfinished(level: &Rc<Level>) -> Option<Board> {
    let steps: String = Framework::instance().saved(&unfinished_key(&name_of(level)))?;
    let mut board = Board::new(level.clone());
    lurd::play(&mut board, &lurd::parse(&steps).ok()?).ok()?;
    (!board.is_solved()).then_some(board)
}

/// Saves a level in progress. Call this whenever `board` has changed.
pub fn keep_unfinished(board: &Board) {
    let (framework, name) = (Framework::instance(), name_of(board.level()));
    if board.is_solved() || board.history().is_empty() {
        framework.remove_saved(&unfinished_key(&name));
        return framework.remove_saved(LAST_UNFINISHED);
    }
    let steps = lurd::write(board.history());
    framework.save(LAST_UNFINISHED, format!("{name} {steps}"));
    framework.save(&unfinished_key(&name), steps);
}

fn saved(level: &Level, kind: Shortest) -> Option<String> {
    Framework::instance().saved(&save_key(level, kind))
}

/// The fewest moves and the fewest pushes in which the player has solved `level`.
pub fn best(level: &Level) -> Option<Score> {
    Some(Score {
        moves: Score::of(&saved(level, Shortest::InMoves)?).moves,
        pushes: Score::of(&saved(level, Shortest::InPushes)?).pushes,
    })
}

/// Saves the solution on `board` if it has the fewest moves or the fewest pushes so far.
pub fn record(board: &Board) {
    let solution = lurd::write(board.history());
    for kind in Shortest::BOTH {
        let rank = move |solution: &String| Reverse(kind.rank(solution));
        Framework::instance().save_best(&save_key(board.level(), kind), solution.clone(), rank);
    }
}

/// The number of pushes in the solution that the file stores, if there is one and it works.
pub fn par(entry: &Entry) -> Option<usize> {
    let mut board = Board::new(entry.level.clone().ok()?);
    lurd::play(&mut board, &lurd::parse(entry.solution.as_ref()?).ok()?).ok()?;
    board.is_solved().then(|| board.pushes())
}

#[cfg(test)]
mod tests {
    use gamelib::Config;

    use super::super::rules::board;
    use super::*;

    #[test]
    fn the_fewest_moves_and_the_fewest_pushes_are_kept_apart() {
        let _framework = Framework::create(&Config::new("test", 8, 8)).unwrap();
        let start = board("      | @$.  |      ");
        // These have 9 moves with 3 pushes, and 13 moves with 1 push. The third is worse in both.
        for solution in ["udRRurrdL", "ududududududR", "ududududududRRurrdL"] {
            let mut board = start.clone();
            lurd::play(&mut board, &lurd::parse(solution).unwrap()).unwrap();
            assert!(board.is_solved());
            record(&board);
        }
        assert_eq!(best(start.level()), Some(Score { moves: 9, pushes: 1 }));
        assert_eq!(best(board("@$.").level()), None);
        Framework::destroy();
    }
}
