use super::*;
use crate::{Color, Image, Random, SpriteSheet, TileMap};

const FRAME: f32 = 1.0 / 60.0;
const SCREEN: Rect = Rect::new(0, 0, 61, 48);

fn picture(camera: &Camera, draw: impl FnMut(&mut Canvas)) -> Image {
    let mut screen = Image::from_fn(61, 48, |_, _| Color::BLACK);
    camera.draw(&mut screen.canvas(), draw);
    screen
}

fn pixels(area: Rect) -> impl Iterator<Item = Point> {
    (area.y..area.bottom()).flat_map(move |y| (area.x..area.right()).map(move |x| Point::new(x, y)))
}

fn random_camera(random: &mut Random) -> Camera {
    let mut camera =
        Camera::new(SCREEN).zoom(random.float(0.3..5.0)).angle(random.float(-4.0..4.0));
    camera.follow(Vec2::new(random.float(-900.0..900.0), random.float(-900.0..900.0)), FRAME);
    camera
}

/// Whether the values never rise or never fall.
fn is_monotonic(values: impl Iterator<Item = i32> + Clone) -> bool {
    values.clone().is_sorted() || values.is_sorted_by(|a, b| a >= b)
}

#[test]
fn a_camera_stops_at_its_bounds_and_centres_a_small_world() {
    let mut camera = Camera::new(Rect::new(0, 20, 100, 80)).within(Rect::new(0, 0, 300, 40));
    for (target, corner) in [(-500.0, 0.0), (150.0, 100.0), (900.0, 200.0)] {
        camera.follow(Vec2::new(target, 0.0), FRAME);
        assert_eq!(camera.to_world(Point::new(0, 20)), Vec2::new(corner, -20.0));
    }
}

#[test]
fn a_camera_catches_up_half_of_the_way_in_its_lag_at_any_frame_rate() {
    for frames in [1, 15, 60] {
        let mut camera = Camera::new(Rect::new(0, 0, 100, 100)).lag(0.25);
        camera.follow(Vec2::ZERO, FRAME);
        (0..frames).for_each(|_| camera.follow(Vec2::new(400.0, 0.0), 0.25 / frames as f32));
        assert_eq!(camera.to_world(Point::new(50, 50)), Vec2::new(200.0, 0.0));
    }
}

#[test]
fn a_shaken_camera_draws_where_it_says_and_comes_to_rest() {
    let (mut camera, target) = (Camera::new(Rect::new(10, 10, 40, 40)), Vec2::new(700.0, -30.0));
    camera.shake(8.0);
    let places = Vec::from_iter((0..30).map(|_| {
        camera.follow(target, FRAME);
        let mut screen = Image::new(60, 60);
        camera.view(&mut screen.canvas()).draw_pixel(target.round(), Color::WHITE);
        assert_eq!(screen.pixel(camera.to_screen(target)), Some(Color::WHITE));
        assert_eq!(camera.to_world(camera.to_screen(target)), target);
        camera.to_screen(target) - Point::new(30, 30)
    }));
    assert!(places.iter().all(|off| off.x.abs() <= 8 && off.y.abs() <= 8));
    assert!(places[0] != Point::ZERO && places[29] == Point::ZERO);
}

#[test]
fn neither_a_steady_hero_nor_the_ground_ever_jumps_back() {
    let mut random = Random::new(1);
    for case in 0..1000 {
        let viewport = Rect::new(0, 0, random.int(100..400), random.int(100..400));
        let lag = [0.1, 0.1, 0.0, random.float(0.01..1.0)][case % 4];
        let mut camera = Camera::new(viewport).lag(lag);
        match case % 3 {
            0 => camera = camera.zoom(random.float(0.5..4.0)).angle(random.float(-4.0..4.0)),
            1 => camera = camera.within(Rect::new(-300, -300, 600, 600)),
            _ => {}
        }
        let start = Vec2::new(random.float(-300.0..300.0), random.float(-300.0..300.0));
        let speed = math::pow(10.0, random.float(0.0..3.5)) * [1.0, -1.0][random.below(2)];
        let speed = if case % 5 == 0 { (speed / 30.0).round() * 30.0 } else { speed };
        let path = Vec::from_iter((0..300).map(|frame| {
            let hero = start + Vec2::new(speed * FRAME * frame as f32, 0.0);
            camera.follow(hero, FRAME);
            let (hero, ground) = (camera.to_screen(hero), camera.to_screen(Vec2::ZERO));
            [hero.x, hero.y, ground.x, ground.y]
        }));
        for part in 0..4 {
            assert!(is_monotonic(path.iter().map(|it| it[part])), "case {case}: {path:?}");
        }
    }
}

#[test]
fn a_lagging_camera_stops_exactly_on_its_target_or_at_the_edge() {
    let mut random = Random::new(2);
    let mut camera = Camera::new(SCREEN).within(Rect::new(0, 0, 500, 48)).lag(0.1);
    for _ in 0..100 {
        let target = Vec2::new(random.float(-100.0..600.0), 0.0);
        (0..120).for_each(|_| camera.follow(target, FRAME));
        let left = (target.x.round() - 30.0).clamp(0.0, 500.0 - 61.0);
        assert_eq!(camera.to_world(Point::ZERO), Vec2::new(left, 0.0));
    }
}

