//! The screen for choosing a level. It has pages of cards, each with a picture of its level.

use gamelib::ui::palette::{DUSK, GOLD, INK, MIST, NIGHT, PAPER, RED};
use gamelib::ui::{draw_heading, draw_keys};
use gamelib::{Align, Canvas, Color, Framework, Image, Input, Key, Point, Rect, TextStyle, Vec2};

use super::collection::{Collection, Entry};
use super::progress;
use super::view::{draw_star, shortened, thumbnail};
use crate::ui::{ButtonLook, draw_backdrop, draw_button, is_compact, room_below};

const CARD: Rect = Rect::new(0, 0, 146, 90);
const GAP: i32 = 8;
/// The area of the picture within a card.
const PICTURE: Rect = Rect::new(42, 5, 100, 80);
/// The height above the cards, and the height below them for the selected level's details.
const HEADER_HEIGHT: i32 = 70;
const DETAILS_HEIGHT: i32 = 50;
/// On a phone, on-screen controls replace these buttons.
const BACK_BUTTON: Rect = Rect::new(22, 20, 72, 30);
const PAGE_BUTTONS: [Rect; 2] = [Rect::new(730, 20, 36, 30), Rect::new(902, 20, 36, 30)];
const CONTROLS: [(Key, &str); 3] =
    [(Key::Escape, "Back"), (Key::PageUp, "Earlier"), (Key::PageDown, "Later")];

/// As many cards as the screen has room for.
#[derive(Clone, Copy, PartialEq)]
struct Page {
    first_card: Rect,
    columns: usize,
    cards: usize,
}

impl Page {
    fn now() -> Self {
        let room = room_below(HEADER_HEIGHT);
        let columns = (room.width + GAP) / (CARD.width + GAP);
        let rows = (room.height - DETAILS_HEIGHT + GAP) / (CARD.height + GAP);
        let left = (room.width - columns * (CARD.width + GAP) + GAP) / 2;
        let first_card = CARD.moved((left, room.y));
        Self { first_card, columns: columns as usize, cards: (columns * rows) as usize }
    }

    fn card(self, slot: usize) -> Rect {
        let (column, row) = ((slot % self.columns) as i32, (slot / self.columns) as i32);
        self.first_card.moved((column * (CARD.width + GAP), row * (CARD.height + GAP)))
    }
}

pub enum Choice {
    Level(usize),
    Back,
}

struct Card {
    /// `None` for a broken level.
    picture: Option<Image>,
    star: Option<Color>,
    /// The line that is shown while the card is selected.
    details: String,
}

impl Card {
    fn new(entry: &Entry) -> Self {
        let level = match &entry.level {
            Ok(level) => level,
            Err(fault) => {
                let details = format!("Broken at line {}: {}", fault.line, fault.cause);
                return Self { picture: None, star: None, details };
            }
        };
        let best = progress::best(level);
        let par = best.and_then(|_| progress::par(entry));
        let star =
            best.map(|best| if par.is_none_or(|par| best.pushes <= par) { GOLD } else { MIST });
        let mut details = match best {
            Some(best) => format!("Your best: {} moves, {} pushes.", best.moves, best.pushes),
            None => "Not solved yet.".into(),
        };
        if let (Some(par), Some(MIST)) = (par, star) {
            details += &format!(" {par} pushes earn a gold star.");
        }
        Self { picture: Some(thumbnail(level, PICTURE)), star, details }
    }
}

pub struct LevelSelect {
    selected: usize,
    page: Page,
    /// The cards on the page of the selected level.
    cards: Vec<Card>,
}

impl LevelSelect {
    pub fn new(collection: &Collection, selected: usize) -> Self {
        let page = Page::now();
        let entries = collection.entries.iter().skip(selected / page.cards * page.cards);
        Self { selected, page, cards: entries.take(page.cards).map(Card::new).collect() }
    }

    fn first_on_page(&self) -> usize {
        self.selected / self.page.cards * self.page.cards
    }

