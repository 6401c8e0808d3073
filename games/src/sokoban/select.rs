//! The level select: pages of cards, each with a picture of its level.

use gamelib::{Align, Canvas, Color, Image, Input, Key, Point, Rect, TextStyle, Vec2};

use super::collection::{Collection, Entry};
use super::progress;
use super::view::{SCREEN, draw_star, shortened, thumbnail};
use crate::ui::palette::{DUSK, GOLD, INK, MIST, NIGHT, PAPER, RED};
use crate::ui::{ButtonLook, draw_backdrop, draw_button, draw_heading, draw_keys};

const COLUMNS: usize = 6;
const PAGE: usize = 5 * COLUMNS;
const FIRST_CARD: Rect = Rect::new(22, 70, 146, 90);
const GAP: i32 = 8;
/// Within a card.
const PICTURE: Rect = Rect::new(42, 5, 100, 80);
const BACK_BUTTON: Rect = Rect::new(22, 20, 72, 30);
const PAGE_BUTTONS: [Rect; 2] = [Rect::new(730, 20, 36, 30), Rect::new(902, 20, 36, 30)];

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
    /// Those of the selected level's page.
    cards: Vec<Card>,
}

impl LevelSelect {
    pub fn new(collection: &Collection, selected: usize) -> Self {
        let page = collection.entries.iter().skip(selected / PAGE * PAGE).take(PAGE);
        Self { selected, cards: page.map(Card::new).collect() }
    }

    fn first_on_page(&self) -> usize {
        self.selected / PAGE * PAGE
    }

    pub fn update(&mut self, collection: &Collection, input: &Input) -> Option<Choice> {
        let mouse = input.mouse();
        let is_clicked =
            |area: Rect| input.is_key_triggered(Key::MouseLeft) && area.contains(mouse.position);
        let (row, page, count) = (COLUMNS as isize, PAGE as isize, collection.entries.len());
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
        let turns = if count > PAGE { forth - back - mouse.wheel.signum() as isize } else { 0 };
        let pointed = (0..self.cards.len()).find(|&slot| card_area(slot).contains(mouse.position));
        let is_card_clicked = pointed.is_some() && input.is_key_triggered(Key::MouseLeft);

        let selected = match pointed.filter(|_| mouse.moved || is_card_clicked) {
            Some(slot) => self.first_on_page() + slot,
            None => self.selected,
        };
        let selected = selected.saturating_add_signed(by_keys + turns * page).min(count - 1);
        if selected / PAGE != self.selected / PAGE {
            *self = Self::new(collection, selected);
        }
        self.selected = selected;

        let is_confirmed = [Key::Enter, Key::Space].iter().any(|&key| input.is_key_triggered(key));
        if input.is_key_triggered(Key::Escape) || is_clicked(BACK_BUTTON) {
            return Some(Choice::Back);
        }
        (is_confirmed || is_card_clicked).then_some(Choice::Level(selected))
    }

    pub fn draw(&self, canvas: &mut Canvas, collection: &Collection) {
        let (middle, centered) = (SCREEN.center().x, TextStyle::new(PAPER).align(Align::Center));
        draw_backdrop(canvas);
        draw_heading(canvas, Point::new(middle, 10), "Levels", 3, GOLD);
        draw_button(canvas, BACK_BUTTON, "Back", ButtonLook::Quiet);
        let pages = collection.entries.len().div_ceil(PAGE);
        if pages > 1 {
            let [back, forth] = PAGE_BUTTONS;
            draw_button(canvas, back, "<", ButtonLook::Quiet);
            draw_button(canvas, forth, ">", ButtonLook::Quiet);
            let label = format!("page {}/{pages}", self.selected / PAGE + 1);
            canvas.draw_text(
                ((back.right() + forth.x) / 2, back.y + 6),
                &label,
                centered.color(MIST),
            );
        }
        for (slot, card) in self.cards.iter().enumerate() {
            self.draw_card(
                &mut canvas.sub_canvas(card_area(slot)),
                self.first_on_page() + slot,
                card,
            );
        }

        let card = &self.cards[self.selected % PAGE];
        let (width, top) = (SCREEN.width - 2 * FIRST_CARD.x, card_area(PAGE - 1).bottom() + 12);
        let title = shortened(&collection.entries[self.selected].title, width);
        let color = if card.picture.is_some() { MIST } else { RED };
        canvas.draw_text((middle, top), &title, centered.color(GOLD));
        canvas.draw_text(
            (middle, top + 20),
            &shortened(&card.details, width),
            centered.color(color),
        );
        let keys = [("←↑↓→", "select"), ("Enter", "play"), ("Esc", "back"), ("PgUp PgDn", "page")];
        draw_keys(canvas, &keys[..if pages > 1 { 4 } else { 3 }]);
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

fn card_area(slot: usize) -> Rect {
    let (column, row) = ((slot % COLUMNS) as i32, (slot / COLUMNS) as i32);
    FIRST_CARD.moved((column * (FIRST_CARD.width + GAP), row * (FIRST_CARD.height + GAP)))
}
