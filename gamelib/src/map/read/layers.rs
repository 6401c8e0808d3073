//! Reads layers in two steps. `find_layers` lists the layers, and then `LayerReader` builds each
//! layer.
//!
//! The steps are separate because the size and the origin of an infinite map are known only when
//! the chunks of all its layers have been read.

use super::files::Files;
use super::grid::{self, CellCount, Chunk};
use super::objects::Objects;
use super::tilesets::{GlobalIds, Tilesets};
use super::xml::Element;
use crate::color::Color;
use crate::error::Result;
use crate::image::Image;
use crate::map::blend::Blend;
use crate::map::properties::Properties;
use crate::map::style::LayerStyle;
use crate::map::tiled_map::{Content, MapLayer};
use crate::math::{Point, Rect, Vec2};
use crate::raster::TileMap;

/// A layer, with what it has inherited from its groups.
pub(super) struct FoundLayer<'a> {
    element: &'a Element<'a>,
    style: LayerStyle,
    is_visible: bool,
    pub chunks: Vec<Chunk>,
}

/// Lists the layers of a map or a group, from the back to the front.
pub(super) fn find_layers<'a>(
    group: &'a Element<'a>,
    group_style: LayerStyle,
    is_group_visible: bool,
    cells: &mut CellCount,
    found: &mut Vec<FoundLayer<'a>>,
) -> Result<()> {
    for element in &group.children {
        if !matches!(element.name(), "group" | "layer" | "objectgroup" | "imagelayer") {
            continue;
        }
        let style = read_style(element)?.inside(group_style);
        let is_visible = is_group_visible && element.flag("visible") != Some(false);
        if element.name() == "group" {
            find_layers(element, style, is_visible, cells, found)?;
        } else {
            let chunks = Chunk::read_all(element, cells)?;
            found.push(FoundLayer { element, style, is_visible, chunks });
        }
    }
    Ok(())
}

fn read_style(layer: &Element) -> Result<LayerStyle> {
    // Old versions of Tiled store the offset of an image layer as its position.
    let is_old = layer.name() == "imagelayer" && layer.get("offsetx").is_none();
    Ok(LayerStyle {
        offset: layer.vector(if is_old { ["x", "y"] } else { ["offsetx", "offsety"] }, 0.0)?,
        parallax: layer.vector(["parallaxx", "parallaxy"], 1.0)?,
        opacity: layer.float("opacity", 1.0)?,
        tint: layer.color("tintcolor")?.unwrap_or(Color::WHITE),
        blend: Blend::named(&layer.get("mode").unwrap_or_default()),
    })
}

pub(super) struct LayerReader<'a> {
    pub files: Files<'a>,
    pub tilesets: Tilesets,
    pub global_ids: GlobalIds,
    pub objects: Objects,
    pub cells: CellCount,
    /// In an infinite map, every tile layer covers these cells.
    pub used_area: Option<Rect>,
    pub origin: Point,
}

impl LayerReader<'_> {
    pub fn read(&mut self, id: usize, found: FoundLayer) -> Result<MapLayer> {
        let FoundLayer { element, mut style, is_visible, chunks } = found;
        // The tiles of an infinite map move with their grid. Everything else moves by its offset.
        if element.name() != "layer" {
            style.offset += Vec2::from(self.origin);
        }
        let no_tiles = || TileMap::from_fn(0, 0, |_| None);
        let (tiles, content) = match element.name() {
            "layer" => self.read_tiles(element, &chunks)?,
            "imagelayer" => (no_tiles(), self.read_picture(element)?),
            _ => {
                let is_top_down = element.get("draworder").is_none_or(|it| it != "index");
                (no_tiles(), Content::Objects { is_top_down })
            }
        };
        let (name, properties) =
            (element.get("name").unwrap_or_default(), Properties::of(element)?);
        let layer = MapLayer { name, tiles, is_visible, properties, id, style, content };
        let Self { objects, global_ids, tilesets, files, .. } = self;
        for object in element.children_named("object") {
            objects.read(object, &layer, global_ids, tilesets, files)?;
        }
        Ok(layer)
    }

    fn read_tiles(&mut self, layer: &Element, chunks: &[Chunk]) -> Result<(TileMap, Content)> {
        let own = grid::read_area(layer)?;
        let area = self.used_area.unwrap_or(Rect::new(0, 0, own.right(), own.bottom()));
        self.cells.add(area, layer)?;
        let (tiles, flips) = grid::fill(layer, area, chunks, &self.global_ids)?;
        Ok((tiles, Content::Tiles(flips)))
    }

    fn read_picture(&mut self, layer: &Element) -> Result<Content> {
        let repeats = ["repeatx", "repeaty"].map(|name| layer.flag(name) == Some(true));
        Ok(match self.files.picture(layer)? {
            Some(picture) => Content::Picture(picture, repeats),
            None => Content::Picture(Image::new(0, 0), [false; 2]),
        })
    }
}
