//! From the `tiled` crate's map to ours.

use std::io::Cursor;
use std::path::Path;

use tiled::{LayerType, ObjectAlignment, ObjectShape, RenderOrder};

use super::check::checked;
use super::draw::near;
use super::files::{Files, color};
use super::parts::{Flips, Look, MapLayer, MapObject, Properties, TiledMap};
use super::tiles::Tiles;
use crate::color::Color;
use crate::error::{Error, Result};
use crate::math::{Point, Rect, Vec2};
use crate::raster::TileMap;

impl TiledMap {
    /// Opens a `.tmx` file, and the tilesets, templates and pictures that it names.
    ///
    /// The map must be orthogonal and not infinite. A file may have 64 MiB, the layers 4,194,304
    /// places in all, and the tilesets 262,144 tiles.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        read(path.as_ref(), Files::new(None))
    }

    /// Like [`TiledMap::load`], from files that are built into the program, which a browser needs.
    /// The first is the map. Folders can be left out of the names, unless two files are named alike.
    ///
    /// ```
    /// let map = gamelib::TiledMap::from_files(&[
    ///     ("meadow.tmx", include_bytes!("../../assets/meadow.tmx")),
    ///     ("meadow.png", include_bytes!("../../assets/meadow.png")),
    /// ])?;
    /// let start = map.object("start")?.area.center();
    /// # Ok::<(), gamelib::Error>(())
    /// ```
    pub fn from_files(files: &[(&str, &[u8])]) -> Result<Self> {
        let (name, _) = files.first().ok_or_else(|| Error::new("the first file must be a map"))?;
        read(Path::new(name), Files::new(Some(files)))
    }
}

fn read(path: &Path, files: Files) -> Result<TiledMap> {
    let open = |path: &Path| files.read(path).and_then(|bytes| checked(&bytes)).map(Cursor::new);
    let map = tiled::Loader::with_reader(open).load_tmx_map(path).map_err(|error| match error {
        tiled::Error::ResourceLoadingError { path, err } => Error::in_file(&path, err),
        other => {
            Error::in_file(path, format_args!("it or a file that it names is damaged: {other}"))
        }
    })?;
    let mut reader =
        Reader { path, files, tiles: Tiles::default(), layers: vec![], objects: vec![] };
    for set in map.tilesets() {
        reader.tiles.add(set, &mut reader.files)?;
    }
    let plain = Look {
        offset: Vec2::ZERO,
        parallax: Vec2::new(1.0, 1.0),
        opacity: 1.0,
        tint: Color::WHITE,
    };
    map.layers().try_for_each(|layer| reader.layer(layer, plain, true))?;

    let tile_size = Point::new(map.tile_width as i32, map.tile_height as i32);
    let (mut least, mut most) = (Point::ZERO, tile_size);
    for tile in &reader.tiles.list {
        // Turned, a tile's width is its height.
        let (side, Point { x, y }) = (tile.source.width.max(tile.source.height), tile.offset);
        least = Point::new(least.x.min(x), least.y.min(y + tile_size.y - side));
        most = Point::new(most.x.max(x + side), most.y.max(y + tile_size.y));
    }
    Ok(TiledMap {
        layers: reader.layers,
        objects: reader.objects,
        properties: Properties::default().with(&map.properties),
        path: path.into(),
        bounds: Rect::new(0, 0, map.width as i32 * tile_size.x, map.height as i32 * tile_size.y),
        tile_size,
        tiles: reader.tiles.list,
        reach: Rect::new(least.x, least.y, most.x - least.x, most.y - least.y),
        background: map.background_color.map(color),
        parallax_origin: Vec2::new(map.parallax_origin_x, map.parallax_origin_y),
        is_reversed: [
            matches!(map.render_order, RenderOrder::LeftDown | RenderOrder::LeftUp),
            matches!(map.render_order, RenderOrder::RightUp | RenderOrder::LeftUp),
        ],
    })
}

struct Reader<'a> {
    path: &'a Path,
    files: Files<'a>,
    tiles: Tiles,
    layers: Vec<MapLayer>,
    objects: Vec<MapObject>,
}

