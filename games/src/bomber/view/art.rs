//! The sprite sheets, and the index of each picture in them. `tools/art` draws them.

use gamelib::kit::{Clip, champion_rect};
use gamelib::ui::palette::{CYAN, GOLD, GREEN, PINK};
use gamelib::{Asset, BlendMode, Canvas, Color, Filter, Framework, Point, Rect, Sprite, Texture};

use crate::bomber::rules::Species;

const LANDS: &[u8] = include_bytes!("../../../../assets/bomber/lands.dds");
const FIGURES: &[u8] = include_bytes!("../../../../assets/bomber/figures.dds");
const CHAMPION: &[u8] = include_bytes!("../../../../assets/bomber/champion.dds");
/// The side of a cell of the sheets, in pixels.
pub const CELL: i32 = 48;
pub const TEAMS: [(&str, Color); 4] =
    [("Gold", GOLD), ("Blue", CYAN), ("Pink", PINK), ("Green", GREEN)];

/// The animations for walking up, sideways and down.
pub const WALKS: [Clip; 3] = [Clip::new(8..12, 11.0), Clip::new(4..8, 11.0), Clip::new(0..4, 11.0)];
pub const DAZED: usize = 12;
/// The offset from a mole's cell to the cell of its clothes, which are tinted and added on top.
const CLOTHES: usize = 13;
pub const DYNAMITE: Clip = Clip::new(36..38, 14.0);
pub const FIRST_ITEM: usize = 38;
pub const EXIT_SHUT: usize = 42;
pub const EXIT_OPEN: usize = 43;
/// The columns in the row of tiles of each land. The first two columns are floors.
pub const HARD: usize = 2;
pub const SOFT: usize = 3;
pub const POOL: Clip = Clip::new(4..6, 1.5);

pub fn pest(species: Species, seconds: f32) -> usize {
    Clip::new(26..28, 5.0).cell_at(seconds) + 2 * species as usize
}

/// Draws cells of the sheets, `side` pixels wide and centred on `at`. A negative side mirrors.
pub struct Art {
    lands: Texture,
    figures: Texture,
    champion: Texture,
}

impl Art {
    pub fn load() -> gamelib::Result<Self> {
        let load = |name, bytes| Framework::instance().texture(Asset::new(name, bytes));
        let (lands, figures) = (load("bomber/lands", LANDS)?, load("bomber/figures", FIGURES)?);
        Ok(Self { lands, figures, champion: load("bomber/champion", CHAMPION)? })
    }

    #[track_caller]
    pub fn tile(&self, canvas: &mut Canvas, land: usize, column: usize, area: Rect) {
        let sheet = self.lands.sheet(CELL, CELL);
        canvas.blit_stretched(sheet.sprite(6 * land + column).filter(Filter::Bilinear), area);
    }

    #[track_caller]
    pub fn sprite(&self, canvas: &mut Canvas, cell: usize, at: Point, side: i32) {
        put(canvas, self.figures.sheet(CELL, CELL).sprite(cell), at, side);
    }

    #[track_caller]
    pub fn mole(&self, canvas: &mut Canvas, team: usize, cell: usize, at: Point, side: i32) {
        let (sheet, color) = (self.figures.sheet(CELL, CELL), TEAMS[team].1);
        put(canvas, sheet.sprite(cell), at, side);
        put(canvas, sheet.sprite(cell + CLOTHES).tint(color).mode(BlendMode::Additive), at, side);
    }

    #[track_caller]
    pub fn champion(&self, canvas: &mut Canvas, team: usize, seconds: f32) {
        let area = champion_rect(canvas.bounds(), seconds);
        let (sheet, color) = (self.champion.sheet(3 * CELL, 3 * CELL), TEAMS[team].1);
        for layer in [sheet.sprite(0), sheet.sprite(1).tint(color).mode(BlendMode::Additive)] {
            canvas.blit_stretched(layer.filter(Filter::Bilinear), area);
        }
    }
}

#[track_caller]
fn put(canvas: &mut Canvas, sprite: Sprite, at: Point, side: i32) {
    let area = Rect::centered_at(at, side.abs(), side.abs());
    canvas.blit_stretched(sprite.flip_x(side < 0).filter(Filter::Bilinear), area);
}
