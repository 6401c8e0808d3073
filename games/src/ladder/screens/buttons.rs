//! Buttons side by side.

use gamelib::{Canvas, Framework, Rect};

use crate::ui::{ButtonLook, draw_button};

const GAP: i32 = 10;

/// `count` equal buttons that share `area`.
#[derive(Clone, Copy)]
pub struct Buttons {
    pub area: Rect,
    pub count: usize,
}

impl Buttons {
    fn button(self, index: usize) -> Rect {
        let pitch = (self.area.width + GAP) / self.count as i32;
        Rect { width: pitch - GAP, ..self.area }.moved((index as i32 * pitch, 0))
    }

    /// The button under the mouse.
    pub fn pointed(self) -> Option<usize> {
        let mouse = Framework::instance().mouse().position;
        (0..self.count).find(|&index| self.button(index).contains(mouse))
    }

    pub fn draw(self, canvas: &mut Canvas, labels: &[&str], selected: Option<usize>) {
        for (index, label) in labels.iter().enumerate() {
            let look = match Some(index) {
                this if this == selected => ButtonLook::Selected,
                this if this == self.pointed() => ButtonLook::Pointed,
                _ => ButtonLook::Plain,
            };
            draw_button(canvas, self.button(index), label, look);
        }
    }
}
