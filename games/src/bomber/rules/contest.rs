//! The state that outlasts one field: a campaign's lives and score, or a battle's wins.

use gamelib::{Random, kit::Difficulty};

use super::bot::Bot;
use super::field::{Event, Field};
use super::mole::{Command, Mole};
use super::stage::{ARENAS, CAMPAIGN, Item::*, STAGES, Stage, Tile};

pub const WINS_NEEDED: i32 = 2;
const STAGE_POINTS: i32 = 1000;
/// The time from a death to the next life, or to the end of the round.
const DEATH_DELAY_TICKS: i32 = 60;
const NEW_LIFE_SAFE_TICKS: i32 = 180;
/// When the walls of an arena begin to fall, and the time between two falling walls.
const ROUND_TICKS: i32 = 60 * 60;
const FALL_TICKS: usize = 14;

/// A battle has four moles. People play this many of them, and the computer plays the others.
#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Campaign,
    Battle(usize, Difficulty),
}

/// Which mole has won the round or cleared the stage, if any is left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Won(usize),
    Lost,
}

#[derive(Clone)]
pub struct Contest {
    pub mode: Mode,
    /// The round or the stage, from 0.
    pub round: usize,
    pub field: Field,
    pub outcome: Option<Outcome>,
    pub wins: [i32; 4],
    pub lives: i32,
    pub score: i32,
    pub(super) bots: [Bot; 4],
    last_death: i32,
    random: Random,
}

impl Contest {
    /// A campaign that starts at a later stage gives one power-up for each skipped stage.
    pub fn new(mode: Mode, round: usize, mut random: Random) -> Self {
        let mut field = lay_out(mode, round, &mut random);
        (0..round).for_each(|stage| field.moles[0].collect([Bomb, Range, Speed][stage % 3]));
        let bot = if let Mode::Battle(_, level) = mode { Bot::new(level) } else { Bot::default() };
        let (bots, (outcome, wins, score, last_death)) = ([bot; 4], Default::default());
        Self { mode, round, field, outcome, wins, lives: 3, score, bots, last_death, random }
    }

    pub fn people(&self) -> usize {
        if let Mode::Battle(people, _) = self.mode { people } else { 1 }
    }

    /// The mole that has won the whole battle, or the whole campaign.
    pub fn winner(&self) -> Option<usize> {
        let Some(Outcome::Won(mole)) = self.outcome else { return None };
        let is_last_stage = self.mode == Mode::Campaign && self.round + 1 == STAGES;
        (is_last_stage || self.wins[mole] == WINS_NEEDED).then_some(mole)
    }

    pub fn is_over(&self) -> bool {
        self.winner().is_some() || self.lives == 0
    }

    /// Whether the people are dead, and computer players still fight for the round.
    pub fn are_only_bots_left(&self) -> bool {
        let bots = self.field.living().take_while(|&(index, _)| index >= self.people());
        self.people() > 0 && bots.count() > 1
    }

    /// The time until the walls begin to fall.
    pub fn ticks_left(&self) -> i32 {
        self.field.falling.first().map_or(0, |(_, due)| due - self.field.now)
    }

    pub fn next_round(mut self) -> Self {
        let mut field = lay_out(self.mode, self.round + 1, &mut self.random);
        if self.mode == Mode::Campaign {
            let Mole { bombs, range, boots, has_shield, .. } = self.field.moles[0];
            field.moles[0] = Mole { bombs, range, boots, has_shield, ..field.moles[0] };
        }
        Self { round: self.round + 1, field, outcome: None, ..self }
    }

    /// The first moles follow `commands`, and the computer plays the other moles.
    pub fn tick(&mut self, mut commands: Vec<Command>) {
        self.field.events.clear();
        if self.outcome.is_some() {
            return;
        }
        for index in commands.len()..self.field.moles.len() {
            commands.push(self.bots[index].command(&self.field, index, &mut self.random));
        }
        self.field.tick(&commands, &mut self.random);
        for (event, _) in &self.field.events {
            match event {
                Event::Defeated { points } => self.score += points,
                Event::Died(..) => self.last_death = self.field.now,
                _ => {}
            }
        }
        if self.field.living().count() < 2 && self.ticks_left() < DEATH_DELAY_TICKS {
            self.field.falling.clear();
        }
        let is_delay_over = self.field.now == self.last_death + DEATH_DELAY_TICKS;
        self.outcome = match self.mode {
            Mode::Campaign => self.judge_stage(is_delay_over),
            Mode::Battle(..) => is_delay_over.then(|| self.judge_round()).flatten(),
        };
    }

    fn judge_stage(&mut self, is_delay_over: bool) -> Option<Outcome> {
        let (stage, mole) = (&self.field.stage, &mut self.field.moles[0]);
        if !mole.is_dead && stage.pests.is_empty() && stage.exit == Some(mole.cell()) {
            (self.score, self.lives) = (self.score + STAGE_POINTS, self.lives + 1);
            return Some(Outcome::Won(0));
        } else if mole.is_dead && is_delay_over {
            self.lives -= 1;
            mole.body = Mole::new(stage.starts[0]).body;
            mole.safe_until = self.field.now + NEW_LIFE_SAFE_TICKS;
            mole.is_dead = self.lives == 0;
        }
        (self.lives == 0).then_some(Outcome::Lost)
    }

    fn judge_round(&mut self) -> Option<Outcome> {
        let Some((first, _)) = self.field.living().next() else { return Some(Outcome::Lost) };
        if self.field.living().count() == 1 {
            self.wins[first] += 1;
            return Some(Outcome::Won(first));
        }
        // If only computer players are left, the walls fall soon, so that people need not wait.
        let wait = if self.are_only_bots_left() { self.ticks_left() - 60 } else { 0 };
        self.field.falling.iter_mut().for_each(|(_, due)| *due -= wait.max(0));
        None
    }
}

fn lay_out(mode: Mode, round: usize, random: &mut Random) -> Field {
    if mode == Mode::Campaign {
        let loot = [Bomb, Bomb, Range, Range, Speed, Shield];
        return Field::new(Stage::read(CAMPAIGN, round, &loot, random));
    }
    let loot = [&[Bomb; 8][..], &[Range; 8], &[Speed; 5], &[Shield]].concat();
    let stage = Stage::read(ARENAS, round, &loot, random);
    let walls = stage.tiles.spiral().filter(|&cell| stage.tiles[cell] != Tile::Hard);
    let falling = walls.zip((ROUND_TICKS..).step_by(FALL_TICKS)).collect();
    Field { falling, ..Field::new(stage) }
}
