use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use crate::{Color, Image, Random, Rect, Result, TiledMap, Vec2};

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

/// No two of its pixels are alike.
fn sheet() -> Image {
    Image::from_fn(16, 8, |x, y| Color::rgb(16 * x as u8, 32 * y as u8, 99))
}

fn open(map: &[u8]) -> Result<TiledMap> {
    TiledMap::from_files(&[("level.tmx", map), ("set.png", &sheet().to_png()?)])
}

fn backdrop(map: &TiledMap) -> Image {
    let Rect { width, height, .. } = map.bounds();
    Image::from_fn(width as usize, height as usize, |_, _| Color::rgb(10, 90, 50))
}

fn drawn(map: &TiledMap, milliseconds: u64) -> Image {
    let mut image = backdrop(map);
    image.canvas().draw_tiled_map(map, (0, 0), Duration::from_millis(milliseconds));
    image
}

#[test]
fn layers_objects_and_properties_are_as_the_file_says() {
    let map = open(MAP.as_bytes()).unwrap();
    assert_eq!(map.properties.get::<String>("title").unwrap(), "Café & co");
    let tiles = &map.layer("ground").unwrap().tiles;
    assert_eq!([(0, 0), (0, 1), (3, 1)].map(|it| tiles.get(it)), [Some(0), None, Some(1)]);
    let [coin, path] = ["coin", "path"].map(|name| map.object(name).unwrap());
    assert_eq!((coin.area, coin.properties.get("worth")), (Rect::new(8, 6, 4, 6), Some(5)));
    assert_eq!((path.area, path.properties.get("is_loop")), (Rect::new(5, 3, 4, 2), Some(true)));
    assert_eq!(path.points, [Vec2::new(5.0, 5.0), Vec2::new(9.0, 3.0)]);
    let error = map.layer("Ground").unwrap_err().to_string();
    assert_eq!(error, "level.tmx: no layer is called `Ground`, only `ground`, `things`");
}

#[test]
fn an_animated_tile_shows_each_frame_for_its_duration() {
    let map = open(MAP.as_bytes()).unwrap();
    for (milliseconds, left) in [(0, 6), (99, 6), (100, 11), (399, 11), (400, 6)] {
        assert_eq!(drawn(&map, milliseconds).pixel((12, 4)), sheet().pixel((left, 3)));
    }
}

#[test]
fn any_part_of_a_map_is_drawn_as_it_is_in_the_whole() {
    let map = open(MAP.as_bytes()).unwrap();
    let (whole, mut pieces) = (drawn(&map, 0), backdrop(&map));
    for (x, y) in (0..16).flat_map(|y| (0..16).map(move |x| (x, y))) {
        pieces.canvas().clipped(Rect::new(x, y, 1, 1)).draw_tiled_map(&map, (0, 0), Duration::ZERO);
    }
    assert!(pieces == whole);
}

#[test]
fn a_map_is_the_same_however_an_editor_saved_it() {
    let windows = format!("\u{FEFF}\r\n{}", MAP.replace('\n', "\r\n"));
    let wide = Vec::from_iter(windows.encode_utf16().flat_map(u16::to_le_bytes));
    let latin = Vec::from_iter(MAP.chars().map(|c| c as u8));
    assert!(open(&latin).unwrap_err().to_string().contains("save it as UTF-8"));
    let clean = open(MAP.as_bytes()).unwrap();
    for bytes in [windows.as_bytes(), &wide, MAP.replace('"', "'").as_bytes()] {
        let map = open(bytes).unwrap();
        assert!(drawn(&map, 0) == drawn(&clean, 0) && map.properties == clean.properties);
    }
}

