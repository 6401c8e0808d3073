//! Our pictures against those of `tmxrasterizer`, the renderer that comes with Tiled.
//!
//! Debian has Tiled 1.8, so the features of later versions are tested in `drawing` instead.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use gamelib::{Color, Image, Rect, TiledMap};

use crate::objects::drawn_one_by_one;
use crate::reading::{in_every_layer_format, with_one_tile};
use crate::*;

const EXAMPLES: &str = "/usr/share/doc/tiled/examples";

fn run(program: &str, options: &[&str], input: &Path, output: &Path) {
    let mut command = Command::new(program);
    command.args(options).args([input, output]).env("QT_QPA_PLATFORM", "offscreen");
    // Tiled stores its settings on every run.
    for variable in ["XDG_CONFIG_HOME", "XDG_DATA_HOME"] {
        command.env(variable, output.parent().unwrap());
    }
    let result = command.output().expect(program);
    assert!(result.status.success(), "{input:?}: {}", String::from_utf8_lossy(&result.stderr));
}

/// Our picture of a map, and Tiled's.
fn both_pictures(path: &Path, milliseconds: u64) -> [Image; 2] {
    let (mut map, png) = (TiledMap::load(path).unwrap(), path.with_extension("tiled.png"));
    let (mut text, mut input) = (fs::read_to_string(path).unwrap(), path.to_owned());
    if text.contains("template=") {
        // The tmxrasterizer of Tiled 1.8 cannot read templates, but the editor can.
        input.set_extension("detached.tmx");
        run("tiled", &["--detach-templates", "--export-map", "tmx"], path, &input);
        text = fs::read_to_string(&input).unwrap();
    }
    // Tiled outlines the objects that are only shapes, and we do not.
    let hide_shape = |rest: &str| match rest.split('>').next().unwrap().contains("gid=") {
        true => format!("<object {rest}"),
        false => format!("<object visible='0' {rest}"),
    };
    let mut parts = text.split("<object ");
    let text = parts.next().unwrap().to_owned() + &String::from_iter(parts.map(hide_shape));
    input.set_extension("no-shapes.tmx");
    fs::write(&input, text).unwrap();
    let time = format!("--advance-animations={milliseconds}");
    run("tmxrasterizer", &["--no-smoothing", &time], &input, &png);

    let (ours, picture) = (drawn_at(&map, milliseconds), Image::load(png).unwrap());
    // Tiled enlarges its picture by the offsets of layers, and leaves out the background colour.
    let has_offsets = fs::read_to_string(path).unwrap().contains(" offset");
    assert!(picture.bounds() == map.bounds() || has_offsets, "{path:?}");
    map.layers.clear();
    let mut theirs = drawn_at(&map, 0);
    theirs.canvas().blit(&picture, (0, 0));
    [ours, theirs]
}

fn difference(a: Option<Color>, b: Option<Color>) -> u8 {
    let Some((a, b)) = a.zip(b) else { return u8::MAX };
    a.channels().into_iter().zip(b.channels()).map(|(a, b)| a.abs_diff(b)).max().unwrap()
}

/// The pixels in which a channel differs by more than `tolerance`.
fn differing([ours, theirs]: &[Image; 2], tolerance: u8) -> Vec<(i32, i32)> {
    let differs = |&at: &(i32, i32)| difference(ours.pixel(at), theirs.pixel(at)) > tolerance;
    places(ours.bounds()).filter(differs).collect()
}

/// A pixel whose centre lies on the edge between two pixels of a tile may show either of them.
/// So at most `most` pixels may differ, and each must have the colour of one of its neighbours.
#[track_caller]
fn assert_alike_except_on_edges(pictures: &[Image; 2], tolerance: u8, most: usize, name: &str) {
    let (wrong, [ours, theirs]) = (differing(pictures, tolerance), pictures);
    println!("{name}: {} of {} pixels differ", wrong.len(), ours.pixels().len());
    assert!(wrong.len() <= most, "{name}");
    for (x, y) in wrong {
        let mut neighbours = places(Rect::new(x - 1, y - 1, 3, 3)).map(|at| theirs.pixel(at));
        let is_near = neighbours.any(|it| difference(ours.pixel((x, y)), it) <= tolerance);
        assert!(is_near, "{name} at ({x}, {y})");
    }
}

/// Debian compresses the larger files.
fn copy_unpacked(from: &Path, to: &Path) {
    if from.is_dir() {
        fs::create_dir_all(to).unwrap();
        for name in fs::read_dir(from).unwrap().map(|entry| entry.unwrap().file_name()) {
            copy_unpacked(&from.join(&name), &to.join(&name));
        }
    } else if from.extension().is_some_and(|it| it == "gz") {
        let mut unpacked = flate2::read::GzDecoder::new(fs::File::open(from).unwrap());
        std::io::copy(&mut unpacked, &mut fs::File::create(to.with_extension("")).unwrap())
            .unwrap();
    } else {
        fs::copy(from, to).unwrap();
    }
}

