//! Saves the latest round, so that a reload loses no result and gives nobody a second try.

use gamelib::Framework;

use super::rules::{Cell, Ladder, Roster, Round};

/// The saved value has four lines. The first two are the names and the results, joined by tabs. The
/// third has a digit for each cell, which is 1 where a rung begins. The fourth has a digit for each
/// player, which is 1 if the player has started.
const KEY: &str = "unfinished";
/// A limit against damaged saves. A real ladder has far fewer rows.
const MOST_ROWS: usize = 200;
/// This is long enough for any player to reach the bottom.
const SECONDS_TO_ARRIVE: f32 = 1000.0;

pub fn load() -> Option<Round> {
    let saved: String = Framework::instance().saved(KEY)?;
    let [names, results, rungs, started] = Vec::from_iter(saved.lines())[..] else { return None };
    let [names, results] =
        [names, results].map(|it| Vec::from_iter(it.split('\t').map(String::from)));
    let roster = Roster::new(&names, Some(&results)).ok()?;
    let rows = Some(rungs.len() / names.len()).filter(|rows| (1..=MOST_ROWS).contains(rows))?;
    let mut ladder = Ladder::new(names.len(), rows);
    for cell in indices_of_ones(rungs).filter(|cell| cell / names.len() < rows) {
        ladder.add_rung(cell % names.len(), cell / names.len());
    }
    let mut round = Round::on(ladder, roster);
    indices_of_ones(started)
        .filter(|&player| player < names.len())
        .for_each(|player| round.start(player));
    round.advance(SECONDS_TO_ARRIVE);
    Some(round)
}

pub fn keep(round: &Round) {
    let (ladder, roster) = (&round.ladder, &round.roster);
    let begins_rung =
        |cell| ladder.cell(cell % ladder.columns(), cell / ladder.columns()) == Cell::RungRight;
    let rungs = digits((0..ladder.columns() * ladder.rows()).map(begins_rung));
    let started = digits(round.traces.iter().map(|trace| trace.has_started()));
    let lines = [roster.names().join("\t"), roster.results().join("\t"), rungs, started];
    Framework::instance().save(KEY, lines.join("\n"));
}

fn digits(flags: impl Iterator<Item = bool>) -> String {
    flags.map(|flag| if flag { '1' } else { '0' }).collect()
}

fn indices_of_ones(digits: &str) -> impl Iterator<Item = usize> {
    digits.match_indices('1').map(|(index, _)| index)
}
