//! Wells are drawn from the floor up: `#` is a brick, `o` the piece in play, `.` nothing.

mod classic;
mod modern;
mod random_play;
mod scoring;

use std::time::Duration;

use gamelib::Point;

use super::falling::Falling;
use super::*;

const LEFT: Action = Action::Shift(Side::Left);
const RIGHT: Action = Action::Shift(Side::Right);
const CLOCKWISE: Action = Action::Turn(Turn::Clockwise);
const COUNTER_CLOCKWISE: Action = Action::Turn(Turn::CounterClockwise);

/// A game whose well is `rows`, and whose piece is a new `shape`.
fn game(mode: Mode, shape: Shape, rows: &[&str]) -> Engine {
    let mut engine = Engine::new(mode, 0);
    set_up(&mut engine, shape, rows);
    engine
}

/// Replaces the well and the piece, and keeps the tally.
fn set_up(engine: &mut Engine, shape: Shape, rows: &[&str]) {
    engine.well = Well::new(engine.rules.width, engine.rules.headroom);
    let mut drawn = Vec::new();
    for (y, row) in (Well::HEIGHT - rows.len() as i32..).zip(rows) {
        assert_eq!(row.len() as i32, engine.well.width);
        for (x, letter) in (0..).zip(row.chars()) {
            match letter {
                '#' => engine.well.lay(Point::new(x, y), Shape::O),
                'o' => drawn.push(Point::new(x, y)),
                _ => {}
            }
        }
    }
    engine.enter(shape);
    if !drawn.is_empty() {
        engine.falling = Falling::new(piece_on(shape, &drawn));
    }
}

/// The least-turned piece that covers `cells`.
fn piece_on(shape: Shape, cells: &[Point]) -> Piece {
    (0..4)
        .flat_map(|rotation| (0..16).map(move |i| (rotation, Point::new(i % 4, i / 4))))
        .map(|(rotation, offset)| Piece { shape, rotation, corner: cells[0] - offset })
        .find(|piece| piece.cells().iter().all(|cell| cells.contains(cell)))
        .expect("the drawing shows that shape")
}

/// The lowest `height` rows.
fn picture(engine: &Engine, height: i32) -> Vec<String> {
    let letter = |at| match engine.well.cell(at) {
        _ if engine.piece().is_some_and(|piece| piece.cells().contains(&at)) => 'o',
        Cell::Empty => '.',
        _ => '#',
    };
    (Well::HEIGHT - height..Well::HEIGHT)
        .map(|y| (0..engine.well.width).map(|x| letter(Point::new(x, y))).collect())
        .collect()
}

fn play(engine: &mut Engine, actions: &[Action]) {
    actions.iter().for_each(|&action| engine.act(action));
}

fn wait(engine: &mut Engine, milliseconds: u32) {
    (0..milliseconds).for_each(|_| engine.advance(Duration::from_millis(1)));
}

fn row_of(engine: &Engine) -> i32 {
    engine.falling.piece.corner.y
}

/// The shapes of a game's first `count` pieces.
fn dealt(mode: Mode, seed: u64, count: usize) -> Vec<Shape> {
    let mut engine = Engine::new(mode, seed);
    let mut deal = || {
        let shape = engine.falling.piece.shape;
        engine.well = Well::new(engine.rules.width, engine.rules.headroom);
        engine.act(Action::HardDrop);
        shape
    };
    (0..count).map(|_| deal()).collect()
}
