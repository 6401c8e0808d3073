//! The arcade's menu, which shows a card for each game.

use gamelib::ui::palette::{GOLD, MIST, PAPER};
use gamelib::ui::{draw_heading, draw_keys, draw_panel};
use gamelib::{
    Align, Font, Framework, Game, Key, Music, Point, Rect, Report, Result, Sound, TextStyle,
    Texture, Tone, Wave,
};

use super::catalog::GAMES;
use crate::ui::{draw_backdrop, texture};

const TUNE: &str = include_str!("../../../assets/arcade/tune.mml");
const PICTURE: Rect = Rect::new(0, 0, 184, 168);
const FIRST_ROW: i32 = 122;
const BORDER: i32 = 6;
const CAPTION_HEIGHT: i32 = 36;

pub struct Menu {
    pictures: Texture,
    narrow_font: Font,
    tick: Sound,
    selected: usize,
    is_chosen: bool,
}

impl Menu {
    pub fn new(selected: usize) -> Result<Self> {
        Framework::instance().play_music(&Music::from_mml(TUNE)?);
        let tick = Tone::new(Wave::Triangle, 660.0, 0.04).into();
        let (pictures, narrow_font) = (texture!("arcade/games")?, Font::default().proportional(1));
        Ok(Self { pictures, narrow_font, tick, selected, is_chosen: false })
    }

    /// The index of the game that the player wants to play, if any.
    pub fn chosen(&self) -> Option<usize> {
        self.is_chosen.then_some(self.selected)
    }
}

struct Layout {
    count: usize,
    columns: usize,
    picture_width: i32,
    /// The distance from one card to the next, in pixels.
    pitch: Point,
}

/// Older replays were recorded with fewer cards, and their input depends on that layout.
fn layout() -> Layout {
    let older =
        |count| Layout { count, columns: 4, picture_width: 224, pitch: Point::new(250, 236) };
    match Framework::instance().replay_version() {
        1 => older(7),
        2 => older(8),
        _ => Layout {
            count: GAMES.len(),
            columns: 5,
            picture_width: PICTURE.width,
            pitch: Point::new(202, 236),
        },
    }
}

/// Returns the area of a game's card. Each row of cards is centred.
fn card(index: usize) -> Rect {
    let Layout { count, columns, picture_width, pitch } = layout();
    let in_row = (count - index / columns * columns).min(columns) as i32;
    let (column, row) = ((index % columns) as i32, (index / columns) as i32);
    let left = (Framework::instance().width() as i32 - (in_row - 1) * pitch.x - picture_width) / 2;
    let (x, y) = (left + column * pitch.x, FIRST_ROW + row * pitch.y);
    Rect::new(x, y, picture_width, PICTURE.height + CAPTION_HEIGHT).inset(-BORDER)
}

impl Game for Menu {
    fn update(&mut self) {
        let framework = Framework::instance();
        let (input, Layout { count, columns, .. }, previous) =
            (framework.input(), layout(), self.selected);
        let pressed = |key| input.is_key_repeated(key);
        let pointed = (0..count).find(|&index| card(index).contains(input.mouse().position));
        let clicked = pointed.is_some() && input.is_key_triggered(Key::MouseLeft);
        self.selected = match pointed {
            Some(index) if clicked || input.mouse().moved => index,
            _ if pressed(Key::Right) => (previous + 1) % count,
            _ if pressed(Key::Left) => (previous + count - 1) % count,
            _ if pressed(Key::Up) || pressed(Key::Down) => {
                ((previous + columns) % (2 * columns)).min(count - 1)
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
        for (index, game) in GAMES.iter().enumerate().take(layout().count) {
            let (card, is_selected) = (card(index), index == self.selected);
            draw_panel(canvas, card);
            canvas.blit_stretched(
                pictures.sprite(index),
                Rect { height: PICTURE.height, ..card.inset(BORDER) },
            );
            let caption = Point::new(card.center().x, card.bottom() - CAPTION_HEIGHT - 4);
            canvas.draw_text(
                caption,
                game.title,
                centered.font(&self.narrow_font).color(if is_selected { GOLD } else { PAPER }),
            );
            if is_selected {
                canvas.stroke_rounded_rect(card.inset(-2), 12.0, 4.0, GOLD);
            }
        }
        let below_cards = card(layout().count - 1).bottom() + 22;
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
