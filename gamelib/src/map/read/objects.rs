//! Reads objects. An object starts as a copy of its template, and can then change some of the
//! settings.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::files::Files;
use super::tilesets::{GlobalIds, Tilesets};
use super::xml::{Element, parse_float};
use crate::error::Result;
use crate::map::area::{Area, times};
use crate::map::object::{MapObject, Placement};
use crate::map::properties::Properties;
use crate::map::style::LayerStyle;
use crate::map::tile::{Flips, Tile};
use crate::map::tiled_map::MapLayer;
use crate::math::Vec2;

/// The memory limit for all objects. Each object has a copy of the data that it inherits, so a
/// small file could need a lot of memory.
const MAX_BYTES: usize = 256 << 20;

#[derive(Default)]
pub(super) struct Objects {
    pub list: Vec<MapObject>,
    bytes: usize,
    templates: BTreeMap<PathBuf, Settings>,
}

/// The settings that an object can inherit from a template.
#[derive(Clone)]
struct Settings {
    name: String,
    class: Option<String>,
    size: Vec2,
    degrees: f32,
    opacity: f32,
    is_visible: bool,
    tile: Option<(usize, Flips)>,
    /// The corners of a polygon or a line, measured from the object's position.
    points: Vec<Vec2>,
    properties: Properties,
}

impl Objects {
    pub fn read(
        &mut self,
        element: &Element,
        layer: &MapLayer,
        global_ids: &GlobalIds,
        tilesets: &mut Tilesets,
        files: &mut Files,
    ) -> Result<()> {
        let template = match element.file("template") {
            Some(path) => self.template(&path, tilesets, files)?,
            None => Settings::DEFAULT,
        };
        let settings = template.changed_by(element, global_ids)?;
        let tile = settings.tile.and_then(|(number, _)| Tile::numbered(number, &tilesets.tiles));
        let position = element.vector(["x", "y"], 0.0)? + layer.style.offset;
        let area = settings.area(position, tile);
        let flips = settings.tile.map_or(Flips::default(), |(_, flips)| flips);
        let mut properties = tile.map(|tile| tile.properties.clone()).unwrap_or_default();
        let class = settings.class.or_else(|| properties.get("class")).unwrap_or_default();
        properties.0.extend(settings.properties.0);
        let object = MapObject {
            id: element.integer("id", 0..=u32::MAX)?,
            name: settings.name,
            class,
            layer: layer.name.clone(),
            area: area.rounded(),
            points: settings.points.iter().map(|&point| position + point).collect(),
            rotation: settings.degrees.to_radians(),
            tile: settings.tile.map(|(number, _)| number),
            flip_x: flips.x,
            flip_y: flips.y,
            is_visible: settings.is_visible,
            properties,
            layer_id: layer.id,
            style: LayerStyle { opacity: layer.style.opacity * settings.opacity, ..layer.style },
            flip_diagonal: flips.diagonal,
            in_file: Placement { area, position },
        };
        self.bytes += bytes_in(&object);
        if self.bytes > MAX_BYTES {
            let limit = MAX_BYTES >> 20;
            return Err(element.error(format_args!("the objects take over {limit} MiB in all")));
        }
        self.list.push(object);
        Ok(())
    }

    fn template(
        &mut self,
        path: &Path,
        tilesets: &mut Tilesets,
        files: &mut Files,
    ) -> Result<Settings> {
        let identity = files.identity(path);
        if let Some(template) = self.templates.get(&identity) {
            return Ok(template.clone());
        }
        let document = files.document(path)?;
        let root = document.root("template")?;
        let global_ids = tilesets.read_all(&root, files)?;
        let object =
            root.child("object").ok_or_else(|| root.error("this template has no object"))?;
        if object.get("template").is_some() {
            return Err(object.error("a template cannot use another template: detach this one"));
        }
        let template = Settings::DEFAULT.changed_by(object, &global_ids)?;
        self.templates.insert(identity, template.clone());
        Ok(template)
    }
}

impl Settings {
    const DEFAULT: Self = Self {
        name: String::new(),
        class: None,
        size: Vec2::ZERO,
        degrees: 0.0,
        opacity: 1.0,
        is_visible: true,
        tile: None,
        points: Vec::new(),
        properties: Properties(BTreeMap::new()),
    };

    fn changed_by(mut self, object: &Element, global_ids: &GlobalIds) -> Result<Self> {
        let size = object.vector(["width", "height"], 0.0)?;
        if (size.x > 0.0 && size.y > 0.0) || self.size == Vec2::ZERO {
            self.size = size;
        }
        for shape in &object.children {
            match shape.name() {
                "polygon" | "polyline" => self.points = read_points(shape)?,
                "point" => (self.points, self.size) = (Vec::new(), Vec2::ZERO),
                "ellipse" | "capsule" | "text" => self.points.clear(),
                _ => {}
            }
        }
        self.properties.0.extend(Properties::of(object)?.0);
        let global_id = object.integer("gid", 0..=u32::MAX)?;
        Ok(Self {
            name: object.get("name").unwrap_or(self.name),
            class: object.class().or(self.class),
            degrees: object.float("rotation", self.degrees)?,
            opacity: object.float("opacity", self.opacity)?,
            is_visible: object.flag("visible").unwrap_or(self.is_visible),
            tile: global_ids.find(global_id, object)?.or(self.tile),
            ..self
        })
    }

    /// Returns the area that the object covers before it is rotated.
    fn area(&self, position: Vec2, tile: Option<&Tile>) -> Area {
        if let Some(tile) = tile {
            // Old versions of Tiled store no size for a tile object.
            let or_own = |side: f32, own: f32| if side == 0.0 { own } else { side };
            let own = tile.size();
            let size = Vec2::new(or_own(self.size.x, own.x), or_own(self.size.y, own.y));
            let corner = position - times(size, tile.layout.object_anchor) + tile.offset_at(size);
            return Area { corner, size };
        }
        let extreme = |pick: fn(f32, f32) -> f32| {
            self.points.iter().copied().reduce(|a, b| Vec2::new(pick(a.x, b.x), pick(a.y, b.y)))
        };
        match extreme(f32::min).zip(extreme(f32::max)) {
            Some((least, most)) => Area { corner: position + least, size: most - least },
            None => Area { corner: position, size: self.size },
        }
    }
}

fn read_points(shape: &Element) -> Result<Vec<Vec2>> {
    let parse = |point: &str| {
        let (x, y) = point.split_once(',')?;
        Some(Vec2::new(parse_float(x)?, parse_float(y)?))
    };
    let text = shape.get("points").unwrap_or_default();
    let points: Option<_> = text.split_whitespace().map(parse).collect();
    points.ok_or_else(|| shape.wrong("points", "like `0,0 16,8.5`"))
}

/// Estimates the memory that the object's text and points use.
fn bytes_in(object: &MapObject) -> usize {
    let properties = object.properties.0.iter().flat_map(|(name, value)| [name, value]);
    let texts = properties.chain([&object.name, &object.class, &object.layer]);
    texts.map(|text| size_of::<String>() + text.len()).sum::<usize>()
        + size_of_val(&object.points[..])
}