#[test]
fn each_pixel_shows_the_position_that_the_conversions_give() {
    let mut random = Random::new(3);
    for _ in 0..200 {
        let camera = random_camera(&mut random);
        let pixel = Point::new(random.int(0..SCREEN.width), random.int(0..SCREEN.height));
        let world = camera.to_world(pixel);
        assert!(camera.to_screen_exact(world).distance(pixel.into()) < 0.01);
        let center = (world + camera.to_world(pixel + Point::new(1, 1))) / 2.0;
        let spot = Rect::centered_at(center.round(), 2, 2);
        let screen = picture(&camera, |world| world.fill_rect(spot, Color::WHITE));
        assert_eq!(screen.pixel(pixel), Some(Color::WHITE));
        let reach = 2.0 * camera.zoom + 2.0;
        let mut far = pixels(SCREEN).filter(|&it| Vec2::from(it - pixel).length() > reach + 1.0);
        assert!(far.all(|at| screen.pixel(at) == Some(Color::BLACK)));
    }
}

#[test]
fn a_tile_map_has_no_seams_and_fills_a_camera_at_the_edge_of_its_bounds() {
    let sheet = SpriteSheet::new(Image::from_fn(7, 7, |_, _| Color::WHITE), 7, 7);
    let (map, mut random) = (TileMap::from_fn(61, 61, |_| Some(0)), Random::new(4));
    for case in 0..100 {
        let mut camera = random_camera(&mut random).within(Rect::new(0, 0, 420, 420));
        camera.filter = [Filter::Nearest, Filter::Bilinear][case % 2];
        // The map is a little larger than the bounds, because the filter reads beyond them.
        let screen = picture(&camera, |world| world.draw_tile_map(&map, &sheet, (-3, -3)));
        assert!(screen.pixels().iter().all(|&pixel| pixel == Color::WHITE.0), "{camera:?}");
    }
}

#[test]
fn pixel_art_at_a_whole_zoom_is_sharp() {
    let art = Image::from_fn(4, 4, |x, y| Color::argb(255, x as u8 * 80, y as u8 * 80, 99));
    for (zoom, quarter_turns) in (1..6).flat_map(|zoom| (0..4).map(move |turns| (zoom, turns))) {
        let room = Rect::new(3, 5, 4 * zoom, 4 * zoom);
        let camera = Camera::fit(art.bounds(), room).angle(quarter_turns as f32 * FRAC_PI_2);
        let screen = picture(&camera, |world| world.blit(&art, (0, 0)));
        for at in pixels(room) {
            let turn_back = |it: Point, _| Point::new(3 - it.y, it.x);
            let texel = (0..quarter_turns).fold((at - room.top_left()) / zoom, turn_back);
            assert_eq!(screen.pixel(at), art.pixel(texel));
        }
    }
}

#[test]
fn a_wide_view_is_drawn_in_parts_of_limited_size_without_seams() {
    let (camera, mut parts) = (Camera::new(Rect::new(0, 0, 600, 16)).zoom(0.0), Vec::new());
    let mut screen = Image::new(600, 16);
    camera.draw(&mut screen.canvas(), |world| {
        parts.push(world.visible());
        world.clear(Color::WHITE);
    });
    assert!(parts.len() > 1 && parts.iter().all(|part| part.width * part.height <= 8 << 20));
    assert!(screen.pixels().iter().all(|&pixel| pixel == Color::WHITE.0));
}

#[test]
fn a_world_that_equals_its_room_is_neither_moved_nor_clipped() {
    for world in [Rect::new(6, 8, 30, 20), Rect::new(-7, -9, 31, 5), Rect::new(1, 1, 9, 9)] {
        let (camera, position) = (Camera::fit(world, world), Vec2::new(0.1, 700.3));
        assert_eq!((camera.area(), camera.to_screen_exact(position)), (world, position));
        assert!(pixels(SCREEN).all(|pixel| camera.to_world(pixel) == pixel.into()));
        let screen = picture(&camera, |world| world.clear(Color::WHITE));
        assert!(screen.pixels().iter().all(|&pixel| pixel == Color::WHITE.0));
    }
}

#[test]
fn a_fitted_world_covers_its_area_and_nothing_else() {
    let world = Rect::new(100, 50, 80, 40);
    for (camera, area) in [
        (Camera::fit(world, Rect::new(0, 0, 30, 40)), Rect::new(5, 0, 20, 40)),
        (Camera::fit_upright(world, Rect::new(0, 0, 20, 40)), Rect::new(0, 15, 20, 10)),
        (Camera::fit(Rect::new(9, 9, 40, 20), Rect::new(0, 0, 40, 40)), Rect::new(0, 10, 40, 20)),
    ] {
        let screen = picture(&camera, |world| world.clear(Color::WHITE));
        assert_eq!(camera.area(), area);
        assert!(
            pixels(SCREEN).all(|at| area.contains(at) == (screen.pixel(at) == Some(Color::WHITE)))
        );
    }
}

#[test]
fn any_numbers_leave_a_camera_usable() {
    let numbers = [f32::NAN, f32::INFINITY, f32::MIN, f32::MAX, -1.0, 0.0];
    for (a, b) in numbers.into_iter().flat_map(|a| numbers.map(|b| (a, b))) {
        let mut camera = Camera::new(Rect::new(0, 0, 4, 4)).lag(0.1).zoom(a).angle(b);
        (0..2).for_each(|_| camera.follow(Vec2::new(a, b), FRAME));
        picture(&camera, |world| world.clear(Color::WHITE));
        camera = camera.zoom(1.0).angle(0.0).lag(0.0);
        camera.follow(Vec2::ZERO, FRAME);
        assert_eq!(camera.to_screen(Vec2::ZERO), Point::new(2, 2));
    }
}

#[test]
#[should_panic = "use `camera.draw"]
fn a_view_refuses_to_ignore_the_zoom() {
    Camera::new(SCREEN).zoom(2.0).view(&mut Image::new(1, 1).canvas());
}