impl Reader<'_> {
    fn layer(&mut self, from: tiled::Layer, group: Look, is_group_visible: bool) -> Result<()> {
        let [ours, groups] =
            [from.tint_color.map_or(Color::WHITE, color), group.tint].map(Color::channels);
        let product = |at: usize| ((u32::from(ours[at]) * u32::from(groups[at]) + 127) / 255) as u8;
        let look = Look {
            offset: group.offset + Vec2::new(from.offset_x, from.offset_y),
            parallax: Vec2::new(
                group.parallax.x * from.parallax_x,
                group.parallax.y * from.parallax_y,
            ),
            opacity: group.opacity * from.opacity,
            tint: Color::from_channels(std::array::from_fn(product)),
        };
        let mut layer = MapLayer {
            name: from.name.clone(),
            tiles: TileMap::from_fn(0, 0, |_| None),
            is_visible: is_group_visible && from.visible,
            properties: Properties::default().with(&from.properties),
            flips: Vec::new(),
            picture: None,
            look,
        };
        match from.layer_type() {
            LayerType::Group(group) => {
                return group.layers().try_for_each(|it| self.layer(it, look, layer.is_visible));
            }
            LayerType::Tiles(grid) => self.fill(&mut layer, &grid)?,
            LayerType::Objects(group) => {
                group.objects().try_for_each(|it| self.object(it, &layer))?
            }
            LayerType::Image(about) => {
                let picture = about.image.as_ref().map(|it| self.files.picture(it)).transpose()?;
                layer.picture = picture.map(|it| (it, [about.repeat_x, about.repeat_y]));
            }
        }
        self.layers.push(layer);
        Ok(())
    }

    fn fill(&self, layer: &mut MapLayer, grid: &tiled::TileLayer) -> Result<()> {
        let [columns, rows] = [grid.width(), grid.height()].map(|side| side.unwrap_or(0) as i32);
        let mut lacking = None;
        layer.tiles = TileMap::from_fn(columns, rows, |place| {
            let tile = grid.get_tile(place.x, place.y);
            let flips = tile.map(|it| Flips { diagonal: it.flip_d, x: it.flip_h, y: it.flip_v });
            layer.flips.push(flips.unwrap_or_default());
            let (set, id) = (tile?.get_tileset(), tile?.id());
            let number = self.tiles.number(set, id);
            if number.is_none() {
                lacking.get_or_insert((place, id, &set.name));
            }
            number
        });
        let Some((Point { x, y }, id, set)) = lacking else { return Ok(()) };
        let problem = format!(
            "layer `{}` has tile {id} at ({x}, {y}), which tileset `{set}` lacks; Tiled counts a set's tiles from 0",
            layer.name
        );
        Err(Error::in_file(self.path, problem))
    }

    fn object(&mut self, from: tiled::Object, layer: &MapLayer) -> Result<()> {
        let origin = Vec2::new(from.x, from.y) + layer.look.offset;
        let (mut corner, mut size, mut points) = (origin, Vec2::ZERO, Vec::new());
        match &from.shape {
            ObjectShape::Rect { width, height }
            | ObjectShape::Ellipse { width, height }
            | ObjectShape::Capsule { width, height }
            | ObjectShape::Text { width, height, .. } => size = Vec2::new(*width, *height),
            ObjectShape::Polyline { points: offsets }
            | ObjectShape::Polygon { points: offsets } => {
                points.extend(offsets.iter().map(|&offset| origin + Vec2::from(offset)));
                let extreme = |pick: fn(f32, f32) -> f32| {
                    points
                        .iter()
                        .copied()
                        .reduce(|a, b| Vec2::new(pick(a.x, b.x), pick(a.y, b.y)))
                        .unwrap_or(origin)
                };
                (corner, size) = (extreme(f32::min), extreme(f32::max) - extreme(f32::min));
            }
            ObjectShape::Point(..) => {}
        }
        let (shown, mut tile, mut properties) = (from.get_tile(), None, Properties::default());
        if let Some(shown) = shown {
            // A template may bring a tileset of its own.
            let set = shown.get_tileset();
            self.tiles.add(set, &mut self.files)?;
            tile = self.tiles.number(set, shown.id());
            if let Some(tile) = tile.map(|number| &self.tiles.list[number]) {
                let own_size = Vec2::from(Point::new(tile.source.width, tile.source.height));
                size = if size == Vec2::ZERO { own_size } else { size };
                let (across, down) = anchor(set.object_alignment);
                corner = corner + tile.offset.into() - Vec2::new(size.x * across, size.y * down);
                properties = tile.properties.clone();
            }
        }
        let (corner, size) = (near(corner).round(), near(size).round());
        let own_class = Some(from.user_type.clone()).filter(|class| !class.is_empty());
        self.objects.push(MapObject {
            id: from.id(),
            name: from.name.clone(),
            class: own_class.or_else(|| properties.get("class")).unwrap_or_default(),
            layer: layer.name.clone(),
            area: Rect::new(corner.x, corner.y, size.x, size.y),
            points,
            rotation: from.rotation.to_radians(),
            tile,
            flip_x: shown.is_some_and(|it| it.flip_h),
            flip_y: shown.is_some_and(|it| it.flip_v),
            properties: properties.with(&from.properties),
        });
        Ok(())
    }
}

/// Where in its tile an object's position is, as parts of the width and height.
fn anchor(alignment: ObjectAlignment) -> (f32, f32) {
    match alignment {
        ObjectAlignment::TopLeft => (0.0, 0.0),
        ObjectAlignment::Top => (0.5, 0.0),
        ObjectAlignment::TopRight => (1.0, 0.0),
        ObjectAlignment::Left => (0.0, 0.5),
        ObjectAlignment::Center => (0.5, 0.5),
        ObjectAlignment::Right => (1.0, 0.5),
        ObjectAlignment::BottomLeft | ObjectAlignment::Unspecified => (0.0, 1.0),
        ObjectAlignment::Bottom => (0.5, 1.0),
        ObjectAlignment::BottomRight => (1.0, 1.0),
    }
}
