//! The text and the buttons on top of the picture.

use gamelib::text::printable;
use gamelib::three_d::Model;
use gamelib::ui::palette::{GOLD, INK, MIST, PAPER};
use gamelib::ui::{KEY_BAR_HEIGHT, draw_keys};
use gamelib::{Align, Canvas, Framework, Input, Key, Point, Rect, TextStyle};

use crate::player::{Player, row_name};
use crate::views::{MIP_COLORS, View};

const MARGIN: i32 = 10;
const ROW_HEIGHT: i32 = 24;
const LIST_WIDTH: i32 = 220;
/// A narrower screen has no room for the buttons. It shows only the current view and animation.
const WIDTH_FOR_BUTTONS: i32 = 720;
const MOST_MESSAGES: usize = 4;
const LONGEST_MESSAGE: usize = 400;
const TEXT: TextStyle = TextStyle::new(PAPER);
const KEYS: [(&str, &str); 9] = [
    ("←→↑↓", "orbit"),
    ("Drag", "orbit"),
    ("W S", "zoom"),
    ("Space", "animation"),
    ("Enter", "view"),
    ("P", "pause"),
    ("R", "reset"),
    ("H", "hide text"),
    ("Drop", "a model"),
];

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    View(View),
    /// A row in the list of animations.
    Row(usize),
}

/// The state that the text describes.
pub struct Status<'a> {
    pub name: &'a str,
    pub model: &'a Model,
    pub view: View,
    pub player: &'a Player,
}

pub struct Hud {
    is_visible: bool,
    /// The errors or the warnings, until the user closes them.
    messages: Vec<String>,
    /// The first row of the list that is visible.
    top_row: usize,
    /// The list scrolls to the playing row whenever that row changes.
    playing_row: usize,
}

impl Hud {
    pub fn new(is_visible: bool) -> Self {
        Self { is_visible, messages: Vec::new(), top_row: 0, playing_row: 0 }
    }

    pub fn show_messages(&mut self, lines: Vec<String>) {
        let short = |line: &String| printable(line).chars().take(LONGEST_MESSAGE).collect();
        self.messages = lines.iter().take(MOST_MESSAGES).map(short).collect();
        if lines.len() > MOST_MESSAGES {
            self.messages.push(format!("There are {} more.", lines.len() - MOST_MESSAGES));
        }
        if !self.is_visible && !lines.is_empty() {
            Framework::instance().announce(self.messages.join("\n"));
        }
    }

    /// Returns the button that the user clicked in this frame. The list has `rows` rows.
    pub fn update(&mut self, input: &Input, playing_row: usize, rows: usize) -> Option<Choice> {
        self.is_visible ^= input.is_letter_triggered('h');
        if input.is_key_triggered(Key::Escape) || input.tap().is_some() {
            self.messages.clear();
        }
        let mouse = input.mouse();
        if self.is_on_list(mouse.position, rows) {
            self.top_row =
                self.top_row.saturating_add_signed((mouse.wheel as isize).saturating_mul(-3));
        }
        let room = rows_that_fit();
        if std::mem::replace(&mut self.playing_row, playing_row) != playing_row {
            self.top_row = self.top_row.clamp(playing_row.saturating_sub(room - 1), playing_row);
        }
        self.top_row = self.top_row.min(rows.saturating_sub(room));
        self.button_at(input.click()?, rows)
    }

    pub fn is_on_list(&self, point: Point, rows: usize) -> bool {
        matches!(self.button_at(point, rows), Some(Choice::Row(_)))
    }

    fn button_at(&self, point: Point, rows: usize) -> Option<Choice> {
        self.buttons(rows).into_iter().find(|(area, _)| area.contains(point)).map(|it| it.1)
    }

    fn buttons(&self, rows: usize) -> Vec<(Rect, Choice)> {
        let (framework, mut buttons) = (Framework::instance(), Vec::new());
        let width = framework.bounds().width;
        if !self.is_visible || framework.is_compact() || width < WIDTH_FOR_BUTTONS {
            return buttons;
        }
        let area = |x, line, width| Rect::new(x, MARGIN + line * ROW_HEIGHT, width, ROW_HEIGHT);
        for (line, view) in (2..).zip(View::ALL) {
            buttons.push((area(MARGIN, line, 96), Choice::View(view)));
        }
        if rows > 1 {
            for (line, row) in (1..).zip((self.top_row..rows).take(rows_that_fit())) {
                buttons
                    .push((area(width - MARGIN - LIST_WIDTH, line, LIST_WIDTH), Choice::Row(row)));
            }
        }
        buttons
    }

