//! The selected row of a dialog, and how far the dialog has scrolled.

use super::layout::DialogLayout;
use crate::input::{Input, Key, Touch, TouchPhase};
use crate::math::Point;

#[derive(Clone, Copy, Default)]
pub(super) struct Selection {
    pub row: usize,
    /// How many pixels of the contents are hidden above the panel.
    pub scrolled: i32,
    /// The y of a dragging finger in the previous frame.
    finger_y: Option<i32>,
}

impl Selection {
    /// Follows the input of this frame, and returns whether `click` was on the selected row.
    pub fn update(&mut self, layout: &DialogLayout, input: &Input, click: Option<Point>) -> bool {
        let (mouse, finger_y) = (input.mouse(), input.touch().map(|touch| touch.position.y));
        let new_finger = input.touch().filter(|touch| touch.phase == TouchPhase::Began);
        if let (Some(before), Some(now), None) = (self.finger_y, finger_y, new_finger) {
            self.scroll_by(before.saturating_sub(now), layout);
        }
        let is_down = |it: Touch| matches!(it.phase, TouchPhase::Began | TouchPhase::Moved);
        self.finger_y = finger_y.filter(|_| input.touch().is_some_and(is_down));
        self.scroll_by(mouse.wheel.saturating_mul(-layout.row(0).height), layout);

        let pointer = click.or(new_finger.map(|touch| touch.start));
        let pointer = pointer.or(mouse.moved.then_some(mouse.position));
        let pointed = pointer.and_then(|at| layout.row_at(at, self.scrolled));
        let [down, up] = [Key::Down, Key::Up].map(|key| i32::from(input.is_key_repeated(key)));
        match pointed {
            Some(row) => self.row = row,
            None if down != up => self.step(down - up, layout),
            None => {}
        }
        pointed.is_some() && click.is_some()
    }

    /// Selects the next or the previous row. A message that is too long scrolls first.
    fn step(&mut self, step: i32, layout: &DialogLayout) {
        let row = layout.row(self.row);
        let is_below_panel = row.bottom() - self.scrolled > layout.visible.bottom();
        if self.row == 0 && if step > 0 { is_below_panel } else { self.scrolled > 0 } {
            return self.scroll_by(step * row.height, layout);
        }
        self.row = (self.row as i32 + step).rem_euclid(layout.rows.max(1) as i32) as usize;
        let row = layout.row(self.row);
        let most = if self.row == 0 { 0 } else { row.y - layout.visible.y };
        self.scrolled = self.scrolled.min(most).max(row.bottom() - layout.visible.bottom());
    }

    fn scroll_by(&mut self, pixels: i32, layout: &DialogLayout) {
        self.scrolled = self.scrolled.saturating_add(pixels).clamp(0, layout.hidden_height);
    }
}
