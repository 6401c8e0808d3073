//! Reading a map: from the elements of a `.tmx` file to a [`TiledMap`].
//!
//! It reads only what it uses. So terrains, Wang sets and whatever else a version of Tiled writes
//! cannot keep a map from opening.

mod encodings;
mod files;
mod grid;
mod objects;
mod properties;
mod tilesets;
mod xml;

use std::path::Path;

use super::area::{Area, FARTHEST, union};
use super::blend::Blend;
use super::look::Look;
use super::parts::{Content, DrawOrder, MapLayer, TiledMap};
use super::properties::Properties;
use super::tile::Tile;
use crate::color::Color;
use crate::error::{Error, Result};
use crate::image::Image;
use crate::math::{Point, Rect, Vec2};
use crate::raster::TileMap;
use files::Files;
use grid::{Chunk, PlaceCount};
use objects::Objects;
use tilesets::{GlobalIds, LONGEST_SIDE, Tilesets};
use xml::Element;

impl TiledMap {
    /// Opens a `.tmx` file, and the tilesets, templates and pictures that it names.
    ///
    /// The map must be orthogonal. A file may have 64 MiB, the layers 16,777,216 places in all, and
    /// the tilesets 262,144 tiles.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        read(path.as_ref(), Files::new(None))
    }

    /// Like [`TiledMap::load`], from files that are built into the program, which a browser needs.
    /// The first is the map. Folders can be left out of the names, unless two files are named alike.
    ///
    /// ```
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
        map.integer("tilewidth", 1..=LONGEST_SIDE)?,
        map.integer("tileheight", 1..=LONGEST_SIDE)?,
    );

    // The size of an infinite map is known only when all of its chunks have been read.
    let mut found = Vec::new();
    find_layers(&map, Look::PLAIN, true, &mut PlaceCount::default(), &mut found)?;
    let is_infinite = map.flag("infinite") == Some(true);
    let used_area = is_infinite.then(|| grid::used_area(found.iter().flat_map(|it| &it.chunks)));
    let area = used_area.map_or_else(|| grid::read_area(&map), Ok)?;
    let pixels = in_pixels(area, tile_size).ok_or_else(|| {
        map.error(format_args!("the map reaches over {FARTHEST} pixels from its origin"))
    })?;
    let origin = -pixels.top_left();

    let mut tilesets = Tilesets::default();
    let global_ids = tilesets.read_all(&map, &mut files)?;
    let (objects, places) = Default::default();
    let mut reader =
        LayerReader { files, tilesets, global_ids, objects, places, used_area, origin };
    let layers = found.into_iter().enumerate().map(|(id, layer)| reader.read(id, layer));
    let layers = layers.collect::<Result<_>>()?;

    let order = map.get("renderorder").unwrap_or_default();
    // Tiled's manual says that the parallax origin is this point, but the editor negates it.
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

/// A layer, with what it has inherited from its groups.
struct FoundLayer<'a> {
    element: &'a Element<'a>,
    look: Look,
    is_visible: bool,
    chunks: Vec<Chunk>,
}

/// Lists the layers of a map or a group, from the back to the front.
fn find_layers<'a>(
    group: &'a Element<'a>,
    group_look: Look,
    is_group_visible: bool,
    places: &mut PlaceCount,
    found: &mut Vec<FoundLayer<'a>>,
) -> Result<()> {
    for element in &group.children {
        if !matches!(element.name(), "group" | "layer" | "objectgroup" | "imagelayer") {
            continue;
        }
        let look = read_look(element)?.inside(group_look);
        let is_visible = is_group_visible && element.flag("visible") != Some(false);
        if element.name() == "group" {
            find_layers(element, look, is_visible, places, found)?;
        } else {
            let chunks = Chunk::read_all(element, places)?;
            found.push(FoundLayer { element, look, is_visible, chunks });
        }
    }
    Ok(())
}

fn read_look(layer: &Element) -> Result<Look> {
    // Old versions of Tiled store the offset of an image layer as its position.
    let is_old = layer.name() == "imagelayer" && layer.get("offsetx").is_none();
    Ok(Look {
        offset: layer.vector(if is_old { ["x", "y"] } else { ["offsetx", "offsety"] }, 0.0)?,
        parallax: layer.vector(["parallaxx", "parallaxy"], 1.0)?,
        opacity: layer.float("opacity", 1.0)?,
        tint: layer.color("tintcolor")?.unwrap_or(Color::WHITE),
        blend: Blend::named(&layer.get("mode").unwrap_or_default()),
    })
}

struct LayerReader<'a> {
    files: Files<'a>,
    tilesets: Tilesets,
    global_ids: GlobalIds,
    objects: Objects,
    places: PlaceCount,
    /// In an infinite map, every tile layer gets these places.
    used_area: Option<Rect>,
    origin: Point,
}

impl LayerReader<'_> {
    fn read(&mut self, id: usize, found: FoundLayer) -> Result<MapLayer> {
        let FoundLayer { element, look, is_visible, chunks } = found;
        let Self { files, tilesets, global_ids, .. } = self;
        let mut tiles = TileMap::from_fn(0, 0, |_| None);
        // The tiles of an infinite map move with their grid. Everything else moves by its offset.
        let mut offset = look.offset + Vec2::from(self.origin);
        let content = match element.name() {
            "layer" => {
                let own = grid::read_area(element)?;
                let area = self.used_area.unwrap_or(Rect::new(0, 0, own.right(), own.bottom()));
                self.places.add(area, element)?;
                let flips;
                (tiles, flips) = grid::fill(element, area, &chunks, global_ids)?;
                offset = look.offset;
                Content::Tiles(flips)
            }
            "imagelayer" => {
                let repeats = ["repeatx", "repeaty"].map(|name| element.flag(name) == Some(true));
                match files.picture(element)? {
                    Some(picture) => Content::Picture(picture, repeats),
                    None => Content::Picture(Image::new(0, 0), [false; 2]),
                }
            }
            _ => Content::Objects(match element.get("draworder").as_deref() {
                Some("index") => DrawOrder::AsListed,
                _ => DrawOrder::TopDown,
            }),
        };
        let layer = MapLayer {
            name: element.get("name").unwrap_or_default(),
            tiles,
            is_visible,
            properties: Properties::of(element)?,
            id,
            look: Look { offset, ..look },
            content,
        };
        for object in element.children_named("object") {
            self.objects.read(object, &layer, global_ids, tilesets, files)?;
        }
        Ok(layer)
    }
}

/// `None` if the area reaches too far.
fn in_pixels(places: Rect, tile_size: Point) -> Option<Rect> {
    let scaled = |places: i32, side: i32| {
        places.checked_mul(side).filter(|pixels| (-FARTHEST..=FARTHEST).contains(pixels))
    };
    let [x, width] = [places.x, places.width].map(|it| scaled(it, tile_size.x));
    let [y, height] = [places.y, places.height].map(|it| scaled(it, tile_size.y));
    Some(Rect::new(x?, y?, width?, height?))
}

/// The area that any tile can cover, turned or not, measured from the corner of its place.
fn reach(tiles: &[Tile], tile_size: Point) -> Rect {
    let areas = tiles.iter().map(|tile| tile.area_in_place(tile_size));
    let areas = areas.flat_map(|area| [area, area.transposed()]).map(Area::rounded_outwards);
    areas.fold(Rect::new(0, 0, tile_size.x, tile_size.y), union)
}
