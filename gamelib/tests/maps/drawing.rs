//! Where the tiles and pictures of layers go, and in which colours.

use std::time::Duration;

use gamelib::{Color, Rect};

use crate::*;

#[test]
fn an_animated_tile_shows_each_frame_for_its_duration() {
    let map = open(MAP);
    for (milliseconds, left) in [(0, 6), (99, 6), (100, 11), (399, 11), (400, 6)] {
        assert_eq!(drawn_at(&map, milliseconds).pixel((12, 4)), sheet().pixel((left, 3)));
    }
}

#[test]
fn an_animation_stops_at_a_frame_without_a_duration() {
    let map = open(changed(MAP, "duration=\"300\"", "duration='0'"));
    for (milliseconds, left) in [(99, 6), (100, 11), (100_000, 11)] {
        assert_eq!(drawn_at(&map, milliseconds).pixel((12, 4)), sheet().pixel((left, 3)));
    }
}

#[test]
fn a_frame_of_another_size_is_stretched_to_the_size_of_its_tile() {
    let set = "<tileset firstgid='1'>
        <tile id='0' width='4' height='4'><image source='set.png'/>
          <animation><frame tileid='1' duration='100'/></animation></tile>
        <tile id='1' x='7' width='2' height='1'><image source='set.png'/></tile></tileset>";
    let map = open(with_tiles(set, &[1]));
    assert_only(&drawn(&map), Rect::new(0, 4, 4, 4), |x, _| (7 + x / 2, 0));
}

#[test]
fn any_part_of_a_map_is_drawn_as_it_is_in_the_whole() {
    let moved = changed(MAP, "<image", "<tileoffset x='-3' y='5'/><image");
    let scaled = changed(&moved, "spacing", "tilerendersize='grid' spacing");
    let blended = changed(&moved, "visible=\"0\"", "mode='multiply'");
    let turned = changed(&blended, "gid=\"2\"", "gid='2' rotation='-40'");
    for text in [MAP, &moved, &scaled, &turned] {
        let map = open(text);
        let mut pieces = backdrop(&map);
        for (x, y) in places(map.bounds()) {
            let mut canvas = pieces.canvas();
            let mut piece = canvas.clipped(Rect::new(x, y, 1, 1));
            piece.draw_tiled_map_with_objects(&map, (0, 0), Duration::ZERO);
        }
        assert!(pieces == drawn(&map), "{text}");
    }
}

#[test]
fn a_tile_that_is_scaled_to_the_grid_fills_its_place() {
    let set = changed(SET, "name='set'", "tilerendersize='grid'");
    let map = open(with_tiles(&set, &[0, 2]));
    assert_only(&drawn(&map), Rect::new(8, 0, 8, 8), |x, y| (4 + x / 2, y / 2));
}

#[test]
fn a_tile_that_keeps_its_proportions_is_centred_and_its_offset_is_scaled() {
    let set = "<tileset firstgid='1' tilewidth='4' tileheight='2' tilerendersize='grid'
        fillmode='preserve-aspect-fit'><tileoffset x='1' y='3'/><image source='set.png'/></tileset>";
    let map = open(with_tiles(set, &[1]));
    assert_only(&drawn(&map), Rect::new(2, 2 + 6, 8, 4), |x, y| (x / 2, y / 2));
}

#[test]
fn a_tile_of_a_collection_can_be_a_part_of_its_picture() {
    let set = "<tileset firstgid='1'>
        <tile id='3' x='5' y='1' width='3' height='6'><image source='set.png'/></tile></tileset>";
    let map = open(with_tiles(set, &[4]));
    assert_only(&drawn(&map), Rect::new(0, 2, 3, 6), |x, y| (5 + x, 1 + y));
}

#[test]
fn the_transparent_colour_of_a_picture_is_not_drawn() {
    let image =
        drawn(&open(tmx("", "<imagelayer><image source='set.png' trans='102063'/></imagelayer>")));
    assert_eq!([(1, 1), (2, 1)].map(|it| image.pixel(it)), [Some(BACKDROP), sheet().pixel((2, 1))]);
}

#[test]
fn an_image_layer_repeats_in_both_directions_from_its_offset() {
    for position in ["offsetx='5' offsety='3'", "x='5' y='3'"] {
        let body =
            format!("<imagelayer {position} repeatx='1'><image source='set.png'/></imagelayer>");
        assert_only(&drawn(&open(tmx("", &body))), Rect::new(0, 3, 32, 8), |x, y| {
            ((x + 11) % 16, y)
        });
    }
}

#[test]
fn a_tile_that_its_tileset_has_lost_is_a_red_cross_and_is_not_empty() {
    let map = open(with_tiles(SET, &[9]));
    assert!(map.layers[0].tiles.get((0, 0)).is_some());
    let image = drawn(&map);
    let mut cross = (0..8).flat_map(|at| [(at, at), (at, 7 - at)]);
    assert!(cross.all(|at| image.pixel(at) == Some(Color::rgb(255, 0, 0))));
}

/// Tiled's editor moves a layer by (1 − parallax) · (centre of the view + parallax origin).
#[test]
fn the_parallax_origin_is_added_to_the_centre_of_the_view() {
    let parallax = "parallaxx='0.5' parallaxy='0.75'";
    let tiles = layer(parallax, &[1]);
    let objects =
        format!("<group {parallax}><objectgroup><object gid='1' y='8'/></objectgroup></group>");
    for body in [tiles, objects] {
        let map = open(tmx("parallaxoriginx='4' parallaxoriginy='-8'", &format!("{SET}{body}")));
        assert_only(&drawn(&map), Rect::new((16 + 4) / 2, 4 + (16 - 8) / 4, 4, 4), |x, y| (x, y));
    }
}

/// The colours are those that Tiled 1.12 draws for (48, 96, 99) and (240, 224, 99) on (200, 40, 120).
#[test]
fn a_layer_is_blended_by_its_mode() {
    for (mode, expected) in [
        ("normal", [0xFF30_6063, 0xFFF0_E063]),
        ("add", [0xFFF8_88DB, 0xFFFF_FFDB]),
        ("multiply", [0xFF26_0F2F, 0xFFBC_232F]),
        ("screen", [0xFFD2_79AC, 0xFFFC_E5AC]),
        ("overlay", [0xFFA6_1E5D, 0xFFF9_465D]),
        ("darken", [0xFF30_2863, 0xFFC8_2863]),
        ("lighten", [0xFFC8_6078, 0xFFF0_E078]),
        ("color-dodge", [0xFFF6_40C4, 0xFFFF_FFC4]),
        ("color-burn", [0xFF00_0000, 0xFFC5_0A00]),
        ("hard-light", [0xFF4B_1E5D, 0xFFF9_CB5D]),
        ("soft-light", [0xFFAD_206A, 0xFFDF_566A]),
        ("difference", [0xFF98_3815, 0xFF28_B815]),
        ("exclusion", [0xFFAD_6A7E, 0xFF40_C27E]),
    ] {
        let body = format!("<imagelayer mode='{mode}'><image source='set.png'/></imagelayer>");
        let image = drawn(&open(tmx("backgroundcolor='#c82878'", &body)));
        for (at, expected) in [(3, 3), (15, 7)].into_iter().zip(expected) {
            let found = image.pixel(at).unwrap();
            let mut channels = found.channels().into_iter().zip(Color(expected).channels());
            // Qt rounds in the middle of some formulas.
            assert!(channels.all(|(a, b)| a.abs_diff(b) <= 1), "{mode}: {found:?}");
        }
    }
}
