//! The eight tiles, the ball, and each player's colour.

use gamelib::ui::palette::{BLUE, CYAN, GOLD, GREEN, INK, ORANGE, PAPER, PINK, RED, VIOLET};
use gamelib::{Align, Canvas, Color, Image, Point, Result, Sprite, TextStyle, Texture};

use crate::ladder::rules::{Cell, Entry, Step};
use crate::ui::texture;

pub struct Art {
    /// There is one tile for each kind of [`Cell`], in the same order.
    base: [Texture; 3],
    paths: [Texture; 5],
    ball: Texture,
}

impl Art {
    pub fn load() -> Result<Self> {
        let base = [
            texture!("ladder/pole")?,
            texture!("ladder/rung-right")?,
            texture!("ladder/rung-left")?,
        ];
        let paths = [
            texture!("ladder/path-pole")?,
            texture!("ladder/path-right-from-above")?,
            texture!("ladder/path-right-from-side")?,
            texture!("ladder/path-left-from-above")?,
            texture!("ladder/path-left-from-side")?,
        ];
        Ok(Self { base, paths, ball: texture!("ladder/ball")? })
    }

    pub fn base_tile(&self, cell: Cell) -> Image {
        self.base[cell as usize].image()
    }

    /// A path's tile is white, so that it can be tinted with the player's colour.
    pub fn path_tile(&self, step: Step) -> Image {
        let index = match (step.cell, step.entry) {
            (Cell::Pole, _) => 0,
            (Cell::RungRight, Entry::Above) => 1,
            (Cell::RungRight, Entry::Side) => 2,
            (Cell::RungLeft, Entry::Above) => 3,
            (Cell::RungLeft, Entry::Side) => 4,
        };
        self.paths[index].image()
    }

    /// The player's number on a ball of their colour.
    pub fn draw_ball(&self, canvas: &mut Canvas, center: Point, player: usize) {
        let ball = self.ball.image();
        canvas.blit(Sprite::new(&ball).tint(color_of(player)), center - ball.bounds().center());
        let style = TextStyle::new(INK).align(Align::Center);
        canvas.draw_text(center - Point::new(0, 9), &(player + 1).to_string(), style);
    }
}

/// The first eight players get eight hues. Later players get paler and darker shades of them.
pub fn color_of(player: usize) -> Color {
    const HUES: [Color; 8] = [RED, CYAN, GOLD, VIOLET, GREEN, ORANGE, BLUE, PINK];
    let hue = HUES[player % HUES.len()];
    match player / HUES.len() {
        0 => hue,
        1 => hue.lerp(PAPER, 0.55),
        _ => hue.lerp(INK, 0.22),
    }
}