#[test]
#[ignore = "needs Debian's tiled"]
fn tileds_own_examples_are_drawn_as_it_draws_them() {
    let scratch = tempfile::tempdir().unwrap();
    copy_unpacked(Path::new(EXAMPLES), scratch.path());
    let path = |name: &str| scratch.path().join(name).with_extension("tmx");

    let rules = (1..=9).map(|number| format!("sewer_automap/rule_00{number}"));
    let named = ["desert", "perspective_walls", "rpg/island", "sewer_automap/sewers"];
    for name in named.map(String::from).into_iter().chain(rules) {
        assert_eq!(differing(&both_pictures(&path(&name), 0), 0), [], "{name}");
    }
    assert_eq!(differing(&both_pictures(&path("rpg/island"), 1150), 0), []);
    for (name, tileset) in [("rpg/island", "beach_tileset"), ("sticker-knight/map/sandbox", "objs")]
    {
        let (map, xml) = (path(name), path(name).with_file_name(tileset).with_extension("tsx"));
        run("tiled", &["--export-tileset", "json"], &xml, &xml.with_extension("tsj"));
        let text = changed(&fs::read_to_string(&map).unwrap(), ".tsx", ".tsj");
        fs::write(map.with_extension("json.tmx"), text).unwrap();
        let picture = |path| drawn_at(&TiledMap::load(path).unwrap(), 1150);
        assert!(picture(map.with_extension("json.tmx")) == picture(map), "{name} with JSON");
    }
    // Qt rounds in other places than we do, so each translucent thing may add an error of 1.
    assert_eq!(differing(&both_pictures(&path("sewers"), 0), 1), []);
    for (name, tolerance) in [
        ("orthogonal-outside", 0),
        ("sticker-knight/map/sandbox", 3),
        ("sticker-knight/map/sandbox2", 3),
    ] {
        let pictures = both_pictures(&path(name), 0);
        assert_alike_except_on_edges(&pictures, tolerance, pictures[0].pixels().len() / 1000, name);
    }
    for (name, kind) in
        [("hexagonal-mini", "hexagonal"), ("isometric_grass_and_water", "isometric")]
    {
        let error = TiledMap::load(path(name)).unwrap_err().to_string();
        assert!(error.contains(&format!("`orientation` is `{kind}`")), "{error}");
    }
}

/// Small maps in which every pixel has one right colour.
pub fn feature_maps() -> Vec<String> {
    let mut maps = [in_every_layer_format(), with_one_tile()].concat();
    let overlapping =
        changed(MAP, "tilewidth=\"4\" tileheight=\"4\"", "tilewidth='3' tileheight='3'");
    let overlapping = changed(&overlapping, "0,3,0,0", "1,2,2,1");
    let orders = ["right-down", "right-up", "left-down", "left-up"];
    maps.extend(orders.map(|it| changed(&overlapping, "left-up", it)));

    let objects = String::from_iter((0..8_u32).map(|flips| {
        let (id, x, y, angle) =
            (flips + 1 + (flips << 29), 6 + 3 * flips, 26 - 2 * flips, 90 * (flips % 3));
        format!("<object gid='{id}' x='{x}' y='{y}' width='12' height='4' rotation='{angle}'/>")
    }));
    let alignments = "topleft top topright left center right bottomleft bottom bottomright";
    for (alignment, order) in alignments.split(' ').zip(["topdown", "index"].iter().cycle()) {
        let set = changed(SET, "name='set'", &format!("objectalignment='{alignment}'"));
        let set = changed(&set, "<image", "<tileoffset x='1' y='-2'/><image");
        let layer = format!("<objectgroup draworder='{order}'>{objects}</objectgroup>");
        maps.push(tmx("", &(set + &layer)));
    }

    let picture = "<image source='set.png' trans='#204063'/>";
    let collection =
        "<tileset firstgid='20'><tile id='3'><image source='set.png'/></tile></tileset>";
    let chunks = "<layer><data encoding='csv'>
          <chunk x='-17' y='-2' width='2' height='2'>1,2,3,23</chunk>
          <chunk x='3' y='16' width='2' height='1'>536870935,6</chunk>
        </data></layer>
        <layer><data><chunk x='-1' y='0' width='2' height='1'><tile gid='7'/><tile/></chunk></data></layer>";
    let things = format!(
        "<objectgroup>{objects}<object gid='1' x='2.3' y='9.8'/><object gid='2' y='4' visible='0'/></objectgroup>"
    );
    let image_layer = |attributes: &str| format!("<imagelayer {attributes}>{picture}</imagelayer>");
    let shifted = layer("offsetx='3'", &[1, 23, 3]);
    let group = format!("<group offsetx='2' offsety='1'>{shifted}{things}</group>");
    maps.extend([
        tmx("infinite='1'", &[SET, collection, chunks, &image_layer(""), &things].concat()),
        tmx("infinite='1'", &format!("{SET}<objectgroup><object gid='1' y='4'/></objectgroup>")),
        tmx("", &[SET, collection, &group].concat()),
        with_tiles(&changed(SET, "<image source='set.png'/>", picture), &[1, 2]),
    ]);
    for repeats in ["repeatx='1'", "repeaty='1'", "repeatx='1' repeaty='1'"] {
        maps.push(tmx("", &image_layer(&format!("offsetx='3' offsety='5' {repeats}"))));
    }
    maps
}

