//! Reads the cells of tile layers.
//!
//! A layer of an infinite map is stored as *chunks*, which are rectangles of cells at any position.
//! A layer of a finite map is one chunk. In both cases, a game gets one grid for each layer.

use super::encodings::Format;
use super::tilesets::GlobalIds;
use super::xml::Element;
use crate::error::Result;
use crate::map::area::MAX_COORDINATE;
use crate::map::tile::Flips;
use crate::math::{Point, Rect};
use crate::raster::TileMap;

/// The maximum number of cells in all layers together.
const MAX_CELLS: u64 = 1 << 24;
/// Tiled extends an infinite map by squares with this many cells on each side.
const GROWTH_STEP: i32 = 16;

pub(super) struct Chunk {
    area: Rect,
    ids: Vec<u32>,
}

/// Counts the cells before any memory is allocated for them.
#[derive(Default)]
pub(super) struct CellCount(u64);

impl CellCount {
    pub fn add(&mut self, area: Rect, element: &Element) -> Result<usize> {
        let Rect { width, height, .. } = area;
        // A row without any columns still takes time.
        self.0 += width.max(1) as u64 * height.max(1) as u64;
        if self.0 > MAX_CELLS {
            return Err(element.error(format_args!(
                "with these {width}×{height} places, the layers have over {MAX_CELLS} places in \
                 all: make the map smaller, or erase tiles that lie far from the others"
            )));
        }
        Ok(width.max(0) as usize * height.max(0) as usize)
    }
}

impl Chunk {
    /// Reads the chunks of a layer. Only a tile layer has chunks.
    pub fn read_all(layer: &Element, count: &mut CellCount) -> Result<Vec<Self>> {
        let Some(data) = layer.child("data") else { return Ok(Vec::new()) };
        let (format, whole) = (Format::of(layer, data), read_area(layer)?);
        let mut read = |element: &Element, area: Rect| {
            Ok(Self { area, ids: format.global_ids(element, count.add(area, element)?)? })
        };
        if data.child("tile").is_some() || !data.text.trim().is_empty() {
            return Ok(vec![read(data, whole)?]);
        }
        let chunks = data.children_named("chunk");
        chunks.map(|chunk| read(chunk, read_area(chunk)?.moved(whole.top_left()))).collect()
    }

    /// Returns each cell that is not empty, with its global ID.
    fn tiles(&self) -> impl Iterator<Item = (Point, u32)> {
        let Rect { x, y, width, .. } = self.area;
        let ids = (0..).zip(self.ids.iter().copied()).filter(|&(_, id)| id != 0);
        ids.map(move |(index, id)| (Point::new(x + index % width, y + index / width), id))
    }
}

/// Reads the position and the size of a layer or a chunk, in cells. Only old versions of Tiled give
/// a layer a position.
pub(super) fn read_area(element: &Element) -> Result<Rect> {
    let [x, y] = ["x", "y"].map(|name| element.integer(name, -MAX_COORDINATE..=MAX_COORDINATE));
    let [width, height] = ["width", "height"].map(|name| element.integer(name, 0..=MAX_COORDINATE));
    Ok(Rect::new(x?, y?, width?, height?))
}

/// Returns the part of an infinite map that Tiled counts as used, in cells.
pub(super) fn used_area<'a>(chunks: impl Iterator<Item = &'a Chunk>) -> Rect {
    let squares = chunks.flat_map(Chunk::tiles).map(|(cell, _)| {
        let [x, y] = [cell.x, cell.y].map(|it| it - it.rem_euclid(GROWTH_STEP));
        Rect::new(x, y, GROWTH_STEP, GROWTH_STEP)
    });
    squares.reduce(Rect::union).unwrap_or(Rect::new(0, 0, 1, 1))
}

/// Returns the tiles and the flips of the cells in `area`.
pub(super) fn fill(
    layer: &Element,
    area: Rect,
    chunks: &[Chunk],
    global_ids: &GlobalIds,
) -> Result<(TileMap, Vec<Flips>)> {
    let mut tiles = TileMap::from_fn(area.width, area.height, |_| None);
    let mut all_flips = vec![Flips::default(); (tiles.columns() * tiles.rows()) as usize];
    for (cell, id) in chunks.iter().flat_map(Chunk::tiles).filter(|it| area.contains(it.0)) {
        if let Some((tile, flips)) = global_ids.find(id, layer)? {
            let cell = cell - area.top_left();
            tiles.set(cell, Some(tile));
            all_flips[(cell.y * area.width + cell.x) as usize] = flips;
        }
    }
    Ok((tiles, all_flips))
}
