use std::collections::BTreeSet;

use gamelib::Random;

use super::*;
use crate::sokoban::rules::{Level, board, lurd};

const LARGE_LIMITS: Limits = Limits { positions: 100_000, bytes: 1 << 26 };
const FOUR_BOXES: &str = "        | $ $ $  |  # # $ |@       |....#   ";

/// Tries every step from every position, with none of the solver's shortcuts.
fn is_solvable_by_brute_force(start: &Board) -> bool {
    let (mut seen, mut unvisited) = (BTreeSet::new(), vec![start.clone()]);
    while let Some(board) = unvisited.pop() {
        if board.is_solved() {
            return true;
        }
        for direction in Direction::ALL {
            let mut next = board.clone();
            next.step(direction);
            if seen.insert((next.player(), next.boxes().collect::<Vec<_>>())) {
                unvisited.push(next);
            }
        }
    }
    false
}

/// A 5×4 room, with two boxes that are never in its corners.
fn random_board(random: &mut Random) -> Board {
    loop {
        let pieces = ["@$$..##", "@$*.#", "+$$.##", "@$*.###"][random.below(4)];
        let mut symbols: Vec<char> = format!("{pieces:20}").chars().collect();
        random.shuffle(&mut symbols);
        if [0, 4, 15, 19].iter().all(|&corner| symbols[corner] != '$') {
            let rows: Vec<String> = symbols.chunks(5).map(String::from_iter).collect();
            return Board::new(Level::from_rows(&rows).unwrap().into());
        }
    }
}

#[test]
fn verdicts_and_stuck_boxes_agree_with_brute_force() {
    let mut solved = 0;
    for seed in 0..600 {
        let mut board = random_board(&mut Random::new(seed));
        match Solver::new(&board, LARGE_LIMITS).finish() {
            Verdict::Solved(steps) => {
                assert!(board.stuck_boxes().is_empty(), "seed {seed}");
                lurd::play(&mut board, &steps).unwrap();
                assert!(board.is_solved(), "seed {seed}");
                solved += 1;
            }
            Verdict::NoSolution => assert!(!is_solvable_by_brute_force(&board), "seed {seed}"),
            Verdict::GaveUp => panic!("seed {seed}: gave up"),
        }
    }
    assert!((30..570).contains(&solved), "both verdicts must be tried: {solved} solved");
}

#[test]
fn slices_of_any_size_reach_the_same_verdict() {
    let board = board(FOUR_BOXES);
    let whole = Solver::new(&board, LARGE_LIMITS).finish();
    assert!(matches!(whole, Verdict::Solved(_)));
    for slice in [1, 7] {
        let mut solver = Solver::new(&board, LARGE_LIMITS);
        assert_eq!((solver.advance(slice), solver.positions()), (None, slice));
        assert_eq!(
            std::iter::repeat_with(|| solver.advance(slice)).flatten().next().unwrap(),
            whole
        );
    }
}

#[test]
fn reaching_a_limit_is_not_called_no_solution() {
    for limits in [Limits { positions: 5, ..LARGE_LIMITS }, Limits { bytes: 100, ..LARGE_LIMITS }] {
        assert_eq!(Solver::new(&board(FOUR_BOXES), limits).finish(), Verdict::GaveUp);
    }
}

#[test]
fn a_solved_board_needs_no_steps() {
    assert_eq!(Solver::new(&board("#*@#"), LARGE_LIMITS).finish(), Verdict::Solved(vec![]));
}

#[test]
fn a_box_walled_in_on_its_goal_does_not_matter() {
    let verdict = Solver::new(&board("#*#@$.#"), LARGE_LIMITS).finish();
    assert_eq!(verdict, Verdict::Solved(vec![Direction::Right]));
}
