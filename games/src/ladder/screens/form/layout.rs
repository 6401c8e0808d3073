//! The positions of the form's fields. A monitor shows all of them, and a phone shows a few.

use gamelib::ui::FINGER;
use gamelib::{Framework, Point, Rect};

use crate::ladder::rules::MAX_PLAYERS;
use crate::ladder::screens::buttons::Buttons;
use crate::ladder::screens::sheet::{NAME, RESULT};
use crate::ui::is_compact;

/// The horizontal distance between two blocks of rows, in pixels.
const BLOCK_PITCH: i32 = 456;
/// On a phone, the height between the panel and the buttons. It holds a note of two lines.
const NOTE_HEIGHT: i32 = 40;

pub struct Layout {
    pub panel: Rect,
    /// The number of rows in one block.
    pub block_rows: usize,
    first_field: Rect,
    pitch: Point,
    /// The rows that are visible.
    rows: std::ops::Range<usize>,
}

impl Layout {
    /// On a phone, the first visible row is `scrolled`.
    pub fn now(scrolled: usize) -> Self {
        if !is_compact() {
            return Self {
                panel: Rect::new(16, 66, 928, 456),
                block_rows: MAX_PLAYERS / 2,
                first_field: Rect::new(66, 100, 200, 28),
                pitch: Point::new(206, 34),
                rows: 0..MAX_PLAYERS,
            };
        }
        let (width, bottom) = (Framework::instance().bounds().width, Buttons::at_bottom().area.y);
        let panel = Rect::new(4, 38, width - 8, bottom - NOTE_HEIGHT - 38);
        let pitch = Point::new((panel.width - 46) / 2, FINGER + 2);
        let block_rows = (((panel.height - 30) / pitch.y) as usize).min(MAX_PLAYERS);
        let first = scrolled.min(MAX_PLAYERS - block_rows);
        let first_field = Rect::new(panel.x + 42, panel.y + 26, pitch.x - 4, FINGER);
        Self { panel, block_rows, first_field, pitch, rows: first..first + block_rows }
    }

    /// The row and column of each field that shows, and where it is.
    pub fn fields(&self) -> impl Iterator<Item = ((usize, usize), Rect)> {
        self.rows.clone().enumerate().flat_map(move |(place, row)| {
            let (block, down) =
                ((place / self.block_rows) as i32, (place % self.block_rows) as i32);
            let name = self.first_field.moved((block * BLOCK_PITCH, down * self.pitch.y));
            [((row, NAME), name), ((row, RESULT), name.moved((self.pitch.x, 0)))]
        })
    }

    pub fn is_top(&self, field: Rect) -> bool {
        field.y == self.first_field.y
    }
}
