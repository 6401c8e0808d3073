//! Draws the inspector. The bars and the caption are below the picture. The details of one pixel
//! and the list of calls are on the right. A small window shows only one of those three panels.

mod bars;
mod buttons;
mod caption;
mod list;
mod picture;
mod pixel;
mod text;

use super::buttons::Panel;
use super::layout::{COLUMN, InspectorLayout, LINE, MARGIN};
use super::palette::{ACCENT, BACKGROUND, PANEL, RAISED, TEXT};
use super::state::{Inspector, KEYS};
use crate::math::Rect;
use crate::raster::Canvas;

impl Inspector {
    pub fn draw(&mut self, window: &mut Canvas) {
        let (bounds, has_scene) = (window.bounds(), self.playhead.capture.has_scene());
        self.layout = InspectorLayout::new(bounds, has_scene, self.caption_height);
        let caption = caption::paragraphs(self);
        // A bar must not move while the user drags it.
        if self.drag.is_none() && !self.layout.is_compact {
            let needed = text::height(&caption, self.layout.caption.width);
            self.caption_height = self.caption_height.max(needed);
            self.layout = InspectorLayout::new(bounds, has_scene, self.caption_height);
        }
        let InspectorLayout { side, bottom, .. } = self.layout;
        window.clear(BACKGROUND);
        picture::draw(self, &mut window.clipped(self.layout.picture.inset(-MARGIN)));
        window.fill_rect(side, PANEL);
        window.fill_rect(Rect { width: bottom.width - 1, ..bottom }, PANEL);
        bars::draw(self, window);
        buttons::draw(self, window);
        if self.shows(Panel::Call) {
            caption::draw(&caption, &self.layout, window);
        }
        if self.shows(Panel::Pixel) {
            pixel::draw(self, window.sub_canvas(self.layout.pixel));
        }
        if self.shows(Panel::List) {
            list::draw(self, window);
        }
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
