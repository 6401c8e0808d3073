//! Where the board and its panel are on the screen.

use gamelib::{Framework, Point, Rect};

use super::picture::{SIDE, THUMBNAIL_SIDE};
use crate::ui::room_below;

/// The board's side is a multiple of this number, which every puzzle size divides.
const SIDE_STEP: i32 = 60;
/// On a phone, in pixels: the panel's width beside the board, and its height under it.
const PANEL_SIZE: Point = Point::new(112, 112);
const PHONE_FRAME: i32 = 8;

#[derive(Clone, Copy, PartialEq)]
pub enum Button {
    Numbers,
    Menu,
}

const BUTTONS: [(Button, &str, Rect); 2] = [
    (Button::Numbers, "Numbers", Rect::new(594, 447, 160, 32)),
    (Button::Menu, "Menu", Rect::new(594, 487, 160, 32)),
];

pub struct Layout {
    pub board: Rect,
    pub frame: Rect,
    pub panel: Rect,
    pub thumbnail: Rect,
    /// The top centre of each of three texts: the moves, the time and the best scores.
    pub figures: [Point; 3],
    /// On a phone, on-screen controls replace these buttons.
    pub buttons: &'static [(Button, &'static str, Rect)],
}

impl Layout {
    pub fn now() -> Self {
        if Framework::instance().is_compact() {
            return Self::on_phone(room_below(0).inset(4));
        }
        let board = Rect::new(44, 45, SIDE as i32, SIDE as i32);
        Self {
            board,
            frame: board.inset(-16),
            panel: Rect::new(572, 29, 204, 512),
            thumbnail: Rect::new(594, 51, THUMBNAIL_SIDE as i32, THUMBNAIL_SIDE as i32),
            figures: [232, 296, 368].map(|y| Point::new(674, y)),
            buttons: &BUTTONS,
        }
    }

    fn on_phone(room: Rect) -> Self {
        let is_upright = room.height > room.width;
        let extra = if is_upright {
            Point::new(0, PANEL_SIZE.y + 8)
        } else {
            Point::new(PANEL_SIZE.x + 8, 0)
        };
        let side = (room.width - extra.x).min(room.height - extra.y) - 2 * PHONE_FRAME;
        let side = side / SIDE_STEP * SIDE_STEP + 2 * PHONE_FRAME;
        let all = Rect::centered_at(room.center(), side + extra.x, side + extra.y);
        let frame = Rect { width: side, height: side, ..all };
        let panel = match is_upright {
            true => Rect { y: all.bottom() - PANEL_SIZE.y, height: PANEL_SIZE.y, ..all },
            false => Rect { x: all.right() - PANEL_SIZE.x, width: PANEL_SIZE.x, ..all },
        };
        let thumbnail = Rect { width: PANEL_SIZE.x, height: PANEL_SIZE.y, ..panel }.inset(10);
        // The three texts share the part of the panel that the thumbnail leaves free.
        let along = |third: i32| PANEL_SIZE.x + (side - PANEL_SIZE.x) * (2 * third + 1) / 6;
        let figures = [0, 1, 2].map(|third| match is_upright {
            true => Point::new(panel.x + along(third) - 6, panel.y + 30),
            false => Point::new(panel.center().x, panel.y + along(third) - 30),
        });
        Self { board: frame.inset(PHONE_FRAME), frame, panel, thumbnail, figures, buttons: &[] }
    }

    pub fn button_at(&self, point: Point) -> Option<Button> {
        self.buttons.iter().find(|(.., area)| area.contains(point)).map(|&(button, ..)| button)
    }

    /// The column and row under a point of the screen.
    pub fn cell_at(&self, point: Point, size: usize) -> Option<Point> {
        let (inside, side) = (point - self.board.top_left(), self.board.width / size as i32);
        self.board.contains(point).then(|| Point::new(inside.x / side, inside.y / side))
    }
}
