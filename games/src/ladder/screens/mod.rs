//! The three screens: the `form` for names, the `board` with the ladder, and the `table` of
//! results. The other files here draw parts of these screens.

mod art;
mod board;
mod buttons;
mod choice;
mod form;
mod grid;
mod labels;
mod sheet;
mod table;

use gamelib::Canvas;
use gamelib::ui::palette::INK;

use super::rules::Round;
pub use art::Art;
pub use board::{Action, Board, CONTROLS};
pub use choice::{Choice, hiding_label};
pub use form::Form;
pub use table::Table;

pub fn draw_title_backdrop(canvas: &mut Canvas, art: &Art, round: &Round) {
    grid::Grid::new(&round.ladder, canvas.bounds()).draw(canvas, art, round);
    canvas.fill_rect(canvas.bounds(), INK.with_alpha(110));
}