#[test]
fn what_cannot_be_opened_is_refused_by_name() {
    let deep = "<group>".repeat(100_000);
    for (right, wrong, message) in [
        ("orthogonal", "isometric", "level.tmx: line 2: this map is `isometric`"),
        ("renderorder", "infinite='1' renderorder", "this map is infinite"),
        ("0,3,0,0", "0,3", "layer `ground` has only 14 of its 16 tiles"),
        ("0,3,0,0", "0,3,x,0", "layer `ground` are damaged: entry 15 is `x`"),
        ("0,3,0,0", "0,9,0,0", "has tile 8 at (1, 3), which tileset `set` lacks"),
        ("\"csv\"", "'base64' compression='zstd'", "set Tile Layer Format to CSV"),
        ("\"ground\" width=\"4\" height=\"4\"", "'a' width='9999' height='9999'", "places in all"),
        ("art/set.png", "sky.png", "sky.png: the map needs this file"),
        ("art/set.png", "level.tmx", "level.tmx: not a DDS, PNG"),
        ("<group name=\"all\">", &deep, "nested more than 32 deep"),
        ("</map>", "", "cut short"),
        ("<?xml", "{", "this is JSON"),
    ] {
        let error = open(MAP.replace(right, wrong).as_bytes()).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn a_damaged_map_is_drawn_or_refused() {
    let words =
        ["", "0", "-1", "4294967295", "2147483647", "1e39", "NaN", "<", "/>", "\"", "layer"];
    let pieces = Vec::from_iter(MAP.split_inclusive(|c: char| !c.is_alphanumeric()));
    let (mut random, mut opened, png) = (Random::new(1), 0, sheet().to_png().unwrap());
    for at in (0..pieces.len()).cycle().take(8 * pieces.len()) {
        let end = pieces[at].trim_start_matches(char::is_alphanumeric);
        let changed = [&pieces[..at], &[words[random.below(words.len())], end], &pieces[at + 1..]];
        let text = changed.concat().concat();
        if let Ok(map) = TiledMap::from_files(&[("a.tmx", text.as_bytes()), ("set.png", &png)]) {
            Image::new(16, 16).canvas().draw_tiled_map(&map, (0, 0), Duration::MAX);
            opened += 1;
        }
    }
    assert!(opened > 100);
}

/// The largest difference in a channel from what Tiled's own renderer draws.
fn difference_from_tiled(path: &Path, milliseconds: u64, scratch: &Path) -> u8 {
    let (map, picture) = (TiledMap::load(path).unwrap(), scratch.join("rasterized.png"));
    let mut command = Command::new("tmxrasterizer");
    command.env("QT_QPA_PLATFORM", "offscreen").arg(format!("--advance-animations={milliseconds}"));
    command.args(map.objects.iter().map(|it| format!("--hide-layer={}", it.layer)));
    assert!(command.args([path, &picture]).output().expect("tmxrasterizer").status.success());
    let (mut theirs, picture) = (backdrop(&map), Image::load(picture).unwrap());
    assert!(picture.bounds() == map.bounds(), "{path:?}");
    theirs.canvas().blit(&picture, (0, 0));
    let ours = drawn(&map, milliseconds);
    let [ours, theirs] =
        [&ours, &theirs].map(|it| it.pixels().iter().flat_map(|p| p.to_le_bytes()));
    ours.zip(theirs).map(|(ours, theirs)| ours.abs_diff(theirs)).max().unwrap()
}

#[test]
#[ignore = "needs Debian's tiled"]
fn tileds_own_examples_are_drawn_as_it_draws_them() {
    let (examples, scratch) =
        (Path::new("/usr/share/doc/tiled/examples"), tempfile::tempdir().unwrap());
    let scratch = scratch.path();
    let write = |name: &str, bytes: &[u8]| {
        std::fs::create_dir_all(scratch.join("art")).unwrap();
        std::fs::write(scratch.join(name), bytes).map(|()| scratch.join(name)).unwrap()
    };
    // Debian ships this one compressed.
    let packed = std::fs::File::open(examples.join("orthogonal-outside.tmx.gz")).unwrap();
    let outside = std::io::read_to_string(flate2::read::GzDecoder::new(packed)).unwrap();
    let outside = outside.replace("source=\"", &format!("source=\"{}/", examples.display()));
    write("art/set.png", &sheet().to_png().unwrap());

    let mut maps: Vec<PathBuf> =
        vec![write("outside.tmx", outside.as_bytes()), write("flips.tmx", MAP.as_bytes())];
    let named = ["desert", "perspective_walls", "sewers", "rpg/island", "sewer_automap/sewers"];
    let rules = (1..=9).map(|number| format!("sewer_automap/rule_00{number}"));
    maps.extend(
        named.map(String::from).into_iter().chain(rules).map(|it| examples.join(it + ".tmx")),
    );
    for path in maps {
        let is_translucent = std::fs::read_to_string(&path).unwrap().contains("opacity=");
        for milliseconds in [0, 1150] {
            // Qt rounds a layer's opacity in other places than we do.
            let difference = difference_from_tiled(&path, milliseconds, scratch);
            println!("{path:?} at {milliseconds} ms: {difference}");
            assert!(difference <= u8::from(is_translucent), "{path:?}: {difference}");
        }
    }
    for (name, kind) in
        [("hexagonal-mini", "hexagonal"), ("isometric_grass_and_water", "isometric")]
    {
        let error = TiledMap::load(examples.join(name).with_extension("tmx")).unwrap_err();
        assert!(error.to_string().contains(&format!("this map is `{kind}`")), "{error}");
    }
}
