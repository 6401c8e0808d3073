//! The table at the end, which shows every name and its result in full.

use gamelib::ui::palette::{DUSK, GOLD, MIST, NIGHT, PAPER};
use gamelib::ui::{FINGER, draw_heading, draw_keys, draw_panel};
use gamelib::{Align, Canvas, Framework, Key, Point, Rect, TextStyle};

use super::art::{Art, color_of};
use super::buttons::Buttons;
use super::choice::Choice;
use crate::ladder::rules::Round;
use crate::ui::{ButtonLook, draw_button, is_compact};

const CHOICES: [(&str, Choice); 4] = [
    ("See the ladder", Choice::Board),
    ("New ladder", Choice::NewLadder),
    ("Edit players", Choice::Form),
    ("Title", Choice::Title),
];
const LABELS_ON_PHONE: [&str; 4] = ["Ladder", "New ladder", "Players", "Title"];
/// The widths in a row for the ball, for the arrow, and for the margin after the result.
const BALL_WIDTH: i32 = 44;
const ARROW_WIDTH: i32 = 40;
const MARGIN: i32 = 12;
const SHORTEST_ROW: i32 = 30;
const NARROWEST_ROW: i32 = 280;

/// The layouts to try, as zoom and columns. Later ones hold more text but are harder to read.
const SHAPES: [(i32, usize); 4] = [(2, 1), (2, 2), (1, 1), (1, 2)];

/// The area between the heading and the buttons.
fn room() -> Rect {
    let width = Framework::instance().bounds().width;
    match is_compact() {
        true => Rect::new(16, 70, width - 32, Buttons::at_bottom().area.y - 90),
        false => Rect::new(28, 76, 904, 456),
    }
}

fn next_page_button() -> Rect {
    Rect::new(room().right() - 2 * FINGER, 4, 2 * FINGER, FINGER)
}

/// How the rows are laid out on a page.
#[derive(Clone, Copy)]
struct Layout {
    room: Rect,
    style: TextStyle<'static>,
    row: Rect,
    columns: usize,
    rows_per_column: usize,
}

impl Layout {
    fn new(rows: &[[String; 2]], (zoom, columns): (i32, usize)) -> Self {
        let (room, extras) = (room(), BALL_WIDTH + ARROW_WIDTH + MARGIN);
        let text_room = (room.width / columns as i32 - extras) / 2;
        let style = TextStyle::new(PAPER).zoom(zoom).wrap(text_room);
        let sizes = rows.iter().flatten().map(|text| style.measure(text));
        let width = sizes.clone().map(|size| size.width).fold(text_room / 2, i32::max);
        let height = sizes.map(|size| size.height + 6).fold(SHORTEST_ROW, i32::max);
        let rows_per_column =
            rows.len().div_ceil(columns).min((room.height / height).max(1) as usize);
        Self {
            room,
            style,
            row: Rect::new(0, 0, 2 * width + extras, height),
            columns,
            rows_per_column,
        }
    }

    /// The first layout that fits everything on one page. Letters are large only if no text wraps.
    fn fitting(rows: &[[String; 2]]) -> Self {
        let is_good = |&(zoom, columns): &(i32, usize)| {
            let layout = Self::new(rows, (zoom, columns));
            let is_wide_enough = layout.room.width / columns as i32 >= NARROWEST_ROW;
            is_wide_enough
                && layout.rows_per_page() >= rows.len()
                && (zoom == 1 || layout.row.height < 64)
        };
        Self::new(rows, SHAPES.into_iter().find(is_good).unwrap_or((1, 1)))
    }

    fn rows_per_page(self) -> usize {
        self.columns * self.rows_per_column
    }
}

pub struct Table {
    rows: Vec<[String; 2]>,
    layout: Layout,
    page: usize,
    selected: usize,
}

impl Table {
    pub fn new(round: &Round) -> Self {
        let rows =
            Vec::from_iter(round.outcome().map(|(name, result)| [name.into(), result.into()]));
        Self { layout: Layout::fitting(&rows), rows, page: 0, selected: 0 }
    }

