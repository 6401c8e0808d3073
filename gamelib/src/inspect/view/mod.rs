//! Draws the inspector. The bars and the caption are below the picture. The details of one pixel
//! and the list of calls are on the right.

mod bars;
mod caption;
mod list;
mod picture;
mod pixel;
mod text;

use super::layout::{COLUMN, InspectorLayout, LINE, MARGIN};
use super::palette::{ACCENT, BACKGROUND, PANEL, RAISED, TEXT};
use super::state::{Inspector, KEYS};
use crate::math::Rect;
use crate::raster::Canvas;

impl Inspector {
    pub fn draw(&mut self, window: &mut Canvas) {
        self.layout = InspectorLayout::new(window.bounds(), self.playhead.capture.has_scene());
        let InspectorLayout { side, bottom, .. } = self.layout;
        window.clear(BACKGROUND);
        picture::draw(self, &mut window.clipped(self.layout.picture.inset(-MARGIN)));
        window.fill_rect(side, PANEL);
        window.fill_rect(Rect { width: bottom.width - 1, ..bottom }, PANEL);
        bars::draw(self, window);
        caption::draw(self, window.sub_canvas(self.layout.caption));
        pixel::draw(self, window.sub_canvas(self.layout.pixel));
        list::draw(self, window);
        if self.shows_help {
            draw_help(window);
        }
    }
}

fn draw_help(window: &mut Canvas) {
    let sheet = Rect::centered_at(window.bounds().center(), 69 * COLUMN, KEYS.len() as i32 * LINE);
    window.fill_rounded_rect(sheet.inset(-LINE), 6.0, RAISED);
    for (row, (keys, effect)) in (0..).zip(KEYS) {
        window.draw_text((sheet.x, sheet.y + row * LINE), keys, ACCENT);
        window.draw_text((sheet.x + 21 * COLUMN, sheet.y + row * LINE), effect, TEXT);
    }
}
