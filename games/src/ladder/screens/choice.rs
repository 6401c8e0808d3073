//! The choices that the screens offer.

/// What a screen asks the game to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Title,
    Form,
    Board,
    Pause,
    Table,
    /// Make a ladder for the players in the form.
    Start,
    NewLadder,
    FlipHiding,
}

pub fn hiding_label(hides_results: bool) -> &'static str {
    if hides_results { "Results: hidden" } else { "Results: shown" }
}
