//! The font, the colours and the panel of a dialog.

use super::palette::{GOLD, INK, MIST, PAPER};
use crate::color::Color;
use crate::font::Font;
use crate::texture::Texture;

/// The appearance of a [`Dialog`](super::Dialog). The default is the appearance of our games.
///
/// ```
/// use gamelib::Color;
/// use gamelib::ui::{Dialog, DialogStyle};
/// let style = DialogStyle::default().highlight(Color::RED, Color::WHITE).without_legend();
/// let dialog = Dialog::new("Shop", &[("Sword", 1), ("Shield", 2)]).style(style);
/// ```
#[derive(Clone, Debug)]
pub struct DialogStyle {
    pub(super) font: Font,
    pub(super) heading: Color,
    pub(super) message: Color,
    pub(super) label: Color,
    pub(super) highlight: Color,
    pub(super) highlighted_label: Color,
    pub(super) panel: Option<(Texture, i32)>,
    pub(super) has_legend: bool,
}

impl Default for DialogStyle {
    fn default() -> Self {
        Self {
            font: Font::default(),
            heading: GOLD,
            message: MIST,
            label: PAPER,
            highlight: GOLD,
            highlighted_label: INK,
            panel: None,
            has_legend: true,
        }
    }
}

impl DialogStyle {
    /// Sets the font of the heading, the message and the choices.
    pub fn font(self, font: Font) -> Self {
        Self { font, ..self }
    }

    /// Sets the colours of the heading, the message and the labels of the choices.
    pub fn colors(self, heading: Color, message: Color, label: Color) -> Self {
        Self { heading, message, label, ..self }
    }

    /// Sets the colour behind the selected choice, and the colour of its label.
    pub fn highlight(self, background: Color, label: Color) -> Self {
        Self { highlight: background, highlighted_label: label, ..self }
    }

    /// Draws the panel with [`Canvas::blit_nine_slice`](crate::Canvas::blit_nine_slice).
    pub fn panel(self, picture: impl Into<Texture>, border: i32) -> Self {
        Self { panel: Some((picture.into(), border)), ..self }
    }

    /// Leaves out the bar at the bottom of the screen that explains the dialog's keys.
    pub fn without_legend(self) -> Self {
        Self { has_legend: false, ..self }
    }
}
