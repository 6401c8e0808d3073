//! Calculates the positions of the inspector's parts in the window.

use std::ops::Range;

use crate::math::{Point, Rect};

pub const MARGIN: i32 = 8;
/// The height and the width of a character.
pub const LINE: i32 = 16;
pub const COLUMN: i32 = 8;
/// The width of the right panel, which must fit the longest equation.
const SIDE_WIDTH: i32 = 41 * COLUMN + 2 * MARGIN;
const FRAME_BAR_HEIGHT: i32 = 24;
const BOTTOM_HEIGHT: i32 = FRAME_BAR_HEIGHT + 7 * LINE + 5 * MARGIN;
/// The height of the list, as a percentage of the right panel.
const LIST_SHARE: i32 = 40;
/// A pixel of a 3D scene has more details. The list shrinks until the rest of the panel is this high.
const HEIGHT_FOR_3D: i32 = 30 * LINE;
const SHORTEST_LIST: i32 = 4 * LINE;

#[derive(Clone, Copy, Default)]
pub struct InspectorLayout {
    pub picture: Rect,
    /// The panel below the picture. It contains the two bars and the caption.
    pub bottom: Rect,
    pub frame_bar: Rect,
    pub step_bar: Rect,
    pub caption: Rect,
    /// The right panel. It contains the details of one pixel, a heading and the list.
    pub side: Rect,
    pub pixel: Rect,
    pub heading: Rect,
    pub list: Rect,
}

impl InspectorLayout {
    pub fn new(window: Rect, has_scene: bool) -> Self {
        let side = Rect::new(window.width - SIDE_WIDTH, 0, SIDE_WIDTH, window.height);
        let bottom = Rect::new(0, window.height - BOTTOM_HEIGHT, side.x, BOTTOM_HEIGHT);
        let below = |above: Rect, gap, height| Rect { y: above.bottom() + gap, height, ..above };
        let frame_bar = Rect { height: FRAME_BAR_HEIGHT, ..bottom.inset(MARGIN) };
        let step_bar = below(frame_bar, MARGIN, MARGIN);
        let room =
            if has_scene { (side.height - HEIGHT_FOR_3D).max(SHORTEST_LIST) } else { i32::MAX };
        let list_height = (side.height * LIST_SHARE / 100).min(room) / LINE * LINE;
        let pixel = Rect { height: side.height - list_height - LINE, ..side }.inset(MARGIN);
        let heading = below(pixel, 0, LINE);
        Self {
            picture: Rect::new(0, 0, side.x, bottom.y).inset(MARGIN),
            bottom,
            frame_bar,
            step_bar,
            caption: below(step_bar, MARGIN, 7 * LINE),
            side,
            pixel,
            heading,
            list: below(heading, 2, list_height),
        }
    }

    /// Returns the rows that the list shows. The list scrolls by whole pages, so that a click does
    /// not move the rows.
    pub fn rows(&self, count: usize, selected: Option<usize>) -> Range<usize> {
        let room = (self.list.height / LINE).max(1) as usize;
        let first = selected.unwrap_or(0) / room * room;
        first..count.min(first + room)
    }

    pub fn row_under(&self, mouse: Point, count: usize, selected: Option<usize>) -> Option<usize> {
        let row = self.list.contains(mouse).then(|| (mouse.y - self.list.y) / LINE)?;
        self.rows(count, selected).nth(row as usize)
    }
}

/// Divides `bar` into `count` slots, and returns the slot at `index`.
pub fn slot(bar: Rect, index: usize, count: usize) -> Rect {
    let x = |index: usize| (index as u64 * bar.width.max(0) as u64 / count.max(1) as u64) as i32;
    Rect { x: bar.x + x(index), width: (x(index + 1) - x(index)).max(1), ..bar }
}

/// Divides `bar` into `count` slots, and returns the index of the slot that is nearest to the
/// mouse.
pub fn slot_under(bar: Rect, mouse: Point, count: usize) -> usize {
    let share = (mouse.x - bar.x) as f32 / bar.width as f32;
    ((share * count as f32) as usize).min(count.saturating_sub(1))
}
