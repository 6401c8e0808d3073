//! Reads all tilesets of a map into one list of tiles.
//!
//! A file names a tile by a *global ID*: the tile's ID in its tileset, plus that tileset's
//! `firstgid`. The highest bits of a global ID are the tile's flips.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::PathBuf;

use super::files::Files;
use super::xml::Element;
use crate::error::Result;
use crate::image::Image;
use crate::map::properties::Properties;
use crate::map::tile::{Flips, MISSING, Tile, TileLayout};
use crate::math::{Point, Rect};

/// The maximum number of tiles in all tilesets of a map.
const MAX_TILES: usize = 1 << 18;
/// The maximum width and height of a tile, in pixels.
pub(super) const MAX_TILE_SIDE: i32 = Image::MAX_SIDE as i32;

const FLIP_X: u32 = 1 << 31;
const FLIP_Y: u32 = 1 << 30;
const FLIP_DIAGONAL: u32 = 1 << 29;
/// Bit 28 is not part of the ID either. It rotates hexagonal tiles, and has no meaning in an
/// orthogonal map.
const ID_BITS: u32 = (1 << 28) - 1;

/// The numbers of each tileset's tiles, by its `firstgid`. Each map and template has its own table.
pub(super) struct GlobalIds(BTreeMap<u32, Range<usize>>);

impl GlobalIds {
    /// Returns the number and the flips of the tile that `user` refers to. The global ID 0 means no
    /// tile.
    pub fn find(&self, global_id: u32, user: &Element) -> Result<Option<(usize, Flips)>> {
        let has = |bit: u32| global_id & bit != 0;
        let flips = Flips { diagonal: has(FLIP_DIAGONAL), x: has(FLIP_X), y: has(FLIP_Y) };
        let id = global_id & ID_BITS;
        match self.0.range(..=id).next_back() {
            _ if id == 0 => Ok(None),
            Some((first_id, numbers)) => Ok(Some((number_of(id - first_id, numbers), flips))),
            None => Err(user.error(format_args!("tile {id} is used, but no tileset has that ID"))),
        }
    }
}

#[derive(Default)]
pub(super) struct Tilesets {
    /// A tile's number is its index here.
    pub tiles: Vec<Tile>,
    /// A map and its templates share a tileset file, so that a tile has only one number.
    by_file: BTreeMap<PathBuf, Range<usize>>,
}

impl Tilesets {
    /// Reads the tilesets that a map or a template lists.
    pub fn read_all(&mut self, owner: &Element, files: &mut Files) -> Result<GlobalIds> {
        let mut global_ids = BTreeMap::new();
        for tileset in owner.children_named("tileset") {
            let numbers = match tileset.file("source") {
                Some(path) => self.read_file(path, files)?,
                None => self.read(tileset, files)?,
            };
            global_ids.insert(tileset.integer("firstgid", 1..=ID_BITS)?, numbers);
        }
        Ok(GlobalIds(global_ids))
    }

    fn read_file(&mut self, path: PathBuf, files: &mut Files) -> Result<Range<usize>> {
        let identity = files.identity(&path);
        if let Some(numbers) = self.by_file.get(&identity) {
            return Ok(numbers.clone());
        }
        let numbers = self.read(&files.document(&path)?.root("tileset")?, files)?;
        self.by_file.insert(identity, numbers.clone());
        Ok(numbers)
    }

    /// A tileset is either one sheet of tiles, or a collection with a picture for each tile.
    fn read(&mut self, tileset: &Element, files: &mut Files) -> Result<Range<usize>> {
        let (first, layout, sheet) =
            (self.tiles.len(), read_layout(tileset)?, files.picture(tileset)?);
        let mut described = BTreeMap::new();
        for tile in tileset.children_named("tile") {
            described.insert(tile.integer("id", 0..=u32::MAX - 1)? as usize, tile);
        }
        let most = MAX_TILES.saturating_sub(first);
        let tiles: Vec<Tile> = match &sheet {
            Some(sheet) => {
                let cells = cells(tileset, sheet)?.take(most + 1);
                cells.map(|cell| Tile::new(sheet.clone(), cell, layout)).collect()
            }
            // A collection has gaps where tiles were removed.
            None => vec![
                Tile::missing().clone();
                described.keys().last().map_or(0, |id| most.min(*id) + 1)
            ],
        };
        if tiles.len() > most {
            return Err(
                tileset.error(format_args!("the tilesets have over {MAX_TILES} tiles in all"))
            );
        }
        let numbers = first..first + tiles.len();
        self.tiles.extend(tiles);

        for (id, element) in described.range(..numbers.len()) {
            let frames = read_animation(element, &numbers)?;
            let tile = &mut self.tiles[first + id];
            if sheet.is_none()
                && let Some(picture) = files.picture(element)?
            {
                let part = part_of_picture(element, &picture)?;
                *tile = Tile::new(picture, part, layout);
            }
            (tile.frames, tile.properties) = (frames, Properties::of(element)?);
            if let Some(class) = element.class() {
                tile.properties.0.entry("class".into()).or_insert(class);
            }
        }
        Ok(numbers)
    }
}

