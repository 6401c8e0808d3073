//! Buttons side by side.

use gamelib::{Align, Canvas, Framework, Point, Rect, TextStyle};

use crate::ui::palette::{GOLD, INK, MIST, PAPER, SLATE};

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
            let (ink, paper) = match Some(index) {
                this if this == selected => (INK, GOLD),
                this if this == self.pointed() => (PAPER, SLATE.lerp(MIST, 0.3)),
                _ => (PAPER, SLATE),
            };
            let button = self.button(index);
            canvas.fill_rounded_rect(button, 6.0, paper);
            let style = TextStyle::new(ink).align(Align::Center);
            canvas.draw_text(button.center() - Point::new(0, 9), label, style);
        }
    }
}
