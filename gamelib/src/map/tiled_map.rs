//! The public types for a map and its layers.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::Duration;

use super::object::MapObject;
use super::properties::Properties;
use super::style::LayerStyle;
use super::tile::{Flips, Tile};
use crate::color::Color;
use crate::error::{Error, Result};
use crate::image::Image;
use crate::math::{Point, Rect, Vec2};
use crate::raster::{Sprite, TileMap};

/// A map from the Tiled editor, with its pictures. It needs the `tiled` feature.
///
/// In the first tileset, the number of a tile is its ID. The numbers of each later tileset start
/// after the last number of the previous tileset.
#[derive(Clone, Debug)]
pub struct TiledMap {
    /// The layers, from back to front. A group is replaced by the layers that it contains.
    pub layers: Vec<MapLayer>,
    /// The objects of all object layers, in the order of the file. A game may change, add and
    /// remove objects.
    pub objects: Vec<MapObject>,
    /// The custom properties of the map.
    pub properties: Properties,
    pub(super) path: PathBuf,
    pub(super) bounds: Rect,
    pub(super) origin: Point,
    pub(super) tile_size: Point,
    pub(super) tiles: Vec<Tile>,
    /// The area that any tile can cover, measured from the top-left corner of its cell.
    pub(super) reach: Rect,
    pub(super) background: Option<Color>,
    /// When the centre of the view is here, parallax moves no layer.
    pub(super) parallax_center: Vec2,
    /// Whether the columns (first value) and the rows (second value) are drawn from the last to the
    /// first.
    pub(super) is_reversed: [bool; 2],
}

/// One layer of a map. It contains tiles, objects or one picture.
#[derive(Clone, Debug)]
pub struct MapLayer {
    /// The name that the layer has in Tiled.
    pub name: String,
    /// The tiles of the layer. The grid has no cells unless this is a tile layer. If you change a
    /// tile, the new tile is mirrored and rotated in the same way as the old tile.
    pub tiles: TileMap,
    /// Whether the layer is drawn with the map. For a layer in a hidden group, it starts as
    /// `false`.
    pub is_visible: bool,
    /// The custom properties of the layer.
    pub properties: Properties,
    /// Objects use this number to find their layer, because two layers can have the same name.
    pub(super) id: usize,
    pub(super) style: LayerStyle,
    pub(super) content: Content,
}

#[derive(Clone, Debug)]
pub(super) enum Content {
    /// The flips of each cell, row by row.
    Tiles(Vec<Flips>),
    /// A picture, whether it repeats horizontally, and whether it repeats vertically.
    Picture(Image, [bool; 2]),
    /// Whether the objects are drawn from the top down, and not in the order of the file.
    Objects { is_top_down: bool },
}

impl TiledMap {
    /// Returns the size of the map in pixels, as a rectangle at `(0, 0)`. You can use it as the
    /// bounds of a camera.
    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    /// Returns the position of the pixel that Tiled calls `(0, 0)`. The result is `(0, 0)` unless
    /// the map is infinite.
    ///
    /// The tiles and objects of an infinite map are moved, so that the used part starts at `(0, 0)`.
    pub fn origin(&self) -> Point {
        self.origin
    }

    /// Returns the width and the height of a cell, in pixels.
    pub fn tile_size(&self) -> Point {
        self.tile_size
    }

    /// Returns the first layer with this name. If there is no such layer, the error lists the names
    /// of all layers.
    pub fn layer(&self, name: &str) -> Result<&MapLayer> {
        Ok(&self.layers[self.layer_index(name)?])
    }

    /// Works like [`TiledMap::layer`], but lets you change the layer.
    pub fn layer_mut(&mut self, name: &str) -> Result<&mut MapLayer> {
        self.layer_index(name).map(|index| &mut self.layers[index])
    }

    /// Returns the first object with this name. If no object has the name, it returns the first
    /// object with this class.
    pub fn object(&self, name: &str) -> Result<&MapObject> {
        let named = self.objects.iter().find(|object| object.name == name);
        named.or_else(|| self.objects.iter().find(|object| object.class == name)).ok_or_else(|| {
            Error::in_file(&self.path, format_args!("no object has the name or class `{name}`"))
        })
    }

    /// Returns whether both the object and its layer are visible.
    pub fn shows(&self, object: &MapObject) -> bool {
        let layer = self.layers.iter().find(|layer| layer.id == object.layer_id);
        object.is_visible && layer.is_none_or(|layer| layer.is_visible)
    }

    /// Returns the custom properties that a tile has in its tileset, such as `solid`.
    pub fn tile_properties(&self, tile: usize) -> &Properties {
        static NONE: Properties = Properties(BTreeMap::new());
        self.tiles.get(tile).map_or(&NONE, |tile| &tile.properties)
    }

    /// Returns the sprite of a tile, or `None` if there is no such tile. For an animated tile,
    /// `time` selects the frame.
    pub fn sprite(&self, tile: usize, time: Duration) -> Option<Sprite<'_>> {
        Some(self.frame(self.tile(tile)?, time).sprite(Flips::default()))
    }

    pub(super) fn tile(&self, number: usize) -> Option<&Tile> {
        Tile::numbered(number, &self.tiles)
    }

    /// Returns the tile that the animation of `tile` shows at `time`.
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
