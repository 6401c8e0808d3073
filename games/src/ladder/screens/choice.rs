//! The choices that the screens and the menus offer.

/// What a screen or a menu asks the game to do.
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
    RevealAll,
    FlipHiding,
    Quit,
}

pub fn hiding_label(hides_results: bool) -> &'static str {
    if hides_results { "Results: hidden" } else { "Results: shown" }
}
