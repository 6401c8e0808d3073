//! Draws a level: its tiles or flat cells, the marks on it, and the numbers.

mod flat;
mod hud;
mod layout;
mod marks;
mod tiles;

pub use flat::thumbnail;
use gamelib::{Canvas, Point, Rect, Texture};
pub use hud::{Heading, board_area, draw_hud, draw_star, is_on_menu_button, shortened};
use layout::Layout;
use tiles::Tiles;

use super::play::Play;
use super::rules::{Cell, Level};

pub const SCREEN: Rect = Rect::new(0, 0, 960, 640);

/// The two ways to draw a board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Tiles,
    Flat,
}

/// Draws one level in one area of the screen.
pub struct BoardView {
    area: Rect,
    texture: Texture,
    layout: Layout,
    tiles: Tiles,
}

impl BoardView {
    pub fn new(level: &Level, area: Rect, texture: &Texture) -> Self {
        let layout = Layout::fit(level, area);
        let tiles = Tiles::new(level, texture.clone(), layout.side);
        Self { area, texture: texture.clone(), layout, tiles }
    }

    /// The square under a pixel.
    pub fn cell_at(&self, level: &Level, pixel: Point) -> Option<Cell> {
        level.cell_at(self.layout.square_at(pixel))
    }

    /// Adapts the layout after the screen has changed its size.
    pub fn fit(&mut self, level: &Level, area: Rect) {
        if area != self.area {
            *self = Self::new(level, area, &self.texture);
        }
    }

    /// `frames_solved` counts the frames since the level was solved. It animates the boxes.
    pub fn draw(&mut self, canvas: &mut Canvas, play: &Play, style: Style, frames_solved: u32) {
        match style {
            Style::Tiles => self.tiles.draw(canvas, play, self.layout, frames_solved),
            Style::Flat => flat::draw(&mut canvas.named("cells"), play, self.layout),
        }
        marks::draw(canvas, play, self.layout);
    }
}
