//! What the dialogs say, and the best scores that they show.

use gamelib::Framework;

use super::rules::{Mode, Tally};
use crate::ui::Dialog;

#[derive(Clone, Copy)]
pub enum Choice {
    Play,
    Restart,
    SwitchMode,
    Title,
    Quit,
}

pub fn title(mode: Mode) -> Dialog<Choice> {
    let bests = Mode::ALL.map(|mode| format!("{} {}", mode.name(), best_score(mode)));
    let choices = [("Play", Choice::Play), ("", Choice::SwitchMode), ("Quit", Choice::Quit)];
    let mut dialog = Dialog::title("TETRIS", &choices)
        .message(format!("Best: {}", bests.join(", ")))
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

pub fn game_over(tally: &Tally, score_to_beat: u64) -> Dialog<Choice> {
    let praise = if tally.score > score_to_beat { "\nA new best!" } else { "" };
    let Tally { score, lines, pieces, .. } = tally;
    Dialog::new("Game over", &[("Play again", Choice::Restart), ("Title", Choice::Title)])
        .message(format!("Score {score}   Lines {lines}   Pieces {pieces}{praise}"))
        .on_escape(Choice::Title)
}

pub fn best_score(mode: Mode) -> u64 {
    Framework::instance().saved(&best_key(mode)).unwrap_or(0)
}

/// Called during play and not at its end, so that closing the window loses nothing.
pub fn keep_best_score(mode: Mode, score: u64) {
    if score > best_score(mode) {
        Framework::instance().save(&best_key(mode), score);
    }
}

fn best_key(mode: Mode) -> String {
    format!("best-{}", mode.name())
}
