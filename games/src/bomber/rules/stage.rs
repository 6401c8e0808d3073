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
        let mut lines = file.split("\n\n").cycle().nth(index).unwrap_or_default().lines();
        let (land, name) = lines.next().and_then(|it| it.split_once(' ')).expect("a heading");
        let rows = Vec::from_iter(lines.map(str::as_bytes));
        let size = Point::new(rows[0].len() as i32, rows.len() as i32);
        let (mut tiles, mut items) = (Grid::new(size, Tile::Floor), Grid::new(size, None));
        let (mut starts, mut pests, mut exit) = (Vec::new(), Vec::new(), None);
        for cell in tiles.cells() {
            match rows[cell.y as usize][cell.x as usize] {
                b'#' => tiles[cell] = Tile::Hard,
                b'+' => tiles[cell] = Tile::Soft,
                b'?' if random.chance(SOFT_CHANCE) => tiles[cell] = Tile::Soft,
                b'~' => tiles[cell] = Tile::Pool,
                b'@' => starts.push(cell),
                b'E' => exit = Some(cell),
                letter => pests.extend(Pest::of_letter(letter, cell)),
            }
        }
        let mut soft = Vec::from_iter(tiles.cells_where(|&tile| tile == Tile::Soft));
        random.shuffle(&mut soft);
        soft.iter().zip(loot).for_each(|(&cell, &item)| items[cell] = Some(item));
        let land = land.parse().expect("a land's number");
        Self { name, land, tiles, items, starts, pests, exit }
    }
}