fn both_pictures_of(text: &str) -> [Image; 2] {
    let scratch = tempfile::tempdir().unwrap();
    let path = scratch.path().join("level.tmx");
    fs::write(scratch.path().join("set.png"), sheet().to_png().unwrap()).unwrap();
    fs::write(&path, text.replace("art/", "")).unwrap();
    both_pictures(&path, 150)
}

#[test]
#[ignore = "needs Debian's tiled"]
fn each_feature_is_drawn_exactly_as_tiled_draws_it() {
    for text in feature_maps() {
        assert_eq!(differing(&both_pictures_of(&text), 0), [], "{text}");
    }
}

#[test]
#[ignore = "needs Debian's tiled"]
fn opacity_and_tint_differ_from_tileds_only_by_rounding() {
    let look = "opacity='0.7' tintcolor='#ffc040'";
    let objects =
        format!("<objectgroup {look}><object gid='8' y='32' width='8' height='8'/></objectgroup>");
    let picture = format!(
        "<imagelayer {look} offsetx='0' offsety='12'><image source='set.png'/></imagelayer>"
    );
    let layers = [layer(look, &[4, 7]), objects, picture].concat();
    let body = format!("{SET}<group opacity='0.8' tintcolor='#80ffff'>{layers}</group>");
    // The tint and the opacity are each rounded once.
    assert_eq!(differing(&both_pictures_of(&tmx("", &body)), 2), []);
}

#[test]
#[ignore = "needs Debian's tiled"]
fn an_object_at_any_angle_and_scale_differs_from_tileds_only_on_edges() {
    for degrees in (-180..180).step_by(36) {
        let object = format!(
            "<object gid='2147483654' x='15.3' y='16.6' width='13.7' height='9.3' rotation='{degrees}'/>"
        );
        assert_alike_except_on_edges(&both_pictures_of(&with_objects("", &object)), 0, 2, &object);
    }
    // At this scale, the centres of two columns and two rows lie exactly on edges.
    let object = "<object gid='6' x='8' y='16' width='6' height='6'/>";
    let pictures = both_pictures_of(&with_objects("", object));
    assert_alike_except_on_edges(&pictures, 0, 6 * 6 - 4 * 4, object);
}

/// The colours are those that the README of the files gives.
#[test]
#[ignore = "needs GAMELIB_TESTDATA"]
fn maps_that_trip_other_loaders_have_the_right_pixels() {
    let testdata = std::env::var_os("GAMELIB_TESTDATA").expect("GAMELIB_TESTDATA is not set");
    let folder = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("..").join(testdata).join("media");
    let open = |name: &str| TiledMap::load(folder.join(format!("map-{name}.tmx"))).unwrap();
    let draw = |name: &str| drawn_one_by_one(&open(name));
    let [red, green, blue] = [0xFFFF_0000, 0xFF00_FF00, 0xFF00_00FF].map(|it| Some(Color(it)));

    let picture = draw("unset-colour");
    assert_eq!(picture.bounds(), Rect::new(0, 0, 32, 32));
    assert_eq!([(2, 2), (12, 2)].map(|at| picture.pixel(at)), [red, green]);
    assert!(draw("old-wangset") == picture);
    assert_eq!(draw("flag-28").pixel((12, 2)), blue);

    let picture = draw("hidden-object");
    assert_eq!([(0, 16), (16, 16)].map(|at| picture.pixel(at)), [blue, Some(BACKDROP)]);
    assert!(!open("hidden-object").object("secret").unwrap().is_visible);
    assert_eq!(draw("object-layer-look").pixel((0, 0)), Some(Color(0xFF80_007F)));

    let picture = draw("turned-object");
    let is_plank = |at| Rect::new(8, 16, 4, 16).contains(at);
    assert!(places(picture.bounds()).all(|at| (picture.pixel(at) == blue) == is_plank(at)));
}
