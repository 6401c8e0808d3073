//! Files that are damaged or too large get an error, and never a panic or a hang.

use std::time::Duration;

use gamelib::{Image, Random, TiledMap};

use crate::against_tiled::feature_maps;
use crate::{MAP, SET, changed, sheet, tmx, try_open};

#[track_caller]
fn assert_refused(map: impl AsRef<[u8]>, message: &str) {
    let error = try_open(map).unwrap_err().to_string();
    assert!(error.contains(message), "{error}");
}

#[test]
fn what_cannot_be_opened_is_refused_by_name() {
    for (right, wrong, message) in [
        ("orthogonal", "isometric", "level.tmx: line 2: `orientation` is `isometric`"),
        ("0,3,0,0", "0,3", "line 13: layer `ground` has only 14 of its 16 tiles"),
        ("0,3,0,0", "0,3,0,0,1", "layer `ground` has more than its 16 tiles"),
        ("0,3,0,0", "0,3,x,0", "layer `ground` are damaged: entry 15 is `x`"),
        ("firstgid=\"1\"", "firstgid='2'", "line 12: tile 1 is used, but no tileset has that ID"),
        ("\"csv\"", "'base64'", "layer `ground` are damaged: they are not Base64"),
        ("\"csv\"", "'morse'", "their `encoding` should be `csv` or `base64`"),
        ("x=\"8\"", "x='8,5'", "line 22: `x` is `8,5`, but it should be a number such as 1.5"),
        ("tileheight=\"6\"", "", "line 4: `tileheight` is missing"),
        ("art/set.png", "sky.png", "sky.png: the map needs this file"),
        ("art/set.png", "level.tmx", "level.tmx: not a DDS, PNG"),
        ("gid=\"2\"", "template='level.tmx'", "this should be a template, but it is a map"),
        ("</group>", "", "level.tmx: line 27"),
        ("</map>", "", "cut short"),
        ("<?xml", "{", "line 1: the JSON is damaged"),
    ] {
        assert_refused(changed(MAP, right, wrong), message);
    }
    assert_refused(Vec::from_iter(MAP.chars().map(|c| c as u8)), "save it as UTF-8");
}

#[test]
fn a_small_file_cannot_ask_for_a_huge_map() {
    let chunk = |at: i32| format!("<chunk x='{at}' y='{at}' width='1' height='1'>1</chunk>");
    let far_apart =
        |at| format!("{SET}<layer><data encoding='csv'>{}{}</data></layer>", chunk(0), chunk(at));
    // A million zeros.
    let bomb = "<layer width='4' height='4'><data encoding='base64' compression='zstd'>
        KLUv/QRYVAAAEAAAAQD7/znAAgIAEAACABAAAgAQAAIAEAACABAAAgAQAAMSCgDMrso5</data></layer>";
    let (long_name, objects) = ("x".repeat(1 << 20), "<object/>".repeat(9999));
    for (attributes, body, message) in [
        ("", "<layer width='9999' height='9999'/>", "over 16777216 places in all"),
        ("infinite='1'", &far_apart(100_000), "erase tiles that lie far from the others"),
        ("infinite='1'", &far_apart(-200_000_000), "over 268435456 pixels from its origin"),
        ("", "<layer width='0' height='200000000'/>", "places in all"),
        ("", bomb, "has more than its 16 tiles"),
        ("", "<tileset firstgid='1'><tile id='4000000000'/></tileset>", "over 262144 tiles"),
        ("", &"<group>".repeat(100_000), "nested more than 100 deep"),
        ("", &format!("<objectgroup name='{long_name}'>{objects}</objectgroup>"), "over 256 MiB"),
    ] {
        assert_refused(tmx(attributes, body), message);
    }
}

#[test]
fn a_template_cannot_include_itself() {
    let object = "<object template='loop.tx'/>";
    let level = tmx("", &format!("<objectgroup>{object}</objectgroup>"));
    let template = format!("<template>{object}</template>");
    let map =
        TiledMap::from_files(&[("a.tmx", level.as_bytes()), ("loop.tx", template.as_bytes())]);
    assert!(map.unwrap_err().to_string().starts_with("loop.tx: line 1: a template cannot use"));
}

#[test]
fn a_damaged_map_is_drawn_or_refused() {
    let numbers =
        "0 1 -1 0.001 16384 268435456 -268435456 2147483647 4294967295 3e38 -3e38 1e-38 NaN";
    let markup = ["<", "/>", "'", "layer", "chunk", "object"];
    let words = Vec::from_iter([""].into_iter().chain(numbers.split(' ')).chain(markup));
    let newer =
        changed(MAP, "spacing", "tilerendersize='grid' fillmode='preserve-aspect-fit' spacing");
    let newer = changed(&newer, "visible=\"0\"", "mode='overlay' parallaxx='2' parallaxy='2'");
    let maps = [feature_maps(), vec![newer]].concat();
    let (mut random, mut opened, png) = (Random::new(1), 0, sheet().to_png().unwrap());
    for text in maps.iter().cycle().take(5000) {
        let mut pieces =
            Vec::from_iter(text.split_inclusive(|c: char| !c.is_alphanumeric()).map(String::from));
        for _ in 0..=random.below(3) {
            // Most changes are to numbers, since a change to a name mostly hides an element.
            let wants_number = random.chance(0.8);
            let at = std::iter::repeat_with(|| random.below(pieces.len()))
                .find(|&at| !wants_number || pieces[at].starts_with(char::is_numeric))
                .unwrap();
            let end = pieces[at].trim_start_matches(char::is_alphanumeric);
            pieces[at] = format!("{}{end}", words[random.below(words.len())]);
        }
        let text = pieces.concat();
        if let Ok(map) = TiledMap::from_files(&[("a.tmx", text.as_bytes()), ("set.png", &png)]) {
            Image::new(16, 16).canvas().draw_tiled_map_with_objects(&map, (0, 0), Duration::MAX);
            opened += 1;
        }
    }
    assert!(opened > 500, "{opened}");
}
