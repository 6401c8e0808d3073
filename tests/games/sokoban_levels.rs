//! Checks the built-in Sokoban levels. Each stored solution must work, and each level must be
//! harder than the one before. The difficulty is measured without the game's solver.

use std::collections::HashSet;

use gamelib_games::sokoban::collection::Collection;
use gamelib_games::sokoban::rules::{Board, Cell, Level, lurd};
use gamelib_games::sokoban::solver::{Limits, Solver, Verdict};

/// A set of squares, one bit each.
type Squares = u128;

/// A breadth-first search over pushes. Returns the fewest pushes that solve the level, and the
/// number of positions within that many pushes that have no box on a dead square.
fn explore(level: &Level) -> (usize, usize) {
    let set = |cells: &mut dyn Iterator<Item = Cell>| -> Squares {
        cells.map(|cell| level.point(cell)).map(|p| 1 << (p.y * level.width() as i32 + p.x)).sum()
    };
    let floor = set(&mut (0..level.cell_count()).filter(|&cell| level.is_open(cell)));
    let goals = set(&mut level.goals());
    // Each way to step is a rotation of the bits, and its opposite is the rotation back.
    let row = level.width() as u32;
    let ways = [1, row, 128 - 1, 128 - row];
    let grow = |mut area: Squares, step: &dyn Fn(Squares, u32) -> Squares| loop {
        match ways.iter().fold(area, |grown, &way| grown | step(area, way)) {
            grown if grown == area => return area,
            grown => area = grown,
        }
    };
    let live = grow(goals, &|area, way| area.rotate_left(way) & floor & floor.rotate_right(way));
    let position = |boxes: Squares, player: Squares| {
        (boxes, grow(player, &|area, way| area.rotate_left(way) & floor & !boxes))
    };

    let boxes = set(&mut level.boxes().iter().copied());
    let mut frontier = vec![position(boxes, set(&mut [level.player()].into_iter()))];
    let (mut seen, mut pushes) = (HashSet::from([frontier[0]]), 0);
    while frontier.iter().all(|&(boxes, _)| boxes != goals) {
        assert!(!frontier.is_empty(), "no solution");
        for (boxes, reach) in std::mem::take(&mut frontier) {
            for way in ways {
                let mut movable =
                    boxes & reach.rotate_left(way) & (live & !boxes).rotate_right(way);
                while movable != 0 {
                    let from: Squares = 1 << movable.trailing_zeros();
                    movable ^= from;
                    let next = position(boxes ^ from ^ from.rotate_left(way), from);
                    frontier.extend(seen.insert(next).then_some(next));
                }
            }
        }
        pushes += 1;
    }
    (pushes, seen.len())
}

#[test]
fn thirty_titled_levels_are_solved_in_the_fewest_pushes_and_rise_in_difficulty() {
    let entries = Collection::built_in().entries;
    let titles: HashSet<_> = entries.iter().map(|e| &e.title).filter(|t| !t.is_empty()).collect();
    assert_eq!((entries.len(), titles.len()), (30, 30));

    let mut previous = 0.0;
    for entry in &entries {
        let mut board = Board::new(entry.level.clone().unwrap());
        lurd::play(&mut board, &lurd::parse(entry.solution.as_ref().unwrap()).unwrap()).unwrap();
        assert!(board.is_solved(), "{}", entry.title);

        let (pushes, positions) = explore(board.level());
        assert_eq!(board.pushes(), pushes, "{}", entry.title);
        let difficulty = pushes as f64 * (positions as f64).log2();
        assert!(difficulty > previous, "{}: {difficulty:.1} after {previous:.1}", entry.title);
        previous = difficulty;
    }
}

/// The limit is on positions, because a limit on time would depend on the machine.
#[test]
#[ignore = "needs GAMELIB_TESTDATA"]
fn the_solver_solves_at_least_145_of_microban_in_a_million_positions_each() {
    let bytes = std::fs::read(crate::support::testdata("sokoban/Microban.txt")).unwrap();
    let mut solved = 0;
    for entry in Collection::parse("Microban.txt", &bytes).unwrap().entries {
        let mut board = Board::new(entry.level.unwrap());
        match Solver::new(&board, Limits { positions: 1_000_000, bytes: 128 << 20 }).finish() {
            Verdict::Solved(steps) => {
                lurd::play(&mut board, &steps).unwrap();
                assert!(board.is_solved(), "{}", entry.title);
                solved += 1;
            }
            verdict => assert_eq!(verdict, Verdict::GaveUp, "{}", entry.title),
        }
    }
    assert!(solved >= 145, "{solved} solved");
}
