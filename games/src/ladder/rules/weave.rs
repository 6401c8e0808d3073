//! Generates a fair ladder. It first draws where each player ends, and then adds matching rungs.
//!
//! Random rungs are not fair. A rung moves a player by only one pole, so players end near their
//! start. With 8 players and 16 rungs, the first player ends on the first pole about one time in
//! three.
//!
//! Here each pole carries the end that its player must reach. A rung swaps two neighbours, so a
//! ladder sorts those ends. Rows are random as long as the remaining rows can still finish the
//! sort.

use gamelib::Random;

use super::ladder::{Cell, Ladder};

/// A sort needs at most one row per player. These extra rows leave room for detours.
const SPARE_ROWS: usize = 8;
/// The chance of a rung that brings two players nearer to their ends, and of any other rung.
const HELPFUL_RUNG_CHANCE: f32 = 0.7;
const DETOUR_RUNG_CHANCE: f32 = 0.3;
/// This many random rows are tried before a row of the plain sort is used.
const ROW_TRIES: usize = 12;
/// This many ladders are made for one outcome, and the one that looks best is kept.
const CANDIDATES: usize = 8;

/// The rungs of one row, each named by the pole on its left.
type Rungs = Vec<usize>;

/// A ladder on which every assignment of ends to players is as likely as any other.
pub fn fair_ladder(players: usize, random: &mut Random) -> Ladder {
    let mut ends: Vec<usize> = (0..players).collect();
    random.shuffle(&mut ends);
    ladder_to(&ends, random)
}

/// A ladder that leads from each pole `start` to `ends[start]`.
fn ladder_to(ends: &[usize], random: &mut Random) -> Ladder {
    let candidates = (0..CANDIDATES).map(|_| weave(ends.to_vec(), random));
    candidates.min_by_key(visual_flaws).expect("CANDIDATES is not 0")
}

fn weave(mut ends: Vec<usize>, random: &mut Random) -> Ladder {
    let rows = ends.len() + SPARE_ROWS;
    let mut ladder = Ladder::new(ends.len(), rows);
    let mut rungs = Rungs::new();
    for row in 0..rows {
        let rows_below = rows - row - 1;
        rungs = (0..ROW_TRIES)
            .map(|_| random_row(&ends, &rungs, random))
            .find(|rungs| shortest_sort(&crossed(&ends, rungs)).len() <= rows_below)
            .unwrap_or_else(|| shortest_sort(&ends).into_iter().next().unwrap_or_default());
        ends = crossed(&ends, &rungs);
        rungs.iter().for_each(|&left| ladder.add_rung(left, row));
    }
    ladder
}

/// Random rungs that do not touch. None is directly under a rung of `above`, which it would undo.
fn random_row(ends: &[usize], above: &Rungs, random: &mut Random) -> Rungs {
    let mut gaps: Vec<usize> = (0..ends.len() - 1).filter(|left| !above.contains(left)).collect();
    random.shuffle(&mut gaps);
    let mut rungs = Rungs::new();
    for left in gaps {
        let helps = ends[left] > ends[left + 1];
        let chance = if helps { HELPFUL_RUNG_CHANCE } else { DETOUR_RUNG_CHANCE };
        if rungs.iter().all(|other| other.abs_diff(left) > 1) && random.chance(chance) {
            rungs.push(left);
        }
    }
    rungs
}

/// The order of `ends` after a row of rungs has swapped them.
fn crossed(ends: &[usize], rungs: &Rungs) -> Vec<usize> {
    let mut ends = ends.to_vec();
    rungs.iter().for_each(|&left| ends.swap(left, left + 1));
    ends
}

/// Odd–even transposition sort: the rows alternate between the even and the odd gaps, and swap the
/// pairs that are out of order. It needs at most one row per player.
fn shortest_sort(ends: &[usize]) -> Vec<Rungs> {
    let [even_first, odd_first] = [0, 1].map(|first_gap| {
        let (mut ends, mut rows) = (ends.to_vec(), Vec::new());
        while !ends.is_sorted() {
            let gaps = ((first_gap + rows.len()) % 2..ends.len() - 1).step_by(2);
            let rungs: Rungs = gaps.filter(|&left| ends[left] > ends[left + 1]).collect();
            ends = crossed(&ends, &rungs);
            rows.push(rungs);
        }
        rows
    });
    std::cmp::min_by_key(even_first, odd_first, Vec::len)
}

