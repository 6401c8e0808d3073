//! TrueType files as other programs write them.
#![cfg(feature = "truetype")]

use std::path::Path;

use gamelib::{Color, Font, Image, Random, TextStyle};

type Tables = Vec<(&'static str, Vec<u8>)>;

fn words(words: &[i32]) -> Vec<u8> {
    words.iter().flat_map(|&word| (word as u16).to_be_bytes()).collect()
}

/// A `cmap` table. Each map has a platform, an encoding, and the one code that shows glyph 1.
fn character_maps(maps: &[(i32, i32, i32)]) -> Vec<u8> {
    let (count, mut list, mut bodies) = (maps.len() as i32, Vec::new(), Vec::new());
    for &(platform, encoding, code) in maps {
        list.extend(words(&[platform, encoding, 0, 4 + 8 * count + bodies.len() as i32]));
        bodies.extend(words(&[6, 12, 0, code, 1, 1]));
    }
    [words(&[0, count]), list, bodies].concat()
}

/// An em has 1024 units, and a line reaches 768 up and 256 down. `A` is a box of 384 by 640, and
/// moves the pen by 768.
fn tables() -> Tables {
    let head = [1, 0, 0, 0, 0, 0, 0x5F0F, 0x3CF5, 0, 1024];
    let outline = [1, 0, 0, 384, 640, 3, 0, 0x0101, 0x0101, 0, 0, 384, 0, 0, 640, 0, -640];
    vec![
        ("cmap", character_maps(&[(3, 1, 'A' as i32)])),
        ("glyf", words(&outline)),
        ("head", [words(&head), vec![0; 34]].concat()),
        ("hhea", [words(&[1, 0, 768, -256]), vec![0; 26], words(&[2])].concat()),
        ("hmtx", words(&[768, 0, 768, 0])),
        ("loca", words(&[0, 0, outline.len() as i32])),
        ("maxp", words(&[0, 0x5000, 2])),
    ]
}

fn with(name: &str, table: Vec<u8>) -> Tables {
    let mut tables = tables();
    tables.iter_mut().find(|(other, _)| *other == name).unwrap().1 = table;
    tables
}

/// A font that begins at byte `start` of its file. Its checksums are all 0, which is wrong.
fn file_from(start: usize, tables: &Tables) -> Vec<u8> {
    let (mut list, mut bodies) = (words(&[1, 0, tables.len() as i32, 0, 0, 0]), Vec::new());
    for (name, table) in tables {
        let offset = start + 12 + 16 * tables.len() + bodies.len();
        list.extend(name.bytes().chain(words(&[0, 0, 0, offset as i32, 0, table.len() as i32])));
        bodies.extend(table);
    }
    [list, bodies].concat()
}

fn file(tables: &Tables) -> Vec<u8> {
    file_from(0, tables)
}

/// The width and the height of a text, and how many of its pixels have full ink.
fn drawn(font: &Font, text: &str) -> (i32, i32, usize) {
    let (style, mut image) = (TextStyle::new(Color::WHITE).font(font), Image::new(40, 40));
    image.canvas().draw_text((4, 4), text, style);
    let ink = image.pixels().iter().filter(|&&pixel| Color(pixel) == Color::WHITE).count();
    (style.measure(text).width, style.measure(text).height, ink)
}

const BOX_AT_SIZE_8: (i32, i32, usize) = (6, 8, 3 * 5);

fn open(file: &[u8]) -> Font {
    Font::from_truetype(file, 8).unwrap()
}

#[test]
fn flaws_that_do_not_touch_the_letters_do_not_matter() {
    let reversed = Vec::from_iter(tables().into_iter().rev());
    let signed = file(&[tables(), vec![("DSIG", vec![0; 8])]].concat());
    let variations = ("gvar", words(&[1, 0, 1, 0, 0, 20, 0, 0, 0, 20, 0]));
    let positive_descent = [words(&[1, 0, 768, 256]), vec![0; 26], words(&[2])].concat();
    let collection_header = [b"ttcf", &words(&[1, 0, 0, 1, 0, 16])[..]].concat();
    for (case, file) in [
        ("wrong checksums", file(&tables())),
        ("tables in the wrong order", file(&reversed)),
        ("an unused table is cut off", signed[..signed.len() - 5].to_vec()),
        ("variations of no glyph", file(&[tables(), vec![variations]].concat())),
        ("a descent without its sign", file(&with("hhea", positive_descent))),
        ("a collection", [collection_header, file_from(16, &tables())].concat()),
    ] {
        assert_eq!(drawn(&open(&file), "A"), BOX_AT_SIZE_8, "{case}");
    }
}

#[test]
fn a_font_that_states_no_height_gets_a_usual_one() {
    let font = open(&file(&with("hhea", [words(&[1]), vec![0; 32], words(&[2])].concat())));
    assert_eq!(drawn(&font, "A"), (6, 10, 3 * 5));
}

#[test]
fn letters_are_found_in_old_character_maps_too() {
    for (maps, text) in [
        (&[(1, 0, 0x41)][..], "A"),
        (&[(1, 0, 0x8E)], "é"),
        (&[(1, 0, 0xFF)], "ˇ"),
        (&[(3, 0, 0xF041)], "A"),
        (&[(3, 0, 0xF041)], "\u{F041}"),
        (&[(3, 0, 0x41)], "A"),
        (&[(1, 0, 0x42), (3, 1, 0x41)], "A"),
        (&[(0, 3, 0x42), (3, 1, 0x41)], "A"),
        (&[(9, 9, 0x42), (3, 1, 0x41)], "A"),
    ] {
        let font = open(&file(&with("cmap", character_maps(maps))));
        assert_eq!(drawn(&font, text), BOX_AT_SIZE_8, "{maps:?}");
        assert_ne!(drawn(&font, "\u{C6}"), BOX_AT_SIZE_8, "{maps:?}");
    }
}

#[test]
fn a_font_whose_letters_cannot_be_drawn_says_why() {
    let bitmaps = [with("glyf", Vec::new()), vec![("EBDT", vec![0; 4])]].concat();
    for (file, message) in [
        (file(&with("cmap", Vec::new())), "character map"),
        (file(&with("cmap", character_maps(&[(1, 0, 0x41), (3, 5, 0x41)]))), "is in Wansung"),
        (file(&with("glyf", Vec::new())), "damaged in its outlines"),
        (file(&with("hmtx", Vec::new())), "the widths of its letters"),
        (file(&bitmaps), "only bitmaps"),
        (b"wOFF\0\x01\0\0".into(), "a WOFF font"),
        (b"wOF2\0\x01\0\0".into(), "a WOFF2 font"),
        (b"<html>".into(), "not a TrueType"),
    ] {
        let error = Font::from_truetype(&file, 8).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn a_font_that_is_cut_anywhere_is_an_error() {
    let file = file(&tables());
    for length in 4..file.len() {
        let error = Font::from_truetype(&file[..length], 8).unwrap_err().to_string();
        assert!(error.contains("cut short"), "{length}: {error}");
    }
}

#[test]
fn a_damaged_font_is_a_font_or_an_error() {
    let (file, mut random, mut opened) = (file(&tables()), Random::new(1), 0);
    for _ in 0..5000 {
        let mut damaged = file.clone();
        for _ in 0..3 {
            damaged[random.below(file.len())] =
                [0, 0x80, 0xFF, random.below(256) as u8][random.below(4)];
        }
        if let Ok(font) = Font::from_truetype(&damaged, 8) {
            drawn(&font, "AB é");
            opened += 1;
        }
    }
    assert!(opened > 500);
}

#[test]
#[ignore = "needs GAMELIB_TESTDATA"]
fn fonts_with_wrong_checksums_or_an_old_map_draw_as_freetype_does() {
    let folder = Path::new(&std::env::var_os("GAMELIB_TESTDATA").unwrap()).join("media");
    for name in ["font-good.ttf", "font-checksums.ttf", "font-old-cmap.ttf"] {
        let font = Font::load_truetype(folder.join(name), 8).unwrap();
        assert_eq!(drawn(&font, "AB"), (12, 8, 23), "{name}");
    }
}