    pub fn draw(&self, canvas: &mut Canvas, &Status { name, model, view, player }: &Status) {
        if !self.is_visible {
            return;
        }
        let (screen, count) = (canvas.bounds(), model.animations().len());
        let buttons = self.buttons(count + 1);
        let room = screen.width - 2 * MARGIN - if buttons.is_empty() { 0 } else { LIST_WIDTH };
        let mut facts = format!("{} triangles", model.triangle_count());
        if buttons.is_empty() {
            facts += &format!(", {}, {}", view.name(), printable(row_name(model, player.row)));
        } else if count > 0 {
            let heading = format!("Animations: {count}");
            canvas.draw_text((screen.width - MARGIN - LIST_WIDTH + 8, MARGIN), &heading, PAPER);
        }
        canvas.draw_text((MARGIN, MARGIN), TEXT.fit(&printable(name), room), GOLD);
        canvas.draw_text((MARGIN, MARGIN + 20), TEXT.fit(&facts, room), PAPER);

        for (area, choice) in buttons {
            let (label, is_selected) = match choice {
                Choice::View(it) => (it.name(), it == view),
                Choice::Row(row) => (row_name(model, row), row == player.row),
            };
            let (fill, ink) = if is_selected { (GOLD, INK) } else { (INK.with_alpha(150), PAPER) };
            canvas.fill_rounded_rect(area.inset(1), 4.0, fill);
            let label = printable(label);
            canvas.draw_text((area.x + 8, area.y + 4), TEXT.fit(&label, area.width - 16), ink);
            if choice == Choice::Row(player.row)
                && let Some(animation) = player.animation(model)
            {
                let share = (player.seconds / animation.seconds()).min(1.0);
                let width = (share * (area.width - 16) as f32) as i32;
                canvas.fill_rect(Rect::new(area.x + 8, area.bottom() - 4, width, 2), INK);
            }
        }
        if view == View::Mips {
            draw_mip_legend(canvas);
        }
        self.draw_messages(canvas);
        draw_keys(canvas, &KEYS);
    }

    fn draw_messages(&self, canvas: &mut Canvas) {
        if self.messages.is_empty() {
            return;
        }
        let (screen, text) = (canvas.bounds(), self.messages.join("\n"));
        let style = TEXT.color(GOLD).wrap(screen.width - 4 * MARGIN);
        let height = style.measure(&text).height + ROW_HEIGHT + MARGIN;
        let top = screen.height - KEY_BAR_HEIGHT - MARGIN - height;
        let panel = Rect::new(MARGIN, top, screen.width - 2 * MARGIN, height);
        canvas.fill_rounded_rect(panel, 6.0, INK.with_alpha(230));
        canvas.draw_text((2 * MARGIN, top + MARGIN), &text, style);
        let hint =
            if Framework::instance().is_compact() { "Tap to close" } else { "Esc closes this" };
        let corner = (panel.right() - MARGIN, panel.bottom() - 20);
        canvas.draw_text(corner, hint, TEXT.color(MIST).align(Align::Right));
    }
}

fn rows_that_fit() -> usize {
    let room = Framework::instance().bounds().height - KEY_BAR_HEIGHT - 2 * MARGIN;
    (room / ROW_HEIGHT - 1).max(1) as usize
}

fn draw_mip_legend(canvas: &mut Canvas) {
    let y = canvas.bounds().height - KEY_BAR_HEIGHT - MARGIN - ROW_HEIGHT;
    canvas.draw_text((MARGIN, y - 20), "Mip level (0 is the full picture)", PAPER);
    for (level, color) in (0..).zip(MIP_COLORS) {
        let area = Rect::new(MARGIN + 32 * level, y, 32, ROW_HEIGHT);
        let more = if level as usize == MIP_COLORS.len() - 1 { "+" } else { "" };
        canvas.fill_rect(area, color);
        let style = TEXT.color(INK).align(Align::Center);
        canvas.draw_text((area.center().x, y + 4), &format!("{level}{more}"), style);
    }
}
