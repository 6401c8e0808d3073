//! The saved records: each mode's best score, and the time of the fastest classic game.

use std::cmp::Reverse;

use gamelib::Framework;

use super::rules::{Field, Mode};
use crate::ui::{best_score, keep_best_score};

const FASTEST_KEY: &str = "fastest-classic-ms";

/// The records of one mode.
#[derive(Clone, Copy)]
pub struct Records {
    pub score: u64,
    /// Every finished classic game has the same score, so that mode also records the time.
    fastest_ms: Option<u128>,
}

impl Records {
    pub fn load(mode: Mode) -> Self {
        let fastest_ms = Framework::instance().saved(FASTEST_KEY);
        Self { score: best_score(mode.best_key()), fastest_ms }
    }

    /// Saves the records that the current game has beaten so far, and returns whether it beat one.
    pub fn keep(field: &Field) -> bool {
        let is_timed = field.mode == Mode::Classic && field.is_over();
        let time = field.tally.time.as_millis();
        keep_best_score(field.mode.best_key(), field.tally.score)
            | (is_timed
                && Framework::instance().save_best(FASTEST_KEY, time, |&time| Reverse(time)))
    }

    /// Describes the records of both modes, for the title screen.
    pub fn describe() -> String {
        let [modern, classic] = Mode::ALL.map(Self::load);
        let classic = classic.fastest_ms.map_or(classic.score.to_string(), seconds);
        format!("modern {}, classic {classic}", modern.score)
    }

    /// Whether no other game is better. Another window may have saved a record meanwhile.
    pub fn are_held_by(field: &Field) -> bool {
        let Self { score, fastest_ms } = Self::load(field.mode);
        match field.mode {
            Mode::Modern => field.tally.score >= score,
            Mode::Classic => fastest_ms == Some(field.tally.time.as_millis()),
        }
    }
}

pub fn seconds(milliseconds: u128) -> String {
    format!("{}.{} s", milliseconds / 1000, milliseconds % 1000 / 100)
}
