//! The points of the modern rules.

use super::*;

const SINGLE: [&str; 2] = ["#.........", "oooo######"];
const TETRIS: [&str; 5] = [".........#", "o#########", "o#########", "o#########", "o#########"];
const NOTHING: [&str; 1] = ["oooo......"];

/// Lands the drawn piece after `actions`, and tells what that achieved.
fn land(engine: &mut Engine, shape: Shape, rows: &[&str], actions: &[Action]) -> Clear {
    set_up(engine, shape, rows);
    play(engine, actions);
    engine.act(Action::HardDrop);
    let clear = engine.take_events().into_iter().find_map(|event| match event {
        Event::Landed { clear, .. } => Some(clear),
        _ => None,
    });
    clear.unwrap()
}

fn first_landing(shape: Shape, rows: &[&str], actions: &[Action]) -> Clear {
    land(&mut Engine::new(Mode::Modern, 0), shape, rows, actions)
}

/// The points for each of a run of I pieces.
fn points(wells: &[&[&str]]) -> Vec<u64> {
    let mut engine = Engine::new(Mode::Modern, 0);
    wells.iter().map(|rows| land(&mut engine, Shape::I, rows, &[]).points).collect()
}

#[test]
fn one_to_four_rows_score_100_300_500_800_times_the_level() {
    for (full, points) in [(1, 100), (2, 300), (3, 500), (4, 800)] {
        let rows = [vec![TETRIS[0]], vec!["o........."; 4 - full], vec!["o#########"; full]];
        let mut engine = Engine::new(Mode::Modern, 0);
        engine.tally.lines = 29;
        land(&mut engine, Shape::I, &rows.concat(), &[]);
        assert_eq!(engine.tally.score, points * 3);
    }
}

#[test]
fn a_hard_drop_scores_two_points_a_row() {
    let mut engine = game(Mode::Modern, Shape::I, &["oooo......", "..........", ".........."]);
    engine.act(Action::HardDrop);
    assert_eq!(engine.tally.score, 4);
}

#[test]
fn each_clear_in_an_unbroken_run_scores_50_more() {
    assert_eq!(points(&[&SINGLE, &SINGLE, &SINGLE, &NOTHING, &SINGLE]), [100, 150, 200, 0, 100]);
}

#[test]
fn a_hard_clear_after_a_hard_clear_scores_half_as_much_again() {
    assert_eq!(points(&[&TETRIS, &NOTHING, &TETRIS]), [800, 0, 1200]);
    assert_eq!(points(&[&TETRIS, &NOTHING, &SINGLE, &NOTHING, &TETRIS]), [800, 0, 100, 0, 800]);
}

#[test]
fn emptying_the_well_earns_a_bonus() {
    assert_eq!(points(&[&SINGLE[1..]]), [100 + 800]);
    assert_eq!(points(&[&TETRIS[1..]]), [800 + 2000]);
}

#[test]
fn a_t_turned_under_an_overhang_is_a_spin() {
    let clear = first_landing(Shape::T, &["###o......", "##.oo#####", "###o######"], &[CLOCKWISE]);
    assert_eq!((clear.spin, clear.rows, clear.points), (Some(Spin::Full), 2, 1200));
}

#[test]
fn a_t_that_was_not_turned_last_is_no_spin() {
    let clear = first_landing(Shape::T, &["###.......", "##ooo#####", "###o######"], &[]);
    assert_eq!((clear.spin, clear.points), (None, 300));
}

#[test]
fn a_t_with_an_open_corner_beside_its_point_is_a_mini_spin() {
    let clear = first_landing(Shape::T, &[".o........", "ooo.......", ".#########"], &[CLOCKWISE]);
    assert_eq!((clear.spin, clear.rows, clear.points), (Some(Spin::Mini), 1, 200));
}

#[test]
fn the_last_kick_reaches_a_three_row_slot() {
    let rows = ["##o.......", "#ooo......", "#.########", "#..#######", "#.########"];
    let clear = first_landing(Shape::T, &rows, &[CLOCKWISE]);
    assert_eq!((clear.spin, clear.rows, clear.points), (Some(Spin::Full), 3, 1600));
}
