//! The arcade's menu, which shows a card for each game.

use gamelib::ui::palette::{GOLD, MIST, PAPER};
use gamelib::ui::{draw_heading, draw_keys, draw_panel};
use gamelib::{
    Align, Framework, Game, Key, Music, Point, Rect, Report, Result, Sound, TextStyle, Texture,
    Tone, Wave,
};

use super::catalog::GAMES;
use crate::ui::{draw_backdrop, texture};

const TUNE: &str = include_str!("../../../assets/arcade/tune.mml");
const PICTURE: Rect = Rect::new(0, 0, 224, 168);
const COLUMNS: usize = 4;
/// The distance from one card to the next, in pixels.
const PITCH: Point = Point::new(250, 236);
const FIRST_ROW: i32 = 122;
const BORDER: i32 = 6;
const CAPTION_HEIGHT: i32 = 36;

pub struct Menu {
    pictures: Texture,
    tick: Sound,
    selected: usize,
    is_chosen: bool,
}

impl Menu {
    pub fn new(selected: usize) -> Result<Self> {
        Framework::instance().play_music(&Music::from_mml(TUNE)?);
        let tick = Tone::new(Wave::Triangle, 660.0, 0.04).into();
        Ok(Self { pictures: texture!("arcade/games")?, tick, selected, is_chosen: false })
    }

    /// The index of the game that the player wants to play, if any.
    pub fn chosen(&self) -> Option<usize> {
        self.is_chosen.then_some(self.selected)
    }
}

/// Replays of version 1 were recorded with seven cards, and their input depends on that layout.
fn count() -> usize {
    if Framework::instance().replay_version() == 1 { 7 } else { GAMES.len() }
}

/// Returns the area of a game's card. Each row of cards is centred.
fn card(index: usize) -> Rect {
    let in_row = (count() - index / COLUMNS * COLUMNS).min(COLUMNS) as i32;
    let (column, row) = ((index % COLUMNS) as i32, (index / COLUMNS) as i32);
    let left = (Framework::instance().width() as i32 - (in_row - 1) * PITCH.x - PICTURE.width) / 2;
    let corner = Point::new(left + column * PITCH.x, FIRST_ROW + row * PITCH.y);
    Rect { height: PICTURE.height + CAPTION_HEIGHT, ..PICTURE }.moved(corner).inset(-BORDER)
}

impl Game for Menu {
    fn update(&mut self) {
        let framework = Framework::instance();
        let (input, count, previous) = (framework.input(), count(), self.selected);
        let pressed = |key| input.is_key_repeated(key);
        let pointed = (0..count).find(|&index| card(index).contains(input.mouse().position));
        let clicked = pointed.is_some() && input.is_key_triggered(Key::MouseLeft);
        self.selected = match pointed {
            Some(index) if clicked || input.mouse().moved => index,
            _ if pressed(Key::Right) => (previous + 1) % count,
            _ if pressed(Key::Left) => (previous + count - 1) % count,
            _ if pressed(Key::Up) || pressed(Key::Down) => {
                ((previous + COLUMNS) % (2 * COLUMNS)).min(count - 1)
            }
            _ => previous,
        };
        if self.selected != previous {
            framework.play(&self.tick);
        }
        self.is_chosen =
            clicked || input.is_key_triggered(Key::Enter) || input.is_key_triggered(Key::Space);
        if self.is_chosen || input.is_key_triggered(Key::Escape) {
            framework.request_end();
        }
    }

    fn draw(&mut self) {
        let mut vram = Framework::instance().video_memory();
        let canvas = &mut vram.canvas();
        let (middle, centered) =
            (canvas.bounds().center().x, TextStyle::new(PAPER).zoom(2).align(Align::Center));
        draw_backdrop(canvas);
        draw_heading(canvas, Point::new(middle, 12), "GameLib Arcade", 5, GOLD);
        let pictures = self.pictures.sheet(PICTURE.width, PICTURE.height);
        for (index, game) in GAMES.iter().enumerate().take(count()) {
            let (card, is_selected) = (card(index), index == self.selected);
            draw_panel(canvas, card);
            canvas.blit(pictures.sprite(index), card.inset(BORDER).top_left());
            let caption = Point::new(card.center().x, card.bottom() - CAPTION_HEIGHT - 4);
            canvas.draw_text(
                caption,
                game.title,
                centered.color(if is_selected { GOLD } else { PAPER }),
            );
            if is_selected {
                canvas.stroke_rounded_rect(card.inset(-2), 12.0, 4.0, GOLD);
            }
        }
        let below_cards = card(count() - 1).bottom() + 22;
        canvas.draw_text(
            (middle, below_cards),
            GAMES[self.selected].description,
            centered.color(MIST),
        );
        draw_keys(
            canvas,
            &[("←→↑↓", "select"), ("Enter", "play"), ("Esc", "quit"), ("F12", "inspect any frame")],
        );
    }

    fn report(&self, report: &mut Report) {
        report.add("selected", GAMES[self.selected].title);
        if self.is_chosen {
            report.add("chosen", GAMES[self.selected].title);
        }
    }
}
