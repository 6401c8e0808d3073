//! What the dialogs say, and the records that they show.

use gamelib::Framework;

use super::rules::{Field, Mode};
use crate::ui::Dialog;

const FASTEST_KEY: &str = "fastest-classic-ms";

#[derive(Clone, Copy)]
pub enum Choice {
    Play,
    Restart,
    SwitchMode,
    Title,
    Quit,
}

/// The best that has been done in one mode.
#[derive(Clone, Copy)]
pub struct Records {
    pub score: u64,
    /// Every finished classic game scores the same, so there it is the time that counts.
    fastest_ms: Option<u128>,
}

impl Records {
    pub fn load(mode: Mode) -> Self {
        let framework = Framework::instance();
        Self {
            score: framework.saved(&best_key(mode)).unwrap_or(0),
            fastest_ms: framework.saved(FASTEST_KEY),
        }
    }

    /// Called during play and not at its end, so that closing the window loses nothing.
    pub fn keep(field: &Field) {
        let (records, tally) = (Self::load(field.mode()), field.tally());
        if tally.score > records.score {
            Framework::instance().save(&best_key(field.mode()), tally.score);
        }
        if records.is_outrun_by(field) {
            Framework::instance().save(FASTEST_KEY, tally.time.as_millis());
        }
    }

    fn is_outrun_by(self, field: &Field) -> bool {
        let is_faster = self.fastest_ms.is_none_or(|ms| field.tally().time.as_millis() < ms);
        field.mode() == Mode::Classic && field.is_over() && is_faster
    }
}

fn best_key(mode: Mode) -> String {
    format!("best-{}", mode.name())
}

fn seconds(milliseconds: u128) -> String {
    format!("{}.{} s", milliseconds / 1000, milliseconds % 1000 / 100)
}

pub fn title(mode: Mode) -> Dialog<Choice> {
    let [modern, classic] = Mode::ALL.map(Records::load);
    let classic = classic.fastest_ms.map_or(classic.score.to_string(), seconds);
    let choices = [("Play", Choice::Play), ("", Choice::SwitchMode), ("Quit", Choice::Quit)];
    let mut dialog = Dialog::title("ASTEROIDS", &choices)
        .message(format!("Best: modern {}, classic {classic}", modern.score))
        .on_escape(Choice::Quit);
    show_mode(&mut dialog, mode);
    dialog
}

pub fn show_mode(title: &mut Dialog<Choice>, mode: Mode) {
    title.relabel(1, &format!("Mode: {}", mode.name()));
}

pub fn pause() -> Dialog<Choice> {
    let choices =
        [("Resume", Choice::Play), ("Restart", Choice::Restart), ("Title", Choice::Title)];
    Dialog::new("Paused", &choices).on_escape(Choice::Play)
}

pub fn game_over(field: &Field, to_beat: Records) -> Dialog<Choice> {
    let tally = field.tally();
    let (heading, detail) = match field.mode() {
        Mode::Modern => ("Game over", format!("Wave {}", tally.wave)),
        Mode::Classic => ("All clear", format!("Time {}", seconds(tally.time.as_millis()))),
    };
    let is_best = tally.score > to_beat.score || to_beat.is_outrun_by(field);
    let praise = if is_best { "\nA new best!" } else { "" };
    let choices = [("Play again", Choice::Restart), ("Title", Choice::Title)];
    Dialog::new(heading, &choices)
        .message(format!("Score {}   {detail}{praise}", tally.score))
        .on_escape(Choice::Title)
}
