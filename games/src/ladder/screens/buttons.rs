//! A row of buttons of equal size.

use gamelib::ui::FINGER;
use gamelib::{Canvas, Framework, Point, Rect};

use crate::ui::{ButtonLook, draw_button, is_compact};

const GAP: i32 = 10;

/// `count` equal buttons that share `area`.
#[derive(Clone, Copy)]
pub struct Buttons {
    pub area: Rect,
    pub count: usize,
}

impl Buttons {
    /// Four buttons along the bottom of the screen.
    pub fn at_bottom() -> Self {
        let screen = Framework::instance().bounds().inset(4);
        let on_phone = Rect { y: screen.bottom() - FINGER, height: FINGER, ..screen };
        Self { area: if is_compact() { on_phone } else { Rect::new(130, 562, 700, 36) }, count: 4 }
    }

    fn button(self, index: usize) -> Rect {
        let pitch = (self.area.width + GAP) / self.count as i32;
        Rect { width: pitch - GAP, ..self.area }.moved((index as i32 * pitch, 0))
    }

    pub fn at(self, point: Point) -> Option<usize> {
        (0..self.count).find(|&index| self.button(index).contains(point))
    }

    pub fn draw(self, canvas: &mut Canvas, labels: &[&str], selected: Option<usize>) {
        let input = Framework::instance().input();
        let pointed = self.at(input.touch().map_or(input.mouse().position, |touch| touch.start));
        for (index, label) in labels.iter().enumerate() {
            let look = match Some(index) {
                this if this == selected => ButtonLook::Selected,
                this if this == pointed => ButtonLook::Pointed,
                _ => ButtonLook::Plain,
            };
            draw_button(canvas, self.button(index), label, look);
        }
    }
}