fn read_animation(tile: &Element, numbers: &Range<usize>) -> Result<Vec<(usize, u64)>> {
    let (mut frames, mut end) = (Vec::new(), 0_u64);
    for frame in tile.children_named("animation").flat_map(|it| it.children_named("frame")) {
        let shown = number_of(frame.integer("tileid", 0..=u32::MAX)?, numbers);
        end = match frame.integer("duration", 0..=u32::MAX)? {
            // In Tiled, an animation stops for ever at a frame that has no duration.
            0 => u64::MAX,
            milliseconds => end.saturating_add(milliseconds.into()),
        };
        frames.push((shown, end));
    }
    Ok(frames)
}

/// Returns the number of the tile that has this ID in its tileset.
fn number_of(id: u32, numbers: &Range<usize>) -> usize {
    numbers.clone().nth(id as usize).unwrap_or(MISSING)
}

fn read_layout(tileset: &Element) -> Result<TileLayout> {
    let anchor = match tileset.get("objectalignment").as_deref() {
        Some("topleft") => (0.0, 0.0),
        Some("top") => (0.5, 0.0),
        Some("topright") => (1.0, 0.0),
        Some("left") => (0.0, 0.5),
        Some("center") => (0.5, 0.5),
        Some("right") => (1.0, 0.5),
        Some("bottom") => (0.5, 1.0),
        Some("bottomright") => (1.0, 1.0),
        _ => (0.0, 1.0),
    };
    let offset = |axis| {
        let range = -MAX_TILE_SIDE..=MAX_TILE_SIDE;
        tileset.child("tileoffset").map_or(Ok(0), |it| it.integer(axis, range))
    };
    Ok(TileLayout {
        offset: Point::new(offset("x")?, offset("y")?),
        object_anchor: anchor.into(),
        is_scaled_to_grid: tileset.get("tilerendersize").is_some_and(|it| it == "grid"),
        keeps_proportions: tileset.get("fillmode").is_some_and(|it| it == "preserve-aspect-fit"),
    })
}

/// Returns the rectangles of a sheet's tiles, row by row. Like Tiled, it measures the picture,
/// because the sizes and counts in the file may be missing or wrong.
fn cells(tileset: &Element, sheet: &Image) -> Result<impl Iterator<Item = Rect>> {
    let width = tileset.integer("tilewidth", 1..=MAX_TILE_SIDE)?;
    let height = tileset.integer("tileheight", 1..=MAX_TILE_SIDE)?;
    let margin = tileset.integer("margin", 0..=MAX_TILE_SIDE)?;
    let spacing = tileset.integer("spacing", 0..=MAX_TILE_SIDE)?;
    let starts = move |length: usize, side: i32| {
        (margin..=length as i32 - side).step_by((side + spacing) as usize)
    };
    let (lefts, tops) = (starts(sheet.width(), width), starts(sheet.height(), height));
    Ok(tops.flat_map(move |y| lefts.clone().map(move |x| Rect::new(x, y, width, height))))
}

/// A tile of a collection shows its whole picture, unless it names a rectangle.
fn part_of_picture(tile: &Element, picture: &Image) -> Result<Rect> {
    let [x, y, width, height] = ["x", "y", "width", "height"]
        .map(|name| tile.integer(name, -MAX_TILE_SIDE..=MAX_TILE_SIDE));
    let part = Rect::new(x?, y?, width?, height?);
    Ok(if part.is_empty() { picture.bounds() } else { part.intersection(picture.bounds()) })
}
