use super::*;

fn classic(shape: Shape, rows: &[&str]) -> Engine {
    game(Mode::Classic, shape, rows)
}

#[test]
fn the_well_is_twelve_by_twenty_inside_its_walls() {
    let engine = classic(Shape::T, &[]);
    for (x, y) in (-1..=12).flat_map(|x| (-1..=20).map(move |y| (x, y))) {
        let wall = x == -1 || x == 12 || y == -1 || y == 20;
        let expected = if wall { Cell::Wall } else { Cell::Empty };
        assert_eq!(engine.well.cell(Point::new(x, y)), expected, "at {x}, {y}");
    }
}

#[test]
fn what_is_around_is_the_hardest_thing_that_a_piece_overlaps() {
    let engine = classic(Shape::O, &["#..........."]);
    let overlap = |x, y| {
        engine.well.overlap(Piece { shape: Shape::O, rotation: 0, corner: Point::new(x, y) })
    };
    assert_eq!(overlap(1, 18), Cell::Empty);
    assert_eq!(overlap(0, 18), Cell::Brick(Shape::O));
    assert_eq!(overlap(-1, 18), Cell::Wall);
}

#[test]
fn a_piece_moves_sideways_until_a_wall_or_a_brick_stops_it() {
    let mut engine = classic(Shape::O, &["..oo........", "..oo..#....."]);
    play(&mut engine, &[LEFT; 5]);
    assert_eq!(picture(&engine, 1), ["oo....#....."]);
    play(&mut engine, &[RIGHT; 9]);
    assert_eq!(picture(&engine, 1), ["....oo#....."]);
}

#[test]
fn the_shapes_have_2_1_2_2_4_4_4_rotations_all_open_to_a_new_piece() {
    use Shape::*;
    for (shape, rotations) in [(I, 2), (O, 1), (S, 2), (Z, 2), (J, 4), (L, 4), (T, 4)] {
        let mut engine = classic(shape, &[]);
        let start = picture(&engine, 20);
        let back_at_start = (1..=4).find(|_| {
            engine.act(COUNTER_CLOCKWISE);
            picture(&engine, 20) == start
        });
        assert_eq!(back_at_start, Some(rotations), "{shape:?}");
    }
}

#[test]
fn a_piece_turns_counter_clockwise() {
    let mut engine = classic(Shape::L, &["..o.........", "ooo.........", "............"]);
    engine.act(COUNTER_CLOCKWISE);
    assert_eq!(picture(&engine, 3), ["oo..........", ".o..........", ".o.........."]);
}

#[test]
fn a_blocked_rotation_is_undone() {
    let by_a_wall = ["o...........", "oo..........", "o..........."];
    let by_a_brick = ["....o.......", "...#oo......", "....o......."];
    for rows in [by_a_wall, by_a_brick] {
        let mut engine = classic(Shape::T, &rows);
        engine.act(COUNTER_CLOCKWISE);
        assert_eq!(picture(&engine, 3), rows);
    }
}

#[test]
fn the_one_preview_is_the_next_piece() {
    let mut engine = Engine::new(Mode::Classic, 3);
    for _ in 0..8 {
        let preview: Vec<Shape> = engine.preview().collect();
        engine.act(Action::HardDrop);
        assert_eq!(preview, [engine.falling.piece.shape]);
    }
}

#[test]
fn every_shape_is_as_likely_and_may_come_three_times_running() {
    let shapes = dealt(Mode::Classic, 1, 7000);
    for shape in Shape::ALL {
        let count = shapes.iter().filter(|&&dealt| dealt == shape).count();
        assert!((900..1100).contains(&count), "{count} of {shape:?}");
        assert!(shapes.windows(3).any(|run| run == [shape; 3]));
    }
}

#[test]
fn there_is_no_hold_and_no_ghost() {
    let mut engine = classic(Shape::T, &[]);
    engine.act(Action::Hold);
    assert_eq!((engine.held, engine.ghost()), (None, None));
}

#[test]
fn a_piece_falls_one_row_in_500_ms() {
    let mut engine = classic(Shape::T, &[]);
    wait(&mut engine, 499);
    assert_eq!(row_of(&engine), 0);
    wait(&mut engine, 1);
    assert_eq!(row_of(&engine), 1);
    wait(&mut engine, 5000);
    assert_eq!(row_of(&engine), 11);
}

#[test]
fn a_piece_lands_when_it_fails_to_fall_however_it_was_moved() {
    let mut engine = classic(Shape::I, &["oooo........"]);
    wait(&mut engine, 499);
    engine.act(RIGHT);
    assert_eq!(picture(&engine, 1), [".oooo......."]);
    wait(&mut engine, 1);
    assert_eq!(picture(&engine, 1), [".####......."]);
}

#[test]
fn each_landing_that_clears_takes_10_ms_off_down_to_100() {
    let mut engine = classic(Shape::O, &[]);
    for clears in 1..=45 {
        set_up(&mut engine, Shape::O, &["#####..#####"; 2]);
        engine.act(Action::HardDrop);
        engine.act(Action::HardDrop);
        wait(&mut engine, (500 - 10 * clears).max(100) - 1);
        assert_eq!(row_of(&engine), 0, "after {clears} clears");
        wait(&mut engine, 1);
        assert_eq!(row_of(&engine), 1, "after {clears} clears");
    }
}

#[test]
fn a_hard_drop_lands_the_piece_at_once_for_one_point() {
    let mut engine = classic(Shape::O, &[".....#......"]);
    engine.act(Action::HardDrop);
    assert_eq!(picture(&engine, 3), [".....##.....", ".....##.....", ".....#......"]);
    assert_eq!((engine.tally.score, engine.tally.pieces), (1, 1));
}

#[test]
fn a_landing_that_clears_scores_ten_more_however_many_rows() {
    for rows in 1..=4 {
        let mut engine = classic(Shape::I, &vec!["#####.######"; rows]);
        play(&mut engine, &[COUNTER_CLOCKWISE, Action::HardDrop]);
        assert_eq!((engine.tally.score, engine.tally.lines), (11, rows as u32));
    }
}

#[test]
fn full_rows_vanish_at_once_and_those_above_fall() {
    let rows = ["o.#.........", "o###########", "o#.#########", "o###########"];
    let mut engine = classic(Shape::I, &rows);
    engine.act(Action::HardDrop);
    assert_eq!(picture(&engine, 3), ["............", "#.#.........", "##.#########"]);
}

#[test]
fn the_game_is_over_when_a_new_piece_does_not_fit() {
    assert_eq!(classic(Shape::T, &[".....#......"; 18]).phase, Phase::Falling);
    let mut engine = classic(Shape::T, &[".....#......"; 19]);
    assert_eq!((engine.phase, engine.take_events()), (Phase::Over, vec![Event::Over]));
    engine.act(Action::HardDrop);
    wait(&mut engine, 2000);
    assert_eq!(engine.tally, Tally::default());
}
