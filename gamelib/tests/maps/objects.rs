//! How objects are drawn, and which call draws them.

use std::time::Duration;

use gamelib::{Color, Image, Rect, TiledMap};

use crate::*;

/// The picture of a game that draws its objects itself.
pub fn drawn_one_by_one(map: &TiledMap) -> Image {
    let mut image = backdrop(map);
    image.canvas().draw_tiled_map(map, (0, 0), Duration::ZERO);
    for object in &map.objects {
        image.canvas().draw_map_object(map, object, Duration::ZERO);
    }
    image
}

#[test]
fn draw_tiled_map_and_draw_map_layer_leave_the_objects_to_the_game() {
    let map = open(with_objects("", "<object gid='1' x='8' y='8'/>"));
    let mut image = backdrop(&map);
    image.canvas().draw_tiled_map(&map, (0, 0), Duration::ZERO);
    image.canvas().draw_map_layer(&map, &map.layers[0], (0, 0), Duration::ZERO);
    assert!(image == backdrop(&map));
    assert_only(&drawn_one_by_one(&map), Rect::new(8, 4, 4, 4), |x, y| (x, y));
}

#[test]
fn an_object_is_drawn_only_if_it_and_its_layer_and_its_groups_are_visible() {
    let shown = with_objects("", "<object gid='1' y='4'/>");
    let in_group = changed(&shown, "<objectgroup", "<group visible='0'><objectgroup");
    for (text, is_itself_visible) in [
        (changed(&shown, "gid='1' y", "gid='1' visible='0' y"), false),
        (changed(&shown, "name='things'", "visible='0'"), true),
        (changed(&in_group, "</map>", "</group></map>"), true),
    ] {
        let mut map = open(text);
        assert_eq!(map.objects[0].is_visible, is_itself_visible);
        assert!(!map.shows(&map.objects[0]));
        assert!(drawn_one_by_one(&map) == backdrop(&map) && drawn(&map) == backdrop(&map));

        let mut image = backdrop(&map);
        image.canvas().draw_map_objects(&map, &map.layers[0], (0, 0), Duration::ZERO);
        assert_eq!(image != backdrop(&map), is_itself_visible);

        (map.objects[0].is_visible, map.layers[0].is_visible) = (true, true);
        assert_only(&drawn_one_by_one(&map), Rect::new(0, 0, 4, 4), |x, y| (x, y));
    }
}

#[test]
fn an_object_is_mirrored_and_stretched_and_then_turned_clockwise_around_its_position() {
    let object = "<object gid='2147483649' x='8' y='16' width='16' height='4' rotation='90'/>";
    let mut map = open(with_objects("", object));
    assert_only(&drawn_one_by_one(&map), Rect::new(8, 16, 4, 16), |x, y| (3 - y / 4, 3 - x));

    // The position stays the bottom left corner of the area.
    map.objects[0].area = Rect::new(2, 1, 8, 8);
    assert_only(&drawn_one_by_one(&map), Rect::new(2, 9, 8, 8), |x, y| (3 - y / 2, 3 - x / 2));
}

#[test]
fn an_object_follows_the_alignment_and_the_scaled_offset_of_its_tileset() {
    let text = with_objects("", "<object gid='1' x='16' y='16' width='8' height='12'/>");
    let text = changed(&text, "<image", "<tileoffset x='1' y='-1'/><image");
    let map = open(changed(&text, "name='set'", "objectalignment='center'"));
    let area = Rect::new(16 - 4 + 2, 16 - 6 - 3, 8, 12);
    assert_eq!(map.objects[0].area, area);
    assert_only(&drawn_one_by_one(&map), area, |x, y| (x / 2, y / 3));
}

#[test]
fn an_object_has_the_offset_opacity_and_tint_of_its_layer_and_its_groups() {
    let group = "<group offsetx='3' opacity='0.5' tintcolor='#ff00ff'>
          <objectgroup offsety='2' opacity='0.8' tintcolor='#80ffff'>
            <object gid='8' y='4' opacity='0.5'/>
          </objectgroup>
        </group>";
    let map = open(tmx("", &format!("{SET}{group}")));
    // The tile's corner is (192, 128, 99), so with the tints it is (96, 0, 99). The opacity is 1/5.
    let expected = Color::rgb(27, 72, 60);
    let image = drawn_one_by_one(&map);
    let found = [(3, 2), (2, 2), (3, 1)].map(|it| image.pixel(it).unwrap());
    assert_eq!(found, [expected, BACKDROP, BACKDROP]);
}

#[test]
fn a_layer_draws_its_objects_from_the_top_down_unless_it_says_otherwise() {
    let objects = "<object gid='1' y='6'/><object gid='2' y='4'/>";
    let (first, second) = (sheet().pixel((0, 1)), sheet().pixel((4, 3)));
    let mut top_down = open(with_objects("", objects));
    assert_eq!(drawn(&top_down).pixel((0, 3)), first);
    assert_eq!(drawn(&open(with_objects("draworder='index'", objects))).pixel((0, 3)), second);
    assert_eq!(Vec::from_iter(top_down.objects.iter().map(|it| it.tile)), [Some(0), Some(1)]);

    top_down.objects[1].area.y += 3;
    assert_eq!(drawn(&top_down).pixel((0, 3)), sheet().pixel((4, 0)));
}

#[test]
fn objects_are_drawn_between_the_layers_around_theirs() {
    let objects = "<objectgroup><object gid='2' y='8' width='16' height='4'/></objectgroup>";
    let body = [SET, &layer("", &[1]), objects, &layer("", &[0, 3])].concat();
    let image = drawn(&open(tmx("", &body)));
    assert_eq!(image.pixel((0, 4)), sheet().pixel((4, 0)));
    assert_eq!(image.pixel((8, 4)), sheet().pixel((8, 0)));
}
