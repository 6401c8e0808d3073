//! Shapes, with the expected picture in the test.

use crate::{
    BlendMode, Brush, Canvas, Circle, Color, Image, Random, Rect, Sprite, SpriteSheet, TileMap,
    Transform, Vec2,
};

/// Adds 1 to blue, so that a pixel's value is the number of times it was painted.
const COUNT: Brush = Brush::new(Color::rgb(0, 0, 1)).mode(BlendMode::Additive).hard_edges();

/// Draws and compares with `picture`: `.` is not painted, `#` is painted once, a digit is a count.
#[track_caller]
fn assert_draws(picture: &str, draw: impl FnOnce(&mut Canvas)) {
    let expected: Vec<&str> = picture.split_whitespace().collect();
    let mut pixels = vec![0; expected.len() * expected[0].len()];
    draw(&mut Canvas::new(&mut pixels, expected[0].len()));
    let symbol = |pixel: &u32| char::from(b".#23456789"[(pixel & 0xFF).min(9) as usize]);
    let drawn: Vec<String> =
        pixels.chunks(expected[0].len()).map(|row| row.iter().map(symbol).collect()).collect();
    assert!(drawn == expected, "drew\n{}", drawn.join("\n"));
}

/// An image whose pixels show as these digits.
fn digits(picture: &str) -> Image {
    let rows: Vec<&str> = picture.split_whitespace().collect();
    let digit = |x: i32, y: i32| rows[y as usize].as_bytes()[x as usize] - b'0';
    Image::from_fn(rows[0].len(), rows.len(), |x, y| Color::rgb(0, 0, digit(x, y)))
}

fn corners<const N: usize>(points: [(f32, f32); N]) -> [Vec2; N] {
    points.map(Vec2::from)
}

#[test]
fn a_thin_line_is_the_same_from_either_end() {
    let picture = "##.....
                   ..###..
                   .....##";
    assert_draws(picture, |canvas| canvas.draw_line((0, 0), (6, 2), COUNT));
    assert_draws(picture, |canvas| canvas.draw_line((6, 2), (0, 0), COUNT));
}

#[test]
fn a_line_across_all_of_i32_draws_its_visible_part() {
    let picture = "#..
                   .#.
                   ..#";
    assert_draws(picture, |canvas| {
        canvas.draw_line((i32::MIN, i32::MIN), (i32::MAX, i32::MAX), COUNT)
    });
}

#[test]
fn an_outline_paints_its_corners_once() {
    let picture = "######
                   ######
                   ##..##
                   ######
                   ######";
    assert_draws(picture, |canvas| canvas.stroke_rect(Rect::new(0, 0, 6, 5), 2, COUNT));
}

#[test]
fn a_hard_circle_has_the_pixels_whose_centres_are_in_it() {
    let circle = Circle::new((3.5, 3.5), 3.0);
    let disc = "...#...
                .#####.
                .#####.
                #######
                .#####.
                .#####.
                ...#...";
    assert_draws(disc, |canvas| canvas.fill_circle(circle, COUNT));
    let ring = "..###..
                .#...#.
                #.....#
                #.....#
                #.....#
                .#...#.
                ..###..";
    assert_draws(ring, |canvas| canvas.stroke_circle(circle, 1.0, COUNT));
}

#[test]
fn a_triangle_owns_its_top_and_left_edges() {
    let upper = "###.
                 ##..
                 #...
                 ....";
    assert_draws(upper, |canvas| {
        canvas.fill_triangle(corners([(0.5, 0.5), (3.5, 0.5), (0.5, 3.5)]), COUNT)
    });
    let lower = "....
                 ..#.
                 .##.
                 ....";
    assert_draws(lower, |canvas| {
        canvas.fill_triangle(corners([(3.5, 0.5), (0.5, 3.5), (3.5, 3.5)]), COUNT)
    });
}

#[test]
fn a_concave_polygon_leaves_its_notch_empty() {
    let picture = "##..##
                   ##..##
                   ######";
    let cup = [(0., 0.), (2., 0.), (2., 2.), (4., 2.), (4., 0.), (6., 0.), (6., 3.), (0., 3.)];
    assert_draws(picture, |canvas| canvas.fill_polygon(&corners(cup), COUNT));
}

#[test]
fn a_mesh_paints_every_pixel_exactly_once() {
    for seed in 0..200 {
        let (mut random, grain) = (Random::new(seed), if seed % 2 == 0 { 2.0 } else { 1000.0 });
        let mut jittered = |at: usize| {
            ((at as f32 * 10.0 - 5.0 + random.float(-2.0..2.0)) * grain).round() / grain
        };
        let grid: [[Vec2; 6]; 6] =
            std::array::from_fn(|y| std::array::from_fn(|x| Vec2::new(jittered(x), jittered(y))));
        assert_draws(&format!("{}\n", "#".repeat(40)).repeat(40), |canvas| {
            for (x, y) in (0..25).map(|cell| (cell % 5, cell / 5)) {
                canvas.fill_triangle([grid[y][x], grid[y][x + 1], grid[y + 1][x]], COUNT);
                canvas.fill_triangle([grid[y][x + 1], grid[y + 1][x], grid[y + 1][x + 1]], COUNT);
            }
        });
    }
}

#[test]
fn a_flipped_and_zoomed_blit_is_clipped_inside_a_source_pixel() {
    let picture = "43322
                   43322
                   76655";
    let image = digits("234 567");
    assert_draws(picture, |canvas| canvas.blit(Sprite::new(&image).flip_x(true).zoom(2), (-1, 0)));
}

