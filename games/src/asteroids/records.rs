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

    /// Saves the records that the current game has beaten so far.
    pub fn keep(field: &Field) {
        keep_best_score(field.mode.best_key(), field.tally.score);
        if Self::load(field.mode).is_time_beaten_by(field) {
            let time = field.tally.time.as_millis();
            Framework::instance().save_best(FASTEST_KEY, time, |&time| Reverse(time));
        }
    }

    /// Describes the records of both modes, for the title screen.
    pub fn describe() -> String {
        let [modern, classic] = Mode::ALL.map(Self::load);
        let classic = classic.fastest_ms.map_or(classic.score.to_string(), seconds);
        format!("modern {}, classic {classic}", modern.score)
    }

    pub fn is_beaten_by(self, field: &Field) -> bool {
        field.tally.score > self.score || self.is_time_beaten_by(field)
    }

    fn is_time_beaten_by(self, field: &Field) -> bool {
        let is_faster = self.fastest_ms.is_none_or(|ms| field.tally.time.as_millis() < ms);
        field.mode == Mode::Classic && field.is_over() && is_faster
    }
}

pub fn seconds(milliseconds: u128) -> String {
    format!("{}.{} s", milliseconds / 1000, milliseconds % 1000 / 100)
}
