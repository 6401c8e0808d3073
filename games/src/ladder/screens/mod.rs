//! The three screens: the `form` for names, the `board` with the ladder, and the closing `table`.
//! The other files here are the parts that they are drawn from.

mod art;
mod board;
mod buttons;
mod form;
mod grid;
mod labels;
mod sheet;
mod table;

use gamelib::{Canvas, Rect};

use super::rules::Round;
use crate::ui::palette::INK;
pub use art::Art;
pub use board::Board;
pub use form::Form;
pub use table::Table;

pub const SCREEN: Rect = Rect::new(0, 0, 960, 640);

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

pub fn draw_title_backdrop(canvas: &mut Canvas, art: &Art, round: &Round) {
    grid::Grid::new(round.ladder(), SCREEN).draw(canvas, art, round);
    canvas.fill_rect(SCREEN, INK.with_alpha(110));
}
