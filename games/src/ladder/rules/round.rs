//! One ladder with its players, and how far down each player has moved.

use gamelib::Random;

use super::ladder::{Entry, Ladder, Step};
use super::roster::Roster;
use super::weave::fair_ladder;

/// The time for a path that meets no rung. Each rung adds the time of one more cell.
const STRAIGHT_SECONDS: f32 = 1.6;

/// One player's path down the ladder.
pub struct Trace {
    path: Vec<Step>,
    /// The number of cells travelled, including a fraction. It is `None` before the start.
    cells: Option<f32>,
}

impl Trace {
    pub fn has_started(&self) -> bool {
        self.cells.is_some()
    }

    pub fn has_arrived(&self) -> bool {
        self.passed().len() == self.path.len()
    }

    /// The cells that the player has passed.
    pub fn passed(&self) -> &[Step] {
        &self.path[..self.path.len().min(self.cells.unwrap_or(0.0) as usize)]
    }

    /// The cell that the player is in, and how far through it, from 0 to 1.
    pub fn current(&self) -> Option<(Step, f32)> {
        Some((*self.path.get(self.passed().len())?, self.cells?.fract()))
    }
}

/// Something that happened to a player during one update.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoundEvent {
    Crossed(Step),
    Arrived(usize),
}

pub struct Round {
    pub roster: Roster,
    pub ladder: Ladder,
    pub traces: Vec<Trace>,
    /// The pole at whose foot each player arrives, found by following the rungs.
    ends: Vec<usize>,
}

impl Round {
    pub fn new(roster: Roster, random: &mut Random) -> Self {
        Self::on(fair_ladder(roster.names().len(), random), roster)
    }

    /// The ladder has a pole for each player.
    pub fn on(ladder: Ladder, roster: Roster) -> Self {
        let players = 0..ladder.columns();
        let traces = players.clone().map(|p| Trace { path: ladder.path(p), cells: None }).collect();
        let ends = players.map(|player| ladder.end(player)).collect();
        Self { roster, ladder, traces, ends }
    }

    pub fn players(&self) -> usize {
        self.traces.len()
    }

    /// The player who ends at the foot of `pole`.
    pub fn player_ending_at(&self, pole: usize) -> usize {
        self.ends.iter().take_while(|&&end| end != pole).count()
    }

    pub fn result_of(&self, player: usize) -> &str {
        &self.roster.results()[self.ends[player]]
    }

    /// Each name with its result.
    pub fn outcome(&self) -> impl Iterator<Item = (&str, &str)> {
        let names = self.roster.names().iter().enumerate();
        names.map(|(player, name)| (name.as_str(), self.result_of(player)))
    }

    /// How many players have arrived.
    pub fn revealed(&self) -> usize {
        self.traces.iter().filter(|trace| trace.has_arrived()).count()
    }

    pub fn is_over(&self) -> bool {
        self.revealed() == self.players()
    }

    /// Sends a player down, unless the player has already started.
    pub fn start(&mut self, player: usize) {
        self.traces[player].cells.get_or_insert(0.0);
    }

    pub fn advance(&mut self, seconds: f32) -> Vec<RoundEvent> {
        let distance = seconds * self.ladder.rows() as f32 / STRAIGHT_SECONDS;
        let mut events = Vec::new();
        for (player, trace) in self.traces.iter_mut().enumerate() {
            let passed_before = trace.passed().len();
            trace.cells = trace.cells.map(|cells| cells + distance);
            let passed = &trace.passed()[passed_before..];
            let crossings = passed.iter().filter(|step| step.entry == Entry::Side);
            events.extend(crossings.copied().map(RoundEvent::Crossed));
            if trace.has_arrived() && !passed.is_empty() {
                events.push(RoundEvent::Arrived(player));
            }
        }
        events
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ladder::rules::letters;

    #[test]
    fn only_a_player_who_was_sent_down_arrives_and_only_once() {
        let mut round = Round::new(Roster::new(&letters(5), None).unwrap(), &mut Random::new(3));
        round.start(2);
        let mut events: Vec<RoundEvent> =
            (0..300).flat_map(|_| round.advance(1.0 / 60.0)).collect();
        round.start(2);
        events.extend(round.advance(10.0));
        events.retain(|event| matches!(event, RoundEvent::Arrived(_)));
        assert_eq!((events, round.revealed()), (vec![RoundEvent::Arrived(2)], 1));

        let foot = round.traces[2].passed().last().unwrap().column;
        assert_eq!(round.result_of(2), (foot + 1).to_string());
        assert_eq!(round.player_ending_at(foot), 2);
    }
}