#[test]
fn a_quarter_turn_is_counter_clockwise_about_the_pivot() {
    let picture = ".47.
                   .36.
                   .25.
                   ....";
    let turned = Transform::at((1.0, 3.0)).pivot(Vec2::ZERO).rotated(std::f32::consts::FRAC_PI_2);
    assert_draws(picture, |canvas| canvas.blit_transformed(&digits("234 567"), turned));
}

#[test]
fn a_sub_canvas_has_its_own_origin_and_edges() {
    let picture = ".....
                   ..##.
                   .....";
    assert_draws(picture, |canvas| {
        canvas.sub_canvas(Rect::new(1, 1, 3, 1)).fill_rect(Rect::new(1, -5, 9, 9), COUNT)
    });
}

#[test]
fn a_tile_map_under_a_camera_shows_the_tiles_in_view() {
    let picture = "345..
                   52323";
    let sheet = SpriteSheet::new(digits("2345"), 2, 1);
    let mut map = TileMap::from_fn(4, 3, |at| Some(usize::from(at.x == at.y && at.x > 0)));
    map.set((2, 1), None);
    map.set((0, 2), Some(1));
    map.set((2, 2), Some(0));
    assert_draws(picture, |canvas| canvas.translated((-1, -1)).draw_tile_map(&map, &sheet, (0, 0)));
}

#[test]
fn a_sheet_skips_its_margin_and_its_spacing() {
    let image = digits("9999999 9239945 9999999 9999999 9679982 9999999");
    let sheet = SpriteSheet::new(image, 2, 1).margin(1).spacing(2);
    assert_eq!(sheet.count(), 4);
    let map = TileMap::from_fn(5, 1, |at| Some(at.x as usize));
    assert_draws("23456782..", |canvas| canvas.draw_tile_map(&map, &sheet, (0, 0)));
    let extremes = [i32::MIN, i32::MAX];
    assert_eq!(extremes.map(|pixels| sheet.clone().margin(pixels).count()), [4, 0]);
    assert_eq!(extremes.map(|pixels| sheet.clone().spacing(pixels).count()), [15, 1]);
}

#[test]
fn a_stretched_sprite_fills_its_rectangle_and_no_more() {
    let picture = "........
                   .443322.
                   .443322.
                   .776655.
                   .776655.";
    let (image, area) = (digits("234 567"), Rect::new(1, 1, 6, 4));
    let upside_down = digits("567 234");
    assert_draws(picture, |canvas| canvas.blit_stretched(Sprite::new(&image).flip_x(true), area));
    assert_draws(picture, |canvas| {
        let sprite = Sprite::new(&upside_down).flip_x(true).flip_y(true).zoom(0);
        canvas.translated((1, 1)).blit_stretched(sprite, Rect::new(0, 0, 6, 4));
    });
}

#[test]
fn a_nine_slice_panel_keeps_its_corners_and_stretches_the_rest() {
    let image = digits("234 506 789");
    let picture = "2233344
                   2233344
                   55...66
                   7788899
                   7788899";
    assert_draws(picture, |it| it.blit_nine_slice(Sprite::new(&image).zoom(2), 1, it.bounds()));
    // This border is too large for the picture, so a border of 1 is used.
    let upside_down = "9887
                       6..5
                       6..5
                       4332";
    let flipped = Sprite::new(&image).flip_x(true).flip_y(true);
    assert_draws(upside_down, |it| it.blit_nine_slice(flipped, 9, it.bounds()));
}

#[test]
fn the_corners_of_a_nine_slice_panel_shrink_in_a_small_area() {
    let image = digits("234 506 789");
    let picture = "23334
                   78889";
    assert_draws(picture, |it| it.blit_nine_slice(Sprite::new(&image).zoom(4), 1, it.bounds()));
}

#[test]
fn a_nine_slice_panel_of_any_size_paints_each_pixel_of_its_area_once() {
    let (image, mut random) = (Image::from_fn(9, 6, |_, _| Color::rgb(0, 0, 1)), Random::new(1));
    for _ in 0..300 {
        let area = Rect::new(1, 1, random.int(-1..20), random.int(-1..20));
        let sprite = Sprite::new(&image).mode(BlendMode::Additive).zoom(random.int(1..4));
        let mut screen = Image::from_fn(22, 22, |_, _| Color::BLACK);
        screen.canvas().blit_nine_slice(sprite, random.int(-1..6), area);
        let once = Image::from_fn(22, 22, |x, y| Color::rgb(0, 0, area.contains((x, y)).into()));
        assert!(screen == once, "{area:?}");
    }
}

#[test]
fn rows_hold_the_visible_pixels_in_every_band() {
    let picture = ".....
                   .23..
                   .34..";
    assert_draws(picture, |canvas| {
        assert_eq!(canvas.clipped(Rect::new(9, 0, 2, 2)).rows_mut().count(), 0);
        let mut part = canvas.sub_canvas(Rect::new(1, 1, 2, 9));
        for mut band in part.split_bands(2) {
            for (y, row) in (band.visible().y as u32..).zip(band.rows_mut()) {
                row.copy_from_slice(&[y + 2, y + 3]);
            }
        }
        assert_eq!(Vec::from_iter(part.rows()), [[2, 3], [3, 4]]);
    });
}