/// Counts what makes a ladder look bad. The first number is for poles that no rung joins. The
/// second is for long stretches without a rung, and for rungs right above one another.
fn visual_flaws(ladder: &Ladder) -> (usize, usize) {
    let (mut unjoined, mut unevenness) = (0, 0);
    for left in 0..ladder.columns() - 1 {
        let is_rung = |row| ladder.cell(left, row) == Cell::RungRight;
        let gap: Vec<bool> = (0..ladder.rows()).map(is_rung).collect();
        unjoined += usize::from(!gap.contains(&true));
        unevenness += gap.split(|&rung| rung).map(|bare| bare.len().pow(2)).sum::<usize>();
        unevenness += gap.windows(2).filter(|pair| pair[0] && pair[1]).count() * ladder.rows();
    }
    (unjoined, unevenness)
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::BTreeMap;

    fn ends(ladder: &Ladder) -> Vec<usize> {
        (0..ladder.columns()).map(|start| ladder.end(start)).collect()
    }

    fn chi_squared(counts: &[u32]) -> f64 {
        let expected = f64::from(counts.iter().sum::<u32>()) / counts.len() as f64;
        counts.iter().map(|&count| (f64::from(count) - expected).powi(2) / expected).sum()
    }

    /// For each start, the χ² of how often it reaches each of the eight ends, over 8,000 seeds.
    fn chi_squared_by_start(make: impl Fn(&mut Random) -> Ladder) -> [f64; 8] {
        let mut counts = [[0; 8]; 8];
        for seed in 0..8000 {
            for (start, end) in ends(&make(&mut Random::new(seed))).into_iter().enumerate() {
                counts[start][end] += 1;
            }
        }
        counts.map(|counts| chi_squared(&counts))
    }

    /// With 7 degrees of freedom, a fair draw exceeds 29.9 once in 10,000 times.
    #[test]
    fn every_start_reaches_every_end_equally_often() {
        let values = chi_squared_by_start(|random| fair_ladder(8, random));
        println!("χ² by start: {values:.1?}");
        assert!(values.iter().all(|&chi| chi < 29.9));
    }

    #[test]
    fn scattered_rungs_fail_the_same_test() {
        let values = chi_squared_by_start(|random| {
            let mut ladder = Ladder::new(8, 16);
            (0..16).for_each(|row| ladder.add_rung(random.below(7), row));
            ladder
        });
        assert!(values.iter().all(|&chi| chi > 1000.0), "{values:?}");
    }

    /// With 23 degrees of freedom, a fair draw exceeds 57.1 once in 10,000 times.
    #[test]
    fn all_24_outcomes_of_four_players_are_equally_likely() {
        let mut counts = BTreeMap::new();
        for seed in 0..2400 {
            *counts.entry(ends(&fair_ladder(4, &mut Random::new(seed)))).or_insert(0) += 1;
        }
        let counts: Vec<u32> = counts.into_values().collect();
        assert!(counts.len() == 24 && chi_squared(&counts) < 57.1, "{counts:?}");
    }

    #[test]
    fn the_ladder_leads_where_the_draw_said_and_joins_all_its_poles() {
        let mut random = Random::new(1);
        for players in 2..=24 {
            let straight: Vec<usize> = (0..players).collect();
            let reversed = straight.iter().rev().copied().collect();
            let mut shuffled = straight.clone();
            random.shuffle(&mut shuffled);
            for drawn in [straight, reversed, shuffled] {
                let ladder = ladder_to(&drawn, &mut random);
                assert_eq!(ends(&ladder), drawn);
                assert_eq!(visual_flaws(&ladder).0, 0, "{drawn:?}");
            }
        }
    }
}
