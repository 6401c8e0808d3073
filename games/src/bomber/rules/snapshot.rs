//! Turns the start of a round into numbers for the save file, and back.

use gamelib::{Random, kit::Difficulty};

use super::contest::{Contest, Mode, WINS_NEEDED};
use super::mole::Mole;
use super::stage::STAGES;

impl Contest {
    /// The first number is the number of people in a battle, or −1 for the campaign.
    pub fn to_numbers(&self) -> Vec<i32> {
        let people = if self.mode == Mode::Campaign { -1 } else { self.people() as i32 };
        let totals = [people, self.round as i32, self.lives, self.score];
        let Mole { bombs, range, boots, has_shield, .. } = self.field.moles[0];
        let power_ups = [bombs, range, boots, has_shield.into()];
        [&totals[..], &power_ups, &self.wins, &[self.bots[0].difficulty as i32]].concat()
    }

    pub fn from_numbers(numbers: &[i32], random: Random) -> Option<Self> {
        let (&[totals, power_ups, wins], &[level]) = numbers.as_chunks::<4>() else { return None };
        let [people, round @ 0..1000, lives @ 1..1000, score] = totals else { return None };
        let [bombs @ 1..=6, range @ 2..=7, boots @ 0..=4, shield] = power_ups else { return None };
        let mode = match people {
            -1 if round < STAGES as i32 => Mode::Campaign,
            0..=4 => Mode::Battle(people as usize, *Difficulty::ALL.get(level as usize)?),
            _ => return None,
        };
        let mut contest = Self::new(mode, round as usize, random);
        let mole = &mut contest.field.moles[0];
        *mole = Mole { bombs, range, boots, has_shield: shield == 1, ..*mole };
        (contest.lives, contest.score) = (lives, score);
        contest.wins = wins.map(|wins| wins.clamp(0, WINS_NEEDED - 1));
        Some(contest)
    }
}