    pub fn read(&mut self, collection: &Collection, input: &Input) -> Option<Choice> {
        if self.page != Page::now() {
            *self = Self::new(collection, self.selected);
        }
        let (mouse, click) = (input.mouse(), input.click());
        let is_clicked =
            |button: Rect| !is_compact() && click.is_some_and(|at| button.contains(at));
        let (row, page) = (self.page.columns as isize, self.page.cards as isize);
        let count = collection.entries.len();
        let jumps = [
            (Key::Left, -1),
            (Key::Right, 1),
            (Key::Up, -row),
            (Key::Down, row),
            (Key::PageUp, -page),
            (Key::PageDown, page),
            (Key::Home, -(count as isize)),
            (Key::End, count as isize),
        ];
        let by_keys: isize =
            jumps.iter().filter(|(key, _)| input.is_key_repeated(*key)).map(|(_, by)| by).sum();
        let [back, forth] = PAGE_BUTTONS.map(|button| isize::from(is_clicked(button)));
        let swiped =
            |ways: [Key; 2]| isize::from(input.swipe().is_some_and(|way| ways.contains(&way)));
        let by_swipe = swiped([Key::Left, Key::Up]) - swiped([Key::Right, Key::Down]);
        let turns = forth - back - mouse.wheel.signum() as isize + by_swipe;
        let turns = if count > self.page.cards { turns } else { 0 };
        let pointer = click.or(mouse.moved.then_some(mouse.position));
        let slot_at = |at| (0..self.cards.len()).find(|&slot| self.page.card(slot).contains(at));
        let pointed = pointer.and_then(slot_at);
        let is_card_clicked = pointed.is_some() && click.is_some();

        let selected = pointed.map_or(self.selected, |slot| self.first_on_page() + slot);
        let selected = selected.saturating_add_signed(by_keys + turns * page).min(count - 1);
        if selected / self.page.cards != self.selected / self.page.cards {
            *self = Self::new(collection, selected);
        }
        self.selected = selected;

        let is_confirmed = [Key::Enter, Key::Space].iter().any(|&key| input.is_key_triggered(key));
        if input.is_key_triggered(Key::Escape) || is_clicked(BACK_BUTTON) {
            return Some(Choice::Back);
        }
        (is_confirmed || is_card_clicked).then_some(Choice::Level(selected))
    }

    pub fn draw_page(&self, canvas: &mut Canvas, collection: &Collection) {
        let (screen, per_page) = (canvas.bounds(), self.page.cards);
        let (middle, centered) = (screen.center().x, TextStyle::new(PAPER).align(Align::Center));
        draw_backdrop(canvas);
        draw_heading(canvas, Point::new(middle, 10), "Levels", 3, GOLD);
        let pages = collection.entries.len().div_ceil(per_page);
        let label = format!("page {}/{pages}", self.selected / per_page + 1);
        if is_compact() {
            let style = centered.color(MIST).align(Align::Right);
            canvas.draw_text((screen.width - 12, 26), &label, style);
        } else {
            draw_buttons(canvas, Some(&*label).filter(|_| pages > 1));
        }
        for (slot, card) in self.cards.iter().enumerate() {
            let canvas = &mut canvas.sub_canvas(self.page.card(slot));
            self.draw_card(canvas, self.first_on_page() + slot, card);
        }

        let card = &self.cards[self.selected % per_page];
        let (width, top) = (screen.width - 44, self.page.card(per_page - 1).bottom() + 12);
        let title = shortened(&collection.entries[self.selected].title, width);
        let color = if card.picture.is_some() { MIST } else { RED };
        canvas.draw_text((middle, top), &title, centered.color(GOLD));
        canvas.draw_text(
            (middle, top + 20),
            &shortened(&card.details, width),
            centered.color(color),
        );
        let keys = [("←↑↓→", "select"), ("Enter", "play"), ("Esc", "back"), ("Tap", "play")];
        let paging = [("PgUp PgDn", "page"), ("Swipe", "page")];
        draw_keys(canvas, &[&keys, &paging[..if pages > 1 { 2 } else { 0 }]].concat());
        Framework::instance().show_controls(&CONTROLS[..if pages > 1 { 3 } else { 1 }]);
    }

    fn draw_card(&self, canvas: &mut Canvas, index: usize, card: &Card) {
        let (area, is_selected) = (canvas.bounds(), index == self.selected);
        canvas.fill_rounded_rect(area, 8.0, if is_selected { GOLD } else { DUSK });
        canvas.fill_rounded_rect(area.inset(2), 6.0, if is_selected { INK } else { NIGHT });
        match &card.picture {
            Some(picture) => {
                let size = picture.bounds();
                canvas.blit(
                    picture,
                    Rect::centered_at(PICTURE.center(), size.width, size.height).top_left(),
                );
            }
            None => {
                let style = TextStyle::new(RED).align(Align::Center);
                canvas.draw_text(PICTURE.center() - Point::new(0, 8), "broken", style);
            }
        }
        let number = (index + 1).to_string();
        let style = TextStyle::new(if is_selected { GOLD } else { PAPER });
        canvas.draw_text((8, 6), &number, style.zoom(if number.len() <= 2 { 2 } else { 1 }));
        if let Some(color) = card.star {
            draw_star(canvas, Vec2::new(22.0, 68.0), 13.0, color);
        }
    }
}

/// If there are several pages, `page` is the label between the two buttons that turn the page.
fn draw_buttons(canvas: &mut Canvas, page: Option<&str>) {
    draw_button(canvas, BACK_BUTTON, "Back", ButtonLook::Quiet);
    let ([back, forth], Some(page)) = (PAGE_BUTTONS, page) else { return };
    draw_button(canvas, back, "<", ButtonLook::Quiet);
    draw_button(canvas, forth, ">", ButtonLook::Quiet);
    let between = ((back.right() + forth.x) / 2, back.y + 6);
    canvas.draw_text(between, page, TextStyle::new(MIST).align(Align::Center));
}
