//! Turns the start of a round into numbers for the save file, and back.

use gamelib::Random;

use super::contest::{Contest, Mode, WINS_NEEDED};
use super::stage::STAGES;

/// No mole has more of one power-up. The limit is for damaged saves.
const MOST_POWER_UPS: i32 = 12;

impl Contest {
    pub fn to_numbers(&self) -> Vec<i32> {
        let (people, mole) = (
            if self.mode == Mode::Campaign { -1 } else { self.people() as i32 },
            self.field.moles[0],
        );
        let totals = [people, self.round as i32, self.lives as i32, self.score as i32];
        let power_ups = [mole.bombs as i32, mole.range, mole.boots, mole.has_shield.into()];
        [totals, power_ups, self.wins.map(|wins| wins as i32)].concat()
    }

    pub fn from_numbers(numbers: &[i32], random: Random) -> Option<Self> {
        let &[[people @ -1..=4, round @ 0..1000, lives @ 1..1000, score], power_ups, wins] =
            numbers.as_chunks().0
        else {
            return None;
        };
        let mode = usize::try_from(people).map_or(Mode::Campaign, Mode::Battle);
        let round = if mode == Mode::Campaign { round as usize % STAGES } else { round as usize };
        let mut contest = Self::new(mode, round, random);
        (contest.lives, contest.score) = (lives as usize, score.unsigned_abs());
        contest.wins = wins.map(|wins| wins as usize % WINS_NEEDED);
        let (mole, [bombs, range, boots, shield]) =
            (&mut contest.field.moles[0], power_ups.map(|it| it.clamp(0, MOST_POWER_UPS)));
        (mole.bombs, mole.range, mole.boots, mole.has_shield) =
            (bombs as usize, range, boots, shield == 1);
        Some(contest)
    }
}
