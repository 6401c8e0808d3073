//! Draws the buttons.

use crate::font::{Align, TextStyle};
use crate::inspect::buttons::Command;
use crate::inspect::palette::{ACCENT, BACKGROUND, FAINT, RAISED, TEXT};
use crate::inspect::state::Inspector;
use crate::math::Point;
use crate::raster::Canvas;

pub fn draw(inspector: &Inspector, window: &mut Canvas) {
    for (area, (label, command)) in inspector.layout.buttons() {
        let (fill, ink) = match () {
            _ if command == Command::Show(inspector.panel) => (ACCENT, BACKGROUND),
            _ if inspector.held_button() == Some(command) => (FAINT, BACKGROUND),
            _ => (RAISED, TEXT),
        };
        window.fill_rounded_rect(area.inset(2), 4.0, fill);
        let style = TextStyle::new(ink).align(Align::Center);
        let top = area.center() - Point::new(0, style.measure(label).height / 2);
        window.draw_text(top, label, style);
    }
}
