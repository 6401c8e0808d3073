//! The commands that run without a window.

use gamelib::text::{print, print_error};
use gamelib::{Error, Report, Result};

use super::collection::Collection;
use super::progress::{Score, Shortest, save_key};
use super::rules::{Board, lurd};
use super::solver::{Limits, Solver, Verdict};

/// The work after which `--solve` gives up, in squares visited.
const SOLVE_SQUARES: u64 = 4_000_000_000;
const SOLVE_BYTES: usize = 224 << 20;
const EXPORT_COLUMNS: usize = 70;

pub fn list(collection: &Collection) -> Result<()> {
    warn_of_broken_levels(collection);
    let lines = (1..).zip(&collection.entries).map(|(number, entry)| {
        format!("{number}\t{}\t{}\t{}\t{}\n", entry.width, entry.height, entry.boxes, entry.title)
    });
    print(&lines.collect::<String>())
}

pub fn warn_of_broken_levels(collection: &Collection) {
    for fault in (0..collection.entries.len()).filter_map(|index| collection.level(index).err()) {
        print_error(&format!("warning: {fault}"));
    }
}

/// Adds the game's lines to the output of `--report`.
pub fn describe(index: usize, board: &Board, report: &mut Report) {
    report.add("level", index + 1);
    report.add_yes_no("solved", board.is_solved());
    report.add("moves", board.history().len());
    report.add("pushes", board.pushes());
}

pub fn check_moves(collection: &Collection, index: usize, moves: &str) -> Result<()> {
    let steps = lurd::parse(moves).map_err(|cause| Error::usage(format!("--moves: {cause}")))?;
    let mut board = Board::new(collection.level(index)?);
    let played = lurd::play(&mut board, &steps);
    let mut report = Report::default();
    describe(index, &board, &mut report);
    print(&report.to_string())?;

    played.map_err(|cause| Error::new(format!("--moves: {cause}")))?;
    if board.is_solved() {
        return Ok(());
    }
    let (placed, boxes) = (board.boxes_on_goals(), board.level().boxes().len());
    Err(Error::new(format!(
        "the moves do not solve the level: {placed} of {boxes} goals are filled"
    )))
}

pub fn solve(collection: &Collection, index: usize) -> Result<()> {
    let mut board = Board::new(collection.level(index)?);
    let positions = Solver::positions_for(&board, SOLVE_SQUARES);
    let mut solver = Solver::new(&board, Limits { positions, bytes: SOLVE_BYTES });
    let why_not = match solver.finish() {
        Verdict::Solved(steps) => {
            lurd::play(&mut board, &steps).map_err(Error::new)?;
            return print(&format!("{}\n", lurd::write(board.history())));
        }
        Verdict::NoSolution => "there is no solution".into(),
        Verdict::GaveUp => {
            format!("the solver gave up after {} positions; it may be solvable", solver.positions())
        }
    };
    Err(Error::new(format!("{}, level {}: {why_not}", collection.name, index + 1)))
}

/// Prints the solved levels, or only the `chosen` one, as a collection with solutions.
pub fn export(
    collection: &Collection,
    chosen: Option<usize>,
    mut saved: impl FnMut(&str) -> Option<String>,
) -> Result<()> {
    let mut text = String::new();
    for index in chosen.map_or(0..collection.entries.len(), |index| index..index + 1) {
        let entry = &collection.entries[index];
        let Ok(level) = &entry.level else { continue };
        let mut solutions: Vec<String> =
            Shortest::BOTH.iter().filter_map(|&kind| saved(&save_key(level, kind))).collect();
        solutions.dedup();
        if solutions.is_empty() {
            continue;
        }
        text += &format!("; {}\n\n{}\n", index + 1, level.rows().join("\n"));
        if !entry.title.is_empty() {
            text += &format!("Title: {}\n", entry.title);
        }
        for solution in solutions {
            let Score { moves, pushes } = Score::of(&solution);
            text += &format!("\nSolution {moves}/{pushes}\n");
            let letters: Vec<char> = solution.chars().filter(|&c| lurd::is_symbol(c)).collect();
            for line in letters.chunks(EXPORT_COLUMNS) {
                text.extend(line.iter().chain(&['\n']));
            }
        }
        text.push('\n');
    }
    if text.is_empty() {
        let what = chosen.map_or("any level".into(), |index| format!("level {}", index + 1));
        return Err(Error::new(format!("{}: you have not solved {what} yet", collection.name)));
    }
    print(&text)
}
