//! Calculates the positions of the inspector's parts in the window.

use std::ops::Range;

use super::buttons::{BUTTONS, Button, CLOSE};
use crate::math::{Point, Rect};

pub const MARGIN: i32 = 8;
/// The height and the width of a character.
pub const LINE: i32 = 16;
pub const COLUMN: i32 = 8;
/// The width of the right panel, which must fit the longest equation.
const SIDE_WIDTH: i32 = 41 * COLUMN + 2 * MARGIN;
const FRAME_BAR_HEIGHT: i32 = 24;
/// The caption has at least this height. It grows if its text needs more room.
pub const SHORTEST_CAPTION: i32 = 6 * LINE;
/// The height of the list, as a percentage of the right panel.
const LIST_SHARE: i32 = 40;
/// A pixel of a 3D scene has more details. The list shrinks until the rest of the panel is this high.
const HEIGHT_FOR_3D: i32 = 30 * LINE;
const SHORTEST_LIST: i32 = 4 * LINE;

/// A window that is narrower or lower than this gets the *compact* layout, which is for phones.
const SMALLEST_FULL_WINDOW: Point = Point::new(768, 512);
/// In the compact layout, the controls have this width if they are beside the picture, and at most
/// this height if they are below the picture.
const CONTROLS_SIZE: Point = Point::new(400, 400);
/// This is as high as `ui::FINGER`.
const BUTTON_HEIGHT: i32 = 50;

#[derive(Clone, Copy, Default)]
pub struct InspectorLayout {
    /// In the compact layout, the caption, the pixel's details and the list share the same area.
    pub is_compact: bool,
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
    buttons: Rect,
    /// The line that names the most useful keys. It is empty in the compact layout.
    pub hints: Rect,
}

impl InspectorLayout {
    pub fn new(window: Rect, has_scene: bool, caption_height: i32) -> Self {
        if window.width < SMALLEST_FULL_WINDOW.x || window.height < SMALLEST_FULL_WINDOW.y {
            return Self::compact(window);
        }
        let caption_height = caption_height.min(window.height / 2);
        let height = FRAME_BAR_HEIGHT + caption_height + LINE + 5 * MARGIN;
        let side = Rect::new(window.width - SIDE_WIDTH, 0, SIDE_WIDTH, window.height);
        let bottom = Rect::new(0, window.height - height, side.x, height);
        let frame_bar = Rect { height: FRAME_BAR_HEIGHT, ..bottom.inset(MARGIN) };
        let step_bar = below(frame_bar, MARGIN, MARGIN);
        let room =
            if has_scene { (side.height - HEIGHT_FOR_3D).max(SHORTEST_LIST) } else { i32::MAX };
        let list_height = (side.height * LIST_SHARE / 100).min(room) / LINE * LINE;
        let pixel = Rect { height: side.height - list_height - LINE, ..side }.inset(MARGIN);
        let heading = below(pixel, 0, LINE);
        let caption = below(step_bar, MARGIN, caption_height);
        let buttons = below(caption, 0, LINE + MARGIN);
        let buttons = Rect { width: (CLOSE.0.len() as i32 + 2) * COLUMN, ..buttons };
        let x = buttons.right() + MARGIN;
        Self {
            is_compact: false,
            picture: Rect::new(0, 0, side.x, bottom.y).inset(MARGIN),
            bottom,
            frame_bar,
            step_bar,
            caption,
            side,
            pixel,
            heading,
            list: below(heading, 2, list_height),
            buttons,
            hints: Rect::new(x, buttons.y + MARGIN / 2, caption.right() - x, LINE),
        }
    }

    /// Puts the bars, one panel and the buttons in a column, below the picture or beside it.
    fn compact(window: Rect) -> Self {
        let (picture, controls) = if window.width > window.height {
            let x = window.width - CONTROLS_SIZE.x;
            (Rect { width: x, ..window }, Rect { x, width: CONTROLS_SIZE.x, ..window })
        } else {
            let height = CONTROLS_SIZE.y.min(window.height * 3 / 5);
            let y = window.height - height;
            (Rect { height: y, ..window }, Rect { y, height, ..window })
        };
        let height = BUTTONS.len() as i32 * BUTTON_HEIGHT;
        let buttons = Rect { y: controls.bottom() - height, height, ..controls };
        let frame_bar = Rect { height: FRAME_BAR_HEIGHT, ..controls.inset(MARGIN) };
        let step_bar = below(frame_bar, MARGIN, FRAME_BAR_HEIGHT);
        let panel = below(step_bar, MARGIN, (buttons.y - step_bar.bottom() - MARGIN) / LINE * LINE);
        let heading = Rect { height: LINE, ..panel };
        Self {
            is_compact: true,
            picture: picture.inset(MARGIN),
            bottom: controls,
            frame_bar,
            step_bar,
            caption: panel,
            side: controls,
            pixel: panel,
            heading,
            list: below(heading, 2, panel.height - LINE),
            buttons,
            hints: Rect::default(),
        }
    }

    pub fn buttons(&self) -> Vec<(Rect, Button)> {
        if !self.is_compact {
            return vec![(self.buttons, CLOSE)];
        }
        let (mut buttons, mut row_area) =
            (Vec::new(), Rect { height: BUTTON_HEIGHT, ..self.buttons });
        for row in &BUTTONS {
            for (index, &button) in row.iter().enumerate() {
                buttons.push((slot(row_area, index, row.len()), button));
            }
            row_area.y += BUTTON_HEIGHT;
        }
        buttons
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

fn below(above: Rect, gap: i32, height: i32) -> Rect {
    Rect { y: above.bottom() + gap, height, ..above }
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
