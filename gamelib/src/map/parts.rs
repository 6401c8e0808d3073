//! A map as a game sees it.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::str::FromStr;
use std::sync::OnceLock;
use std::time::Duration;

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
    /// Those of every object layer. A game draws those that it wants, with
    /// [`Canvas::draw_map_object`](crate::Canvas::draw_map_object).
    pub objects: Vec<MapObject>,
    /// The map's own.
    pub properties: Properties,
    pub(super) path: PathBuf,
    pub(super) bounds: Rect,
    pub(super) tile_size: Point,
    pub(super) tiles: Vec<Tile>,
    /// The area that a tile can cover, from its place's corner.
    pub(super) reach: Rect,
    pub(super) background: Option<Color>,
    pub(super) parallax_origin: Vec2,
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
    /// Whether [`Canvas::draw_tiled_map`](crate::Canvas::draw_tiled_map) draws it.
    pub is_visible: bool,
    /// The layer's own.
    pub properties: Properties,
    pub(super) flips: Vec<Flips>,
    /// With whether it repeats across, and whether down.
    pub(super) picture: Option<(Image, [bool; 2])>,
    pub(super) look: Look,
}

/// What a group hands down to its layers.
#[derive(Clone, Copy, Debug)]
pub(super) struct Look {
    pub offset: Vec2,
    pub parallax: Vec2,
    pub opacity: f32,
    pub tint: Color,
}

/// The diagonal flip, which swaps x and y, comes first. With the other two it makes the turns.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Flips {
    pub diagonal: bool,
    pub x: bool,
    pub y: bool,
}

/// Something placed on an object layer: a start, a door, an enemy's path.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct MapObject {
    /// The number by which a property refers to it.
    pub id: u32,
    /// As in Tiled.
    pub name: String,
    /// Its class, which Tiled has also called its type; or else its tile's.
    pub class: String,
    /// The name of its layer.
    pub layer: String,
    /// The pixels that it covers before it is turned. A point has no width or height.
    pub area: Rect,
    /// The corners of a polygon or a line before it is turned, in the map's pixels.
    pub points: Vec<Vec2>,
    /// Clockwise, in radians.
    pub rotation: f32,
    /// Its tile, for [`TiledMap::sprite`].
    pub tile: Option<usize>,
    /// Whether its tile is mirrored left to right.
    pub flip_x: bool,
    /// Whether its tile is mirrored top to bottom.
    pub flip_y: bool,
    /// Its own, its template's and its tile's.
    pub properties: Properties,
}

/// The custom properties of a map, a layer, a tile or an object.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Properties(pub(super) BTreeMap<String, String>);

impl Properties {
    /// The value as a `bool`, a number or a `String`; `None` if it is missing or is not one.
    ///
    /// A colour reads as `#aarrggbb`. A member of a class or a list is named like `stats.speed` or
    /// `drops.0`. A tile's class is its property `class`.
    pub fn get<T: FromStr>(&self, name: &str) -> Option<T> {
        self.0.get(name)?.parse().ok()
    }
}

#[derive(Clone, Debug)]
pub(super) struct Tile {
    pub image: Image,
    pub source: Rect,
    /// From where Tiled would put it otherwise.
    pub offset: Point,
    /// Each frame's tile, and the millisecond at which it ends.
    pub frames: Vec<(usize, u64)>,
    pub properties: Properties,
    /// The blitter flips but does not turn, so a turned tile has a picture of its own.
    pub transposed: OnceLock<Image>,
}

impl Tile {
    pub fn sprite(&self, flips: Flips) -> Sprite<'_> {
        let Rect { x: left, y: top, width, height } = self.source;
        let transpose = || {
            let pixel = |x, y| self.image.pixel((left + y, top + x)).unwrap_or_default();
            Image::from_fn(height as usize, width as usize, pixel)
        };
        let sprite = match flips.diagonal {
            true => Sprite::new(self.transposed.get_or_init(transpose)),
            false => Sprite::new(&self.image).source(self.source),
        };
        sprite.flip_x(flips.x).flip_y(flips.y)
    }
}

impl TiledMap {
    /// The whole map in pixels, at `(0, 0)`: the bounds for a camera.
    pub fn bounds(&self) -> Rect {
        self.bounds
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

    /// What a tile has been given in its tileset, such as `solid`.
    pub fn tile_properties(&self, tile: usize) -> &Properties {
        static NONE: Properties = Properties(BTreeMap::new());
        self.tiles.get(tile).map_or(&NONE, |tile| &tile.properties)
    }

    /// A tile, ready to blit, as its animation shows it at `time`. `None` if there is no such tile.
    pub fn sprite(&self, tile: usize, time: Duration) -> Option<Sprite<'_>> {
        Some(self.shown(tile, time)?.sprite(Flips::default()))
    }

    pub(super) fn shown(&self, tile: usize, time: Duration) -> Option<&Tile> {
        let tile = self.tiles.get(tile)?;
        let Some(&(_, length @ 1..)) = tile.frames.last() else { return Some(tile) };
        let now = time.as_millis() as u64 % length;
        self.tiles.get(tile.frames[tile.frames.partition_point(|&(_, end)| end <= now)].0)
    }

    fn layer_index(&self, name: &str) -> Result<usize> {
        self.layers.iter().position(|layer| layer.name == name).ok_or_else(|| {
            let names = Vec::from_iter(self.layers.iter().map(|it| &*it.name)).join("`, `");
            Error::in_file(&self.path, format_args!("no layer is called `{name}`, only `{names}`"))
        })
    }
}
