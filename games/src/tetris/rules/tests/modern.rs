use super::super::kicks::kicked;
use super::*;

fn modern(shape: Shape, rows: &[&str]) -> Engine {
    game(Mode::Modern, shape, rows)
}

#[test]
fn a_piece_enters_in_the_middle_of_a_ten_by_twenty_well() {
    let mut engine = modern(Shape::T, &[]);
    assert_eq!(picture(&engine, 21)[..2], ["....o.....", "...ooo...."]);
    engine.act(Action::HardDrop);
    assert_eq!(picture(&engine, 2), ["....#.....", "...###...."]);
}

#[test]
fn every_seven_pieces_are_the_seven_shapes_in_a_new_order() {
    let mut shapes = dealt(Mode::Modern, 5, 700);
    assert_ne!(shapes[..7], shapes[7..14]);
    for bag in shapes.chunks_mut(7) {
        bag.sort();
        assert_eq!(bag, Shape::ALL);
    }
}

#[test]
fn the_queue_shows_the_next_five() {
    let preview: Vec<Shape> = Engine::new(Mode::Modern, 9).preview().collect();
    assert_eq!(preview, dealt(Mode::Modern, 9, 6)[1..]);
}

#[test]
fn a_piece_turns_both_ways() {
    let mut engine = modern(Shape::T, &[".o........", "ooo.......", ".........."]);
    engine.act(CLOCKWISE);
    assert_eq!(picture(&engine, 3), [".o........", ".oo.......", ".o........"]);
    play(&mut engine, &[COUNTER_CLOCKWISE; 2]);
    assert_eq!(picture(&engine, 3), [".o........", "oo........", ".o........"]);
}

#[test]
fn a_turn_kicks_off_a_wall_and_off_the_floor() {
    let mut engine = modern(Shape::T, &["o.........", "oo........", "o........."]);
    engine.act(COUNTER_CLOCKWISE);
    assert_eq!(picture(&engine, 3), [".o........", "ooo.......", ".........."]);

    let mut engine = modern(Shape::I, &["...oooo..."]);
    engine.act(CLOCKWISE);
    assert_eq!(picture(&engine, 4), ["......o..."; 4]);
}

#[test]
fn a_turn_that_no_kick_can_fit_does_nothing() {
    let rows = ["####o#####"; 4];
    let mut engine = modern(Shape::I, &rows);
    engine.act(CLOCKWISE);
    assert_eq!(picture(&engine, 4), rows);
}

