//! The eight tiles, the ball, and each player's colour.

use gamelib::ui::palette::{BLUE, CYAN, GOLD, GREEN, INK, ORANGE, PAPER, PINK, RED, VIOLET};
use gamelib::{
    Align, Asset, Canvas, Color, Framework, Image, Point, Result, Sprite, TextStyle, Texture,
};

use crate::ladder::rules::{Cell, Entry, Step};

macro_rules! asset {
    ($name:literal) => {
        Asset::new(
            concat!("ladder/", $name),
            include_bytes!(concat!("../../../../assets/ladder/", $name, ".dds")),
        )
    };
}

const ASSETS: [Asset; 9] = [
    asset!("pole"),
    asset!("rung-right"),
    asset!("rung-left"),
    asset!("path-pole"),
    asset!("path-right-from-above"),
    asset!("path-right-from-side"),
    asset!("path-left-from-above"),
    asset!("path-left-from-side"),
    asset!("ball"),
];

/// The pictures of [`ASSETS`], in that order.
pub struct Art(Vec<Texture>);

impl Art {
    pub fn load() -> Result<Self> {
        let textures = ASSETS.into_iter().map(|asset| Framework::instance().texture(asset));
        textures.collect::<Result<_>>().map(Self)
    }

    pub fn base_tile(&self, cell: Cell) -> Image {
        let index = match cell {
            Cell::Pole => 0,
            Cell::RungRight => 1,
            Cell::RungLeft => 2,
        };
        self.0[index].image()
    }

    /// A path's tile is white, so that it can be tinted with the player's colour.
    pub fn path_tile(&self, step: Step) -> Image {
        let index = match (step.cell, step.entry) {
            (Cell::Pole, _) => 3,
            (Cell::RungRight, Entry::Above) => 4,
            (Cell::RungRight, Entry::Side) => 5,
            (Cell::RungLeft, Entry::Above) => 6,
            (Cell::RungLeft, Entry::Side) => 7,
        };
        self.0[index].image()
    }

    /// The player's number on a ball of their colour.
    pub fn draw_ball(&self, canvas: &mut Canvas, center: Point, player: usize) {
        let ball = self.0[8].image();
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
