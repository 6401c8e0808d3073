//! Reads the maps in `assets/bomber`. `docs/games/bomber.md` explains their letters.

use gamelib::{Point, Random, kit::Grid};

use super::pest::Pest;

pub const CAMPAIGN: &str = include_str!("../../../../assets/bomber/stages.txt");
pub const ARENAS: &str = include_str!("../../../../assets/bomber/arenas.txt");
pub const STAGES: usize = 8;
/// How likely a `?` is to be a soft wall.
const SOFT_CHANCE: f32 = 0.72;

/// A blast breaks a soft wall. A blast can cross a pool, but a mole cannot.
#[derive(Clone, Copy, PartialEq)]
pub enum Tile {
    Pool,
    Floor,
    Soft,
    Hard,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Item {
    Bomb,
    Range,
    Speed,
    Shield,
}

#[derive(Clone)]
pub struct Stage {
    pub name: &'static str,
    pub land: usize,
    pub tiles: Grid<Tile>,
    /// An item is hidden while a soft wall stands on it.
    pub items: Grid<Option<Item>>,
    pub starts: Vec<Point>,
    pub pests: Vec<Pest>,
    pub exit: Option<Point>,
}

impl Stage {
    /// Reads map `index` of `file`, and hides `loot` in its soft walls. The index wraps around.
    pub fn read(file: &'static str, index: usize, loot: &[Item], random: &mut Random) -> Self {
        let map = file.split("\n\n").cycle().nth(index).unwrap_or_default();
        let (heading, rows) = map.split_once('\n').expect("a heading");
        let (land, name) = heading.split_once(' ').expect("a land and a name");
        let letters = Grid::from_text(rows);
        let tiles = letters.map(|letter| match letter {
            '#' => Tile::Hard,
            '+' => Tile::Soft,
            '?' if random.chance(SOFT_CHANCE) => Tile::Soft,
            '~' => Tile::Pool,
            _ => Tile::Floor,
        });
        let find = |letter| letters.cells_where(move |&other| other == letter);
        let (starts, exit) = (find('@').collect(), find('E').next());
        let mut items = Grid::new(tiles.size(), None);
        let pests = letters.cells().filter_map(|it| Pest::of_letter(letters[it], it)).collect();
        let mut soft = Vec::from_iter(tiles.cells_where(|&tile| tile == Tile::Soft));
        random.shuffle(&mut soft);
        soft.iter().zip(loot).for_each(|(&cell, &item)| items[cell] = Some(item));
        let land = land.parse().expect("a land's number");
        Self { name, land, tiles, items, starts, pests, exit }
    }
}
