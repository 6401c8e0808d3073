//! Tiled maps: how they are read, how they are drawn, and a comparison with Tiled's own renderer.
#![cfg(feature = "tiled")]

mod against_tiled;
mod bad_files;
mod drawing;
mod objects;
mod reading;

use std::time::Duration;

use gamelib::{Color, Image, Rect, Result, TiledMap};

/// Every flip of a tile that is higher than its place, in a group; then objects of each kind.
const MAP: &str = r##"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" renderorder="left-up" width="4" height="4" tilewidth="4" tileheight="4">
 <properties><property name="title" value="Café &amp; co"/></properties>
 <tileset firstgid="1" name="set" tilewidth="4" tileheight="6" spacing="1" margin="1">
  <image source="art/set.png"/>
  <tile id="1" type="coin">
   <properties><property name="worth" type="int" value="5"/></properties>
   <animation><frame tileid="1" duration="100"/><frame tileid="2" duration="300"/></animation>
  </tile>
 </tileset>
 <group name="all">
  <layer name="ground" width="4" height="4">
   <data encoding="csv">
1,2147483649,1073741825,3221225473,
0,0,0,2,
536870913,2684354561,1610612737,3758096385,
0,3,0,0
</data>
  </layer>
 </group>
 <objectgroup name="things" visible="0">
  <object id="1" gid="2" x="8" y="12" width="4" height="6"/>
  <object id="2" name="path" x="5" y="5"><polyline points="0,0 4,-2"/>
   <properties><property name="is_loop" type="bool" value="true"/></properties>
  </object>
 </objectgroup>
</map>
"##;

/// Eight tiles of 4×4 pixels, in two rows.
const SET: &str = "<tileset firstgid='1' name='set' tilewidth='4' tileheight='4'><image source='set.png'/></tileset>";
const BACKDROP: Color = Color::rgb(10, 90, 50);

/// The picture `set.png`. No two of its pixels are alike.
fn sheet() -> Image {
    Image::from_fn(16, 8, |x, y| Color::rgb(16 * x as u8, 32 * y as u8, 99))
}

/// A map of 4×4 places, each of 8×8 pixels.
fn tmx(attributes: &str, body: &str) -> String {
    let size = "width='4' height='4' tilewidth='8' tileheight='8'";
    format!("<map orientation='orthogonal' {size} {attributes}>{body}</map>")
}

/// A layer for [`tmx`] that begins with these tiles, and is empty after them.
fn layer(attributes: &str, tiles: &[u32]) -> String {
    let csv = Vec::from_iter((0..16).map(|at| tiles.get(at).unwrap_or(&0).to_string())).join(",");
    format!("<layer width='4' height='4' {attributes}><data encoding='csv'>{csv}</data></layer>")
}

/// A map with one tileset, and one layer that begins with these tiles.
fn with_tiles(set: &str, tiles: &[u32]) -> String {
    tmx("", &format!("{set}{}", layer("", tiles)))
}

/// A map with the tileset [`SET`] and one object layer.
fn with_objects(layer_attributes: &str, objects: &str) -> String {
    tmx("", &format!("{SET}<objectgroup name='things' {layer_attributes}>{objects}</objectgroup>"))
}

/// `text` with every `old` replaced. There must be one.
#[track_caller]
fn changed(text: &str, old: &str, new: &str) -> String {
    assert!(text.contains(old), "{old}");
    text.replace(old, new)
}

fn try_open(map: impl AsRef<[u8]>) -> Result<TiledMap> {
    TiledMap::from_files(&[("level.tmx", map.as_ref()), ("set.png", &sheet().to_png()?)])
}

#[track_caller]
fn open(map: impl AsRef<[u8]>) -> TiledMap {
    try_open(map).unwrap()
}

fn backdrop(map: &TiledMap) -> Image {
    let Rect { width, height, .. } = map.bounds();
    Image::from_fn(width as usize, height as usize, |_, _| BACKDROP)
}

fn drawn_at(map: &TiledMap, milliseconds: u64) -> Image {
    let mut image = backdrop(map);
    image.canvas().draw_tiled_map_with_objects(map, (0, 0), Duration::from_millis(milliseconds));
    image
}

fn drawn(map: &TiledMap) -> Image {
    drawn_at(map, 0)
}

/// Checks that `area` is the only part that was drawn, and that its pixel `(x, y)` is the pixel
/// `source(x, y)` of the sheet.
#[track_caller]
fn assert_only(image: &Image, area: Rect, source: impl Fn(i32, i32) -> (i32, i32)) {
    let sheet = sheet();
    for (x, y) in places(image.bounds()) {
        let inside = area.contains((x, y)).then(|| sheet.pixel(source(x - area.x, y - area.y)));
        assert_eq!(image.pixel((x, y)), inside.unwrap_or(Some(BACKDROP)), "at ({x}, {y})");
    }
}

fn places(area: Rect) -> impl Iterator<Item = (i32, i32)> {
    (area.y..area.bottom()).flat_map(move |y| (area.x..area.right()).map(move |x| (x, y)))
}
