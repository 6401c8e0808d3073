//! Turns a game in progress into numbers for the save file, and back.

use gamelib::{Point, Vec2};

use super::{Ball, Billiards, CUE_BALL, Phase, resting_body};
use crate::circles::rules::table::{Rack, TABLE};

/// Positions are saved in this fraction of a pixel.
const PARTS: f32 = 10_000.0;

impl Billiards {
    /// The totals, and then the number, x and y of each ball. A pocketed ball is at (0, 0).
    ///
    /// A shot is first played to its end, so that a reload does not give a second try.
    pub fn to_numbers(&self) -> Option<Vec<i32>> {
        let mut game = self.clone();
        while game.phase == Phase::Rolling {
            game.tick();
        }
        let mut numbers = vec![game.rack as i32, game.shots as i32, game.scratches as i32];
        let balls = game.balls.iter().zip(&game.world.bodies);
        for (ball, body) in balls.skip(usize::from(game.phase == Phase::Placing)) {
            let at = (body.position * PARTS).round();
            numbers.extend([ball.number as i32, at.x, at.y]);
        }
        numbers.extend(game.pocketed.iter().flat_map(|&number| [number as i32, 0, 0]));
        (game.shots > 0).then_some(numbers)
    }

    pub fn from_numbers(numbers: &[i32]) -> Option<Self> {
        let (totals, balls) = numbers.split_first_chunk()?;
        let [rack, shots, scratches] = totals.map(i32::unsigned_abs);
        let mut game = Self { shots, scratches, ..Self::new(*Rack::ALL.get(rack as usize)?, 0) };
        let mut missing = Vec::from_iter(1..=game.rack.balls());
        (game.balls, game.world.bodies) = (Vec::new(), Vec::new());
        for &[number, x, y] in balls.as_chunks().0 {
            let (number, at) = (number as usize, Vec2::from(Point::new(x, y)) / PARTS);
            if number != CUE_BALL || !game.balls.is_empty() || !TABLE.contains(at.round()) {
                missing.remove(missing.iter().position(|&it| it == number)?);
            }
            if TABLE.contains(at.round()) {
                game.balls.push(Ball { number, roll: Vec2::ZERO });
                game.world.bodies.push(resting_body(at));
            } else {
                game.pocketed.push(number);
            }
        }
        missing.is_empty().then(|| game.finish_shot())?;
        Some(game)
    }
}
