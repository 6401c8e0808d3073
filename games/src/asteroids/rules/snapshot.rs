//! Turns a game in progress into numbers for the save file, and back.

use std::f32::consts::TAU;
use std::time::Duration;

use gamelib::Point;

use super::{Field, Kind, Mode, Pilot, Size, Tally, classic, modern};

/// A damaged save could ask for any number of ships, and the totals show each ship.
const MOST_LIVES: u32 = 999;

impl Field {
    /// The totals, and then the size, x and y of each rock.
    pub fn to_numbers(&self) -> Option<Vec<i32>> {
        let Tally { score, lives, wave, time } = self.tally;
        let mut numbers = vec![
            self.mode as i32,
            score as i32,
            lives as i32,
            wave as i32,
            time.as_millis() as i32,
        ];
        for (_, actor, &kind) in self.world.actors_with::<Kind>() {
            if let Kind::Rock(size) = kind {
                numbers.extend([size as i32, actor.position.x as i32, actor.position.y as i32]);
            }
        }
        (score > 0 && !self.is_over()).then_some(numbers)
    }

    /// The ship starts again in the middle, and the rocks fly in new directions.
    pub fn from_numbers(numbers: &[i32], seed: u64, pilot: Pilot) -> Option<Self> {
        let (totals, rocks) = numbers.split_first_chunk()?;
        let [mode, score, lives, wave, time] = totals.map(i32::unsigned_abs);
        let mut field = Self::empty(*Mode::ALL.get(mode as usize)?, seed, pilot);
        let (is_modern, time) = (field.mode == Mode::Modern, Duration::from_millis(time.into()));
        field.tally =
            Tally { score: score.into(), lives: lives.min(MOST_LIVES), wave: wave.max(1), time };
        field.world.spawn(if is_modern { modern::ship(pilot) } else { classic::ship(pilot) });
        for &[size, x, y] in rocks.as_chunks().0 {
            let size = *[Size::Large, Size::Medium, Size::Small].get(size as usize)?;
            let (at, random) = (Point::new(x, y).into(), &mut field.random);
            field.world.spawn(match is_modern {
                true => modern::rock(size, at, random.float(0.0..TAU), field.tally.wave, random),
                false => classic::rock(at, random),
            });
        }
        field.report_new_actors();
        Some(field)
    }
}
