//! Turns a game in progress into numbers for the save file, and back.

use gamelib::Point;

use super::{Cell, Engine, Mode, Phase, Shape, Tally};

/// This number stands for "no held shape", and it ends the list of shapes that come next.
const NO_SHAPE: u32 = Shape::ALL.len() as u32;

impl Engine {
    /// The totals, the held shape, the next shapes, and then the x, y and shape of each brick.
    pub fn to_numbers(&self) -> Option<Vec<i32>> {
        let mut engine = self.clone();
        if matches!(engine.phase, Phase::Clearing(_)) {
            engine.next_piece();
        }
        let Tally { score, lines, pieces, clears, streak, last_clear_was_hard } = engine.tally;
        let piece = engine.piece().filter(|_| pieces > 0)?;
        let held = engine.held.map_or(NO_SHAPE, |shape| shape as u32);
        let totals = [
            engine.mode as u32,
            score as u32,
            lines,
            pieces,
            clears,
            streak,
            last_clear_was_hard.into(),
            held,
        ];
        let shapes = [piece.shape].into_iter().chain(engine.queue.shapes).map(|it| it as u32);
        let bricks = engine.well.bricks().flat_map(|(at, shape)| [at.x, at.y, shape as i32]);
        Some(
            totals
                .into_iter()
                .chain(shapes)
                .chain([NO_SHAPE])
                .map(|it| it as i32)
                .chain(bricks)
                .collect(),
        )
    }

    /// The falling piece starts again from the top.
    pub fn from_numbers(numbers: &[i32], seed: u64) -> Option<Self> {
        let (totals, rest) = numbers.split_first_chunk()?;
        let [mode, score, lines, pieces, clears, streak, was_hard, held] =
            totals.map(i32::unsigned_abs);
        let shape_of = |number: u32| Shape::ALL.get(number as usize).copied();
        let mut engine = Self::new(*Mode::ALL.get(mode as usize)?, seed);
        engine.tally = Tally {
            score: score.into(),
            lines,
            pieces,
            clears,
            streak,
            last_clear_was_hard: was_hard == 1,
        };
        engine.held = shape_of(held);
        engine.queue.shapes = rest.iter().map_while(|&number| shape_of(number as u32)).collect();
        for &[x, y, shape] in rest.get(engine.queue.shapes.len() + 1..)?.as_chunks().0 {
            let at = Some(Point::new(x, y)).filter(|&at| engine.well.cell(at) == Cell::Empty)?;
            engine.well.lay(at, shape_of(shape as u32)?);
        }
        engine.next_piece();
        Some(engine)
    }
}
