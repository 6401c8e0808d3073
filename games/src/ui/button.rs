//! Draws a labelled button. The game itself handles clicks on it.

use gamelib::ui::palette::{DUSK, GOLD, INK, MIST, PAPER, SLATE};
use gamelib::{Align, Canvas, Point, Rect, TextStyle};

const CORNER_RADIUS: f32 = 6.0;
/// From the top of a label to the middle of its button, in pixels.
const LABEL_RISE: i32 = 9;

#[derive(Clone, Copy)]
pub enum ButtonLook {
    /// A dim button, for the edge of a screen.
    Quiet,
    Plain,
    /// The mouse is over the button.
    Pointed,
    /// Enter would press the button.
    Selected,
}

#[track_caller]
pub fn draw_button(canvas: &mut Canvas, area: Rect, label: &str, look: ButtonLook) {
    let (text, face) = match look {
        ButtonLook::Quiet => (PAPER, DUSK),
        ButtonLook::Plain => (PAPER, SLATE),
        ButtonLook::Pointed => (PAPER, SLATE.lerp(MIST, 0.3)),
        ButtonLook::Selected => (INK, GOLD),
    };
    canvas.fill_rounded_rect(area, CORNER_RADIUS, face);
    let top = area.center() - Point::new(0, LABEL_RISE);
    canvas.draw_text(top, label, TextStyle::new(text).align(Align::Center));
}