/// The rotation system has a second, equivalent definition. Every rotation has five offsets, and a
/// kick is the old rotation's offset minus the new one's. Here y grows upwards, as is usual.
#[test]
fn the_kicks_agree_with_the_offset_form_of_the_standard() {
    let three_wide = [
        [(0, 0); 5],
        [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
        [(0, 0); 5],
        [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
    ];
    let four_wide = [
        [(0, 0), (-1, 0), (2, 0), (-1, 0), (2, 0)],
        [(0, 1), (0, 1), (0, 1), (0, -1), (0, 2)],
        [(-1, 1), (1, 1), (-2, 1), (1, 0), (-2, 0)],
        [(-1, 0), (0, 0), (0, 0), (0, 1), (0, -2)],
    ];
    for (shape, offsets) in [(Shape::T, three_wide), (Shape::I, four_wide)] {
        for from in 0..4 {
            for (turn, to) in [(Turn::CounterClockwise, from + 1), (Turn::Clockwise, from + 3)] {
                let kick = |i: usize| Point::from(offsets[from][i]) - offsets[to % 4][i].into();
                let expected = [0, 1, 2, 3, 4].map(|i| kick(i) - kick(0));
                let found = kicked(Piece { shape, rotation: from, corner: Point::ZERO }, turn)
                    .map(|piece| Point::new(piece.corner.x, -piece.corner.y));
                assert_eq!(found, expected, "{shape:?} {turn:?} from {from}");
            }
        }
    }
}

#[test]
fn the_ghost_is_where_a_hard_drop_lands() {
    let mut engine = modern(Shape::O, &["....#....."]);
    let ghost = engine.ghost().unwrap();
    assert_eq!(ghost.corner, Point::new(4, 17));
    engine.act(Action::HardDrop);
    assert_eq!(engine.take_events()[0], Event::Dropped { piece: ghost, rows: 18 });
}

#[test]
fn hold_swaps_once_for_each_landing_and_the_piece_comes_back_unturned() {
    let mut engine = modern(Shape::T, &[]);
    let (fresh, next) = (engine.piece(), engine.preview().next().unwrap());
    play(&mut engine, &[CLOCKWISE, LEFT, Action::Hold, Action::Hold]);
    assert_eq!((engine.held, engine.falling.piece.shape), (Some(Shape::T), next));
    play(&mut engine, &[Action::HardDrop, Action::Hold]);
    assert_eq!(engine.piece(), fresh);
}

#[test]
fn a_soft_drop_is_twenty_times_as_fast_and_scores_a_point_a_row() {
    let mut engine = modern(Shape::T, &[]);
    for _ in 0..500 {
        engine.act(Action::SoftDrop);
        wait(&mut engine, 1);
    }
    assert_eq!((row_of(&engine), engine.tally.score), (9, 10));
    wait(&mut engine, 1000);
    assert_eq!((row_of(&engine), engine.tally.score), (10, 10));
}

#[test]
fn a_piece_rests_for_half_a_second_before_it_lands() {
    let mut engine = modern(Shape::I, &["oooo......"]);
    wait(&mut engine, 499);
    assert_eq!(engine.tally.pieces, 0);
    wait(&mut engine, 1);
    assert_eq!(engine.tally.pieces, 1);
}

#[test]
fn a_move_restarts_the_lock_delay_but_only_fifteen_times() {
    let mut engine = modern(Shape::I, &["oooo......"]);
    for action in [RIGHT, LEFT].repeat(8) {
        wait(&mut engine, 499);
        assert_eq!(engine.tally.pieces, 0);
        engine.act(action);
    }
    wait(&mut engine, 1);
    assert_eq!(engine.tally.pieces, 1);
}

#[test]
fn a_lower_row_gives_the_restarts_back() {
    let mut engine = modern(Shape::O, &["oo........", "oo........", "##........"]);
    for action in [[RIGHT, LEFT].repeat(10), vec![RIGHT; 2]].concat() {
        wait(&mut engine, 10);
        engine.act(action);
    }
    wait(&mut engine, 1000 + 499);
    engine.act(RIGHT);
    wait(&mut engine, 499);
    assert_eq!(picture(&engine, 1), ["##.oo....."]);
}

#[test]
fn turning_for_ever_cannot_keep_a_piece_in_the_air() {
    for shape in Shape::ALL {
        for lines in [0, 50, 200] {
            let mut engine = modern(shape, &[]);
            engine.tally.lines = lines;
            for _ in 0..600 {
                engine.act(CLOCKWISE);
                wait(&mut engine, 100);
            }
            assert!(engine.tally.pieces > 0, "{shape:?} after {lines} lines");
        }
    }
}

#[test]
fn full_rows_stay_for_300_ms_before_the_next_piece() {
    let mut engine = modern(Shape::O, &["####..####"]);
    engine.act(Action::HardDrop);
    wait(&mut engine, 299);
    assert_eq!((engine.piece(), engine.well.full_rows().collect()), (None, vec![19]));
    wait(&mut engine, 1);
    assert_eq!(picture(&engine, 2), ["..........", "....##...."]);
    assert!(engine.piece().is_some());
}

#[test]
fn every_ten_lines_raise_the_level() {
    let mut engine = modern(Shape::O, &[]);
    for lines in (2..=30).step_by(2) {
        set_up(&mut engine, Shape::O, &["####..####"; 2]);
        engine.act(Action::HardDrop);
        assert_eq!(engine.tally.level(), 1 + lines / 10);
        assert_eq!(engine.take_events().contains(&Event::LevelUp), lines % 10 == 0);
    }
}

#[test]
fn higher_levels_fall_faster_up_to_the_twentieth() {
    let seconds = [(1, 1.0), (2, 0.793), (5, 0.3552), (10, 0.06415), (15, 0.00706), (200, 0.00046)];
    for (level, expected) in seconds {
        let tally = Tally { lines: (level - 1) * 10, ..Tally::default() };
        let found = (RuleSet::of(Mode::Modern).fall_interval)(&tally).as_secs_f64();
        assert!((found - expected).abs() < 0.00001, "level {level}: {found}");
    }
}

#[test]
fn the_game_is_over_when_a_new_piece_does_not_fit() {
    assert_eq!(modern(Shape::T, &["....#....."; 20]).phase, Phase::Falling);
    assert_eq!(modern(Shape::T, &["....#....."; 21]).phase, Phase::Over);
}

#[test]
fn the_game_is_over_when_a_piece_lands_wholly_above_the_well() {
    let mut engine = modern(Shape::O, &["######...."; 20]);
    play(&mut engine, &[LEFT, LEFT, LEFT, LEFT, Action::HardDrop]);
    assert_eq!(engine.phase, Phase::Over);
}

#[test]
fn a_snapshot_brings_back_the_well_the_totals_and_the_next_shapes() {
    let mut engine = Engine::new(Mode::Modern, 5);
    for action in [Action::Hold, Action::HardDrop, Action::HardDrop, Action::HardDrop] {
        engine.act(action);
    }
    let restored = Engine::from_numbers(&engine.to_numbers().unwrap(), 6).unwrap();
    assert_eq!((&restored.well, &restored.tally), (&engine.well, &engine.tally));
    assert_eq!((restored.piece(), restored.held), (engine.piece(), engine.held));
    assert!(restored.preview().eq(engine.preview()));
}