    fn pages(&self) -> usize {
        self.rows.len().div_ceil(self.layout.rows_per_page())
    }

    pub fn update(&mut self) -> Option<Choice> {
        if self.layout.room != room() {
            (self.layout, self.page) = (Layout::fitting(&self.rows), 0);
        }
        let (input, buttons) = (Framework::instance().input(), Buttons::at_bottom());
        let turned = |index: usize, count: usize, back: bool, on: bool| {
            (index + count + usize::from(on) - usize::from(back)) % count
        };
        let (repeats, mouse) = (|key| input.is_key_repeated(key), input.mouse());
        let (click, swipe) = (input.click(), input.swipe());
        let is_on_table =
            click.is_some_and(|at| room().contains(at) || next_page_button().contains(at));
        let on = repeats(Key::Down) || mouse.wheel < 0 || is_on_table || swipe == Some(Key::Up);
        let back = repeats(Key::Up) || mouse.wheel > 0 || swipe == Some(Key::Down);
        self.page = turned(self.page, self.pages(), back, on);
        let by_keys = turned(self.selected, buttons.count, repeats(Key::Left), repeats(Key::Right));
        let pointed = click.or(mouse.moved.then_some(mouse.position)).and_then(|at| buttons.at(at));
        self.selected = pointed.unwrap_or(by_keys);

        let is_confirmed = input.is_key_triggered(Key::Enter) || input.is_key_triggered(Key::Space);
        if is_confirmed || (click.is_some() && pointed.is_some()) {
            return Some(CHOICES[self.selected].1);
        }
        input.is_key_triggered(Key::Escape).then_some(Choice::Board)
    }

    pub fn draw(&self, canvas: &mut Canvas, art: &Art) {
        let Layout { room, row, columns, rows_per_column, .. } = self.layout;
        let (width, height) = (row.width * columns as i32, row.height * rows_per_column as i32);
        let table = Rect::centered_at(room.center(), width, height);
        let mut keys = vec![("←→", "select"), ("Enter", "choose"), ("Esc", "ladder")];
        if self.pages() > 1 {
            let label = format!("Page {}/{} >", self.page + 1, self.pages());
            draw_button(canvas, next_page_button(), &label, ButtonLook::Plain);
            keys.insert(0, ("↑↓", "page"));
        }
        draw_heading(canvas, Point::new(room.center().x, table.y - 68), "RESULTS", 3, GOLD);
        draw_panel(canvas, table.inset(-MARGIN));
        let players = self.page * self.layout.rows_per_page()..self.rows.len();
        for (place, player) in players.take(self.layout.rows_per_page()).enumerate() {
            let (across, down) =
                ((place / rows_per_column) as i32, (place % rows_per_column) as i32);
            let area =
                row.moved(table.top_left() + Point::new(across * row.width, down * row.height));
            canvas.fill_rect(area, if down % 2 == 0 { DUSK.lerp(NIGHT, 0.5) } else { DUSK });
            self.draw_row(&mut canvas.sub_canvas(area), art, player);
        }
        let labels = if is_compact() { LABELS_ON_PHONE } else { CHOICES.map(|(label, _)| label) };
        Buttons::at_bottom().draw(canvas, &labels, Some(self.selected));
        if !is_compact() {
            draw_keys(canvas, &keys);
        }
    }

    fn draw_row(&self, canvas: &mut Canvas, art: &Art, player: usize) {
        let (style, [name, result]) = (self.layout.style, &self.rows[player]);
        let middle = canvas.bounds().center() + Point::new((BALL_WIDTH - MARGIN) / 2, 0);
        art.draw_ball(canvas, Point::new(BALL_WIDTH / 2, middle.y), player);
        for (x, text, style) in [
            (BALL_WIDTH, name.as_str(), style.color(color_of(player).lerp(PAPER, 0.4))),
            (middle.x, "→", style.color(MIST).align(Align::Center)),
            (middle.x + ARROW_WIDTH / 2, result.as_str(), style),
        ] {
            canvas.draw_text((x, middle.y - style.measure(text).height / 2 - 1), text, style);
        }
    }
}
