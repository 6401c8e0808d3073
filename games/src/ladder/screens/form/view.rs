//! Draws the form.

use gamelib::ui::palette::{DUSK, GOLD, INK, MIST, NIGHT, PAPER, RED, SLATE};
use gamelib::ui::{draw_heading, draw_keys, draw_panel};
use gamelib::{Align, Canvas, Framework, Point, Rect, TextField, TextStyle};

use super::layout::Layout;
use super::{Focus, Form};
use crate::ladder::screens::art::Art;
use crate::ladder::screens::buttons::Buttons;
use crate::ladder::screens::choice::hiding_label;
use crate::ladder::screens::labels::shortened;
use crate::ladder::screens::sheet::{NAME, RESULT};
use crate::ui::is_compact;

const FIELD_PADDING: i32 = 6;
/// The height in pixels that is free for a note below the fields.
const NOTE_ROOM: i32 = 32;
const BLINK_FRAMES: u64 = 30;

impl Form {
    pub fn draw(&self, canvas: &mut Canvas, art: &Art, hides_results: bool) {
        let (layout, middle) = (Layout::now(self.scrolled), canvas.bounds().center().x);
        let (top, zoom) = if is_compact() { (0, 2) } else { (8, 3) };
        draw_heading(canvas, Point::new(middle, top), "WHO PLAYS?", zoom, GOLD);
        draw_panel(canvas, layout.panel);
        let open_rows = self.sheet.open_rows();
        for ((row, column), area) in layout.fields() {
            if layout.is_top(area) {
                let heading = ["Name", "Result"][column];
                canvas.draw_text((area.x + FIELD_PADDING, area.y - 22), heading, MIST);
            }
            let is_focused = self.focus == Focus::Field(row, column);
            if row >= open_rows && !is_focused {
                canvas.fill_rect(area, DUSK.lerp(NIGHT, 0.35));
                continue;
            }
            if column == NAME {
                art.draw_ball(canvas, Point::new(area.x - 22, area.center().y), row);
            }
            canvas.fill_rect(area, INK);
            canvas.stroke_rect(
                area,
                1 + i32::from(is_focused),
                if is_focused { GOLD } else { SLATE },
            );
            let inside = Rect { y: area.center().y - 9, height: 20, ..area.inset(FIELD_PADDING) };
            self.draw_field(&mut canvas.sub_canvas(inside), row, column);
        }

        let (hint, gap) = match is_compact() {
            true => {
                ("Tap a field to type or paste, and swipe to scroll. Results may be left blank.", 4)
            }
            false => {
                ("Enter on an empty name goes on to the results, which may be left blank.", 14)
            }
        };
        let (note, color) = self.note.as_deref().map_or((hint, MIST), |text| (text, RED));
        let style = TextStyle::new(color).align(Align::Center).wrap(layout.panel.width);
        // A note of more than two lines grows upwards, over the fields.
        let (height, top) = (style.measure(note).height, layout.panel.bottom() + gap);
        let top = top.min(top + NOTE_ROOM - height);
        if height > NOTE_ROOM {
            canvas.fill_rect(Rect { y: top - 4, height: height + 8, ..layout.panel }, INK);
        }
        canvas.draw_text((middle, top), note, style);
        self.draw_buttons(canvas, hides_results);
        match &self.question {
            Some(question) => question.dialog.draw(canvas),
            None => self.show_text_fields(&layout),
        }
    }

    fn show_text_fields(&self, layout: &Layout) {
        let focused =
            layout.fields().filter(|&((row, column), _)| self.focus == Focus::Field(row, column));
        focused
            .chain(layout.fields())
            .for_each(|(_, area)| Framework::instance().show_text_field(area));
    }

    fn draw_buttons(&self, canvas: &mut Canvas, hides_results: bool) {
        let buttons = Buttons::at_bottom();
        let focused = (0..buttons.count).find(|&index| self.focus == Focus::Button(index));
        let clear = match self.undone {
            Some(_) if self.sheet.used().is_empty() => "Undo",
            Some(_) => "Clear/Undo",
            None => "Clear",
        };
        if is_compact() {
            let hide = if hides_results { "Show results" } else { "Hide results" };
            return buttons.draw(canvas, &["Start", hide, "Title", clear], focused);
        }
        let letters = if self.editor.is_hangul() { "Typing: 한글" } else { "Typing: ABC" };
        buttons.draw(canvas, &["Start", hiding_label(hides_results), letters, clear], focused);
        let toggle = (TextField::HANGUL_KEY.name(), "한글/ABC");
        draw_keys(canvas, &[("Enter", "next"), ("←↑↓→", "move"), toggle, ("Esc", "title")]);
    }

    fn draw_field(&self, canvas: &mut Canvas, row: usize, column: usize) {
        let (style, room) = (TextStyle::new(PAPER), canvas.bounds());
        let text = &self.sheet.0[row][column];
        if text.is_empty() && column == RESULT && !self.sheet.0[row][NAME].is_empty() {
            canvas.draw_text((3, 0), &self.sheet.default_result(row), SLATE);
        }
        if self.focus != Focus::Field(row, column) {
            let text = shortened(text, style.wrap(room.width), room.height);
            return canvas.draw_text(Point::ZERO, &text, style);
        }
        // A long text scrolls, so that the cursor stays in sight.
        let cursor = style.measure(&self.editor.before_cursor()).width;
        let canvas = &mut canvas.translated(((room.width - 2 - cursor).min(0), 0));
        canvas.draw_text(Point::ZERO, text, style);
        if let Some(syllable) = self.editor.composing() {
            let width = style.measure(&syllable.to_string()).width;
            canvas.fill_rect(Rect::new(cursor - width, 17, width, 2), GOLD);
        } else if (Framework::instance().frame() / BLINK_FRAMES).is_multiple_of(2) {
            canvas.fill_rect(Rect::new(cursor, 0, 2, 18), GOLD);
        }
    }
}
