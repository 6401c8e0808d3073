//! A map and its layers, as a game sees them.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::Duration;

use super::look::Look;
use super::object::MapObject;
use super::properties::Properties;
use super::tile::{Flips, Tile};
use crate::color::Color;
use crate::error::{Error, Result};
use crate::image::Image;
use crate::math::{Point, Rect, Vec2};
use crate::raster::{Sprite, TileMap};

/// A map from the Tiled editor, with its pictures. It needs the `tiled` feature.
///
/// A tile's number is its ID in the first tileset. Each later tileset's numbers follow on.
#[derive(Clone, Debug)]
pub struct TiledMap {
    /// From the back to the front. A group is replaced by its layers.
    pub layers: Vec<MapLayer>,
    /// The objects of every object layer, in the order of the file. A game may change, add and
    /// remove them.
    pub objects: Vec<MapObject>,
    /// The map's own.
    pub properties: Properties,
    pub(super) path: PathBuf,
    pub(super) bounds: Rect,
    pub(super) origin: Point,
    pub(super) tile_size: Point,
    pub(super) tiles: Vec<Tile>,
    /// The area that a tile can cover, measured from the corner of its place.
    pub(super) reach: Rect,
    pub(super) background: Option<Color>,
    /// When the centre of the view is here, parallax moves no layer.
    pub(super) parallax_center: Vec2,
    /// Whether columns, and whether rows, are drawn from the last to the first.
    pub(super) is_reversed: [bool; 2],
}

/// A layer of tiles, of objects or of one picture.
#[derive(Clone, Debug)]
pub struct MapLayer {
    /// As in Tiled.
    pub name: String,
    /// It has no places unless this is a tile layer. A changed tile keeps its place's flips.
    pub tiles: TileMap,
    /// Whether the layer is drawn with the map. It starts as `false` inside a hidden group.
    pub is_visible: bool,
    /// The layer's own.
    pub properties: Properties,
    /// Objects find their layer by this, since two layers may have the same name.
    pub(super) id: usize,
    pub(super) look: Look,
    pub(super) content: Content,
}

#[derive(Clone, Debug)]
pub(super) enum Content {
    /// The flips of each place, row by row.
    Tiles(Vec<Flips>),
    /// A picture, with whether it repeats across, and whether it repeats down.
    Picture(Image, [bool; 2]),
    Objects(DrawOrder),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum DrawOrder {
    TopDown,
    AsListed,
}

impl TiledMap {
    /// The whole map in pixels, at `(0, 0)`: the bounds for a camera.
    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    /// The pixel that Tiled calls `(0, 0)`. It is `(0, 0)` unless the map is infinite.
    ///
    /// The tiles and objects of an infinite map are moved, so that the used part starts at `(0, 0)`.
    pub fn origin(&self) -> Point {
        self.origin
    }

    /// The width and height of a place, in pixels.
    pub fn tile_size(&self) -> Point {
        self.tile_size
    }

    /// The first layer of this name. The error lists those that there are.
    pub fn layer(&self, name: &str) -> Result<&MapLayer> {
        Ok(&self.layers[self.layer_index(name)?])
    }

    /// Like [`TiledMap::layer`], to change its tiles or hide it.
    pub fn layer_mut(&mut self, name: &str) -> Result<&mut MapLayer> {
        self.layer_index(name).map(|index| &mut self.layers[index])
    }

    /// The first object of this name, or else of this class.
    pub fn object(&self, name: &str) -> Result<&MapObject> {
        let named = self.objects.iter().find(|object| object.name == name);
        named.or_else(|| self.objects.iter().find(|object| object.class == name)).ok_or_else(|| {
            Error::in_file(&self.path, format_args!("no object has the name or class `{name}`"))
        })
    }

    /// Whether both the object and its layer are visible.
    pub fn shows(&self, object: &MapObject) -> bool {
        let layer = self.layers.iter().find(|layer| layer.id == object.layer_id);
        object.is_visible && layer.is_none_or(|layer| layer.is_visible)
    }

    /// What a tile has been given in its tileset, such as `solid`.
    pub fn tile_properties(&self, tile: usize) -> &Properties {
        static NONE: Properties = Properties(BTreeMap::new());
        self.tiles.get(tile).map_or(&NONE, |tile| &tile.properties)
    }

    /// A tile, ready to blit, as its animation shows it at `time`. `None` if there is no such tile.
    pub fn sprite(&self, tile: usize, time: Duration) -> Option<Sprite<'_>> {
        Some(self.frame(self.tile(tile)?, time).sprite(Flips::default()))
    }

    pub(super) fn tile(&self, number: usize) -> Option<&Tile> {
        Tile::numbered(number, &self.tiles)
    }

    /// The tile that the animation of `tile` shows at `time`.
    pub(super) fn frame<'a>(&'a self, tile: &'a Tile, time: Duration) -> &'a Tile {
        let Some(&(_, length)) = tile.frames.last() else { return tile };
        let now = time.as_millis() as u64 % length;
        let (shown, _) = tile.frames[tile.frames.partition_point(|&(_, end)| end <= now)];
        self.tile(shown).unwrap_or(tile)
    }

    fn layer_index(&self, name: &str) -> Result<usize> {
        self.layers.iter().position(|layer| layer.name == name).ok_or_else(|| {
            let names = Vec::from_iter(self.layers.iter().map(|it| &*it.name)).join("`, `");
            Error::in_file(&self.path, format_args!("no layer is called `{name}`, only `{names}`"))
        })
    }
}
