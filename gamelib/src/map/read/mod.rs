//! Reads a map. It turns the elements of a `.tmx` file into a [`TiledMap`].
//!
//! The reader ignores everything that it does not use. So terrains, Wang sets and the additions of
//! later Tiled versions cannot prevent a map from opening.

mod encodings;
mod files;
mod grid;
mod json;
mod layers;
mod objects;
mod properties;
mod tilesets;
mod xml;

use std::path::Path;

use super::area::{Area, MAX_COORDINATE};
use super::properties::Properties;
use super::style::LayerStyle;
use super::tile::Tile;
use super::tiled_map::TiledMap;
use crate::error::{Error, Result};
use crate::math::{Point, Rect};
use files::Files;
use grid::CellCount;
use layers::{LayerReader, find_layers};
use tilesets::{MAX_TILE_SIDE, Tilesets};

impl TiledMap {
    /// Opens a `.tmx` file, and the tilesets, templates and pictures that it names.
    ///
    /// The map must be orthogonal. Each file can be up to 64 MiB. All layers together can have up
    /// to 16,777,216 cells, and all tilesets together up to 262,144 tiles.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        read(path.as_ref(), Files::new(None))
    }

    /// Opens a map from files that are embedded in the program. A game in a browser must use this
    /// function.
    ///
    /// The first file is the map. The names do not need folders, unless two files have the same
    /// name.
    ///
    /// ```standalone_crate
    /// let map = gamelib::TiledMap::from_files(&[
    ///     ("meadow.tmx", include_bytes!("../../../assets/meadow.tmx")),
    ///     ("meadow.png", include_bytes!("../../../assets/meadow.png")),
    /// ])?;
    /// let start = map.object("start")?.area.center();
    /// # Ok::<(), gamelib::Error>(())
    /// ```
    pub fn from_files(files: &[(&str, &[u8])]) -> Result<Self> {
        let (name, _) = files.first().ok_or_else(|| Error::new("the first file must be a map"))?;
        read(Path::new(name), Files::new(Some(files)))
    }
}

fn read(path: &Path, mut files: Files) -> Result<TiledMap> {
    let document = files.document(path)?;
    let map = document.root("map")?;
    if map.get("orientation").is_none_or(|it| it != "orthogonal") {
        return Err(map.wrong("orientation", "`orthogonal`: other maps cannot be opened"));
    }
    let tile_size = Point::new(
        map.integer("tilewidth", 1..=MAX_TILE_SIDE)?,
        map.integer("tileheight", 1..=MAX_TILE_SIDE)?,
    );

    let mut found = Vec::new();
    find_layers(&map, LayerStyle::DEFAULT, true, &mut CellCount::default(), &mut found)?;
    let is_infinite = map.flag("infinite") == Some(true);
    let used_area = is_infinite.then(|| grid::used_area(found.iter().flat_map(|it| &it.chunks)));
    let area = used_area.map_or_else(|| grid::read_area(&map), Ok)?;
    let pixels = in_pixels(area, tile_size).ok_or_else(|| {
        map.error(format_args!("the map reaches over {MAX_COORDINATE} pixels from its origin"))
    })?;
    let origin = -pixels.top_left();

    let mut tilesets = Tilesets::default();
    let global_ids = tilesets.read_all(&map, &mut files)?;
    let (objects, cells) = Default::default();
    let mut reader = LayerReader { files, tilesets, global_ids, objects, cells, used_area, origin };
    let layers = found.into_iter().enumerate().map(|(id, layer)| reader.read(id, layer));
    let layers = layers.collect::<Result<_>>()?;

    let order = map.get("renderorder").unwrap_or_default();
    // Tiled's editor adds the parallax origin to the centre of the view, so it is negated here.
    let parallax_center = -map.vector(["parallaxoriginx", "parallaxoriginy"], 0.0)?;
    Ok(TiledMap {
        layers,
        objects: reader.objects.list,
        properties: Properties::of(&map)?,
        path: path.into(),
        bounds: pixels.moved(origin),
        origin,
        tile_size,
        reach: reach(&reader.tilesets.tiles, tile_size),
        tiles: reader.tilesets.tiles,
        background: map.color("backgroundcolor")?,
        parallax_center: parallax_center + origin.into(),
        is_reversed: [order.starts_with("left-"), order.ends_with("-up")],
    })
}

/// Converts an area from cells to pixels. Returns `None` if a coordinate would be too large.
fn in_pixels(cells: Rect, tile_size: Point) -> Option<Rect> {
    let scaled = |cells: i32, side: i32| {
        cells.checked_mul(side).filter(|pixels| (-MAX_COORDINATE..=MAX_COORDINATE).contains(pixels))
    };
    let [x, width] = [cells.x, cells.width].map(|it| scaled(it, tile_size.x));
    let [y, height] = [cells.y, cells.height].map(|it| scaled(it, tile_size.y));
    Some(Rect::new(x?, y?, width?, height?))
}

/// Returns the area that any tile can cover, with or without rotation. It is measured from the
/// top-left corner of the tile's cell.
fn reach(tiles: &[Tile], tile_size: Point) -> Rect {
    let areas = tiles.iter().map(|tile| tile.area_in_cell(tile_size));
    let areas = areas.flat_map(|area| [area, area.transposed()]).map(Area::rounded_outwards);
    areas.fold(Rect::new(0, 0, tile_size.x, tile_size.y), Rect::union)
}
