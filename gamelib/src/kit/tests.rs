use super::*;
use crate::{Canvas, Color, Config, Event, Framework, Game, Key, Point, Random, Rect, Vec2};

const FRAME: f32 = 1.0 / 60.0;

#[test]
fn a_timer_runs_out_on_the_frame_that_arithmetic_says() {
    for frames in 1..600 {
        let mut timer = Timer::new(frames as f32 / 60.0);
        assert_eq!((1..).find(|_| timer.tick(FRAME)), Some(frames));
        assert_eq!(timer.progress(), 1.0);
    }
}

#[test]
fn a_timer_takes_any_number() {
    assert!([-1.0, 0.0, f32::NAN].into_iter().all(|seconds| Timer::new(seconds).is_done()));
    assert!(!Timer::new(f32::INFINITY).tick(1e9) && !Timer::new(1.0).tick(-5.0));
}

#[test]
fn each_curve_runs_from_zero_to_one_through_its_equation() {
    let curves: [fn(f32) -> f32; 5] =
        [ease::in_quad, ease::out_quad, ease::out_cubic, ease::out_back, ease::in_out];
    for (curve, halfway) in curves.into_iter().zip([0.25, 0.75, 0.875, 1.125, 0.5]) {
        assert_eq!([-1.0, 0.0, 0.5, 1.0, 2.0].map(curve), [0.0, 0.0, halfway, 1.0, 1.0]);
    }
}

#[test]
fn a_clip_plays_in_its_direction_and_finishes_after_its_last_cell() {
    let walk = Clip::new(4..7, 2.0);
    for (clip, cells) in [
        (walk.once(), &[4, 5, 6][..]),
        (walk.reversed().times(2), &[6, 5, 4, 6, 5, 4]),
        (walk.ping_pong().times(2), &[4, 5, 6, 5, 4]),
        (walk.ping_pong().reversed().times(3), &[6, 5, 4, 5, 6, 5, 4]),
        (Clip::new(3..4, 2.0).ping_pong().times(2), &[3, 3]),
    ] {
        let mut animation = Animation::new(clip);
        for &cell in cells {
            assert_eq!((animation.cell(), animation.is_finished()), (cell, false), "{clip:?}");
            animation.play(clip, 0.5);
        }
        assert_eq!((Some(&animation.cell()), animation.is_finished()), (cells.last(), true));
    }
    let mut endless = Animation::new(walk);
    endless.play(walk, f32::INFINITY);
    assert!(!endless.is_finished());
}

#[test]
fn a_clip_loops_or_stays_on_its_last_cell_and_another_starts_afresh() {
    let (walk, times) = (Clip::new(4..7, 2.0), [0.0, 0.5, 1.0, 1.5, 2.0]);
    assert_eq!(times.map(|seconds| walk.cell_at(seconds)), [4, 5, 6, 4, 5]);
    assert_eq!(times.map(|seconds| walk.once().cell_at(seconds)), [4, 5, 6, 6, 6]);
    let mut animation = Animation::new(walk);
    animation.play(walk, 0.5);
    assert_eq!(animation.cell(), 5);
    animation.play(Clip::new(9..12, 2.0), 0.5);
    assert_eq!(animation.cell(), 9);
}

#[test]
fn a_particle_flies_on_a_parabola_until_its_time_is_up() {
    let mut particles = Particles::new();
    particles.add(Particle::new((), 3.0).at((1.0, 2.0)).velocity((5.0, -20.0)).gravity(10.0));
    particles.update(2.0);
    let positions = Vec::from_iter(particles.iter().map(Particle::position));
    assert_eq!(positions, [Vec2::new(11.0, -18.0)]);
    particles.update(1.0);
    assert_eq!(particles.iter().count(), 0);
}

#[test]
fn a_box_slides_along_a_floor_without_catching_on_its_joints() {
    let mut hero = Hitbox::new((0.3, -20.0), (11.3, 14.7));
    for _ in 0..5000 {
        let blocked = hero.slide(Vec2::new(3.1, 25.0), 16.0, |tile| tile.y == 0);
        assert_eq!(blocked, Blocked { down: true, ..Blocked::default() });
    }
    assert!((hero.center.y + 7.35).abs() < 0.001 && hero.center.x > 15_400.0, "{hero:?}");
}

#[test]
fn a_box_fits_a_gap_of_its_own_size() {
    let mut hero = Hitbox::new((8.0, 8.0), (16.0, 16.0));
    let blocked = hero.slide(Vec2::new(160.0, 0.0), 16.0, |tile| tile.y != 0);
    assert_eq!((blocked, hero.center), (Blocked::default(), Vec2::new(168.0, 8.0)));
}

#[test]
fn a_box_can_leave_a_wall_that_it_is_in() {
    let mut hero = Hitbox::new((8.0, 8.0), (10.0, 10.0));
    hero.slide(Vec2::new(20.0, 0.0), 16.0, |tile| tile == Point::ZERO);
    assert!(hero.slide(Vec2::new(-20.0, 0.0), 16.0, |tile| tile == Point::ZERO).left);
    assert_eq!(hero.center.x, 21.0);
}

#[test]
fn a_slanted_move_does_not_go_round_what_is_on_its_line() {
    let mut hero = Hitbox::new((0.0, 0.0), (10.0, 10.0));
    let post = Hitbox::new((50.0, 50.0), (20.0, 20.0));
    assert_ne!(hero.slide_among(Vec2::new(100.0, 100.0), &[post]), Blocked::default());
}

#[test]
fn no_move_at_any_speed_enters_a_wall_or_leaves_a_closed_room() {
    let (mut random, room) = (Random::new(1), Rect::new(-6, -6, 12, 12));
    for case in 0..200 {
        let mut solid = Vec::from_iter((0..25).map(|_| (random.int(-6..6), random.int(2..6))));
        solid.extend((-7..7).flat_map(|at| [(at, -7), (at, 6), (-7, at), (6, at)]));
        let wall = |&(x, y): &(i32, i32)| Hitbox::from(Rect::new(16 * x, 16 * y, 16, 16));
        let walls = Vec::from_iter(solid.iter().map(wall));
        let mut hero = Hitbox::new((0.0, 0.0), (random.float(1.0..40.0), random.float(1.0..40.0)));
        for _ in 0..20 {
            let speed = [1.0, 30.0, 5000.0][random.below(3)];
            let motion = Vec2::new(random.float(-speed..speed), random.float(-speed..speed));
            match case % 2 {
                0 => hero.slide(motion, 16.0, |tile| solid.contains(&(tile.x, tile.y))),
                _ => hero.slide_among(motion, &walls),
            };
            let core = Hitbox::new(hero.center, hero.size * 0.98);
            assert!(!walls.iter().any(|&wall| core.overlaps(wall)), "case {case}: {hero:?}");
            assert!(room.contains((hero.center / 16.0 - Vec2::new(0.5, 0.5)).round()), "{case}");
        }
    }
}

#[test]
fn a_senseless_move_ends_quickly() {
    let mut hero = Hitbox::new((0.0, 0.0), (8.0, 8.0));
    for distance in [f32::NAN, f32::INFINITY, 1e30] {
        hero.slide(Vec2::new(distance, 0.0), 16.0, |_| false);
    }
    assert_eq!(hero.center, Vec2::new(4096.0 * 16.0, 0.0));
}

/// A scene that logs its name in `update`, and its name in upper case in `draw`. The scene `p` is
/// an overlay.
struct Named(char);

impl Scene<String> for Named {
    fn update(&mut self, log: &mut String) -> Change<String> {
        log.push(self.0);
        match Framework::instance().input().presses().next() {
            Some((Key::P, _)) => Change::push(Named('p')),
            Some((Key::O, _)) => Change::push(Named('o')),
            Some((Key::R, _)) => Change::replace(Named('r')),
            Some((Key::T, _)) => Change::replace_all(Named('t')),
            Some((Key::F, _)) => Change::replace(Named('f')).fade(6.0 * FRAME),
            Some((Key::X, _)) => Change::pop(),
            _ => Change::stay(),
        }
    }

    fn draw(&mut self, log: &mut String, canvas: &mut Canvas) {
        log.push(self.0.to_ascii_uppercase());
        canvas.clear(Color::WHITE);
    }

    fn is_overlay(&self) -> bool {
        self.0 == 'p'
    }

    fn report(&self, log: &String, report: &mut crate::Report) {
        report.add("log", log);
    }
}

/// Presses one of `keys` in each frame. Returns the log, the brightness of each frame, and whether
/// the game ended.
fn play_scenes(keys: &str) -> (String, Vec<u8>, bool) {
    Framework::destroy();
    let framework = Framework::create(&Config::new("scenes", 1, 1)).unwrap();
    let mut scenes = Scenes::new(String::new(), Named('a'));
    let brightness = Vec::from_iter(keys.split(' ').map(|name| {
        let key = Key::from_name(name).unwrap();
        framework.step(&mut scenes, &[Event::Down(key), Event::Up(key)]);
        Color(framework.video_memory()[0]).red()
    }));
    let mut report = crate::Report::default();
    scenes.report(&mut report);
    (report.get("log").unwrap().into(), brightness, framework.is_end_requested())
}

#[test]
fn only_the_top_scene_is_updated_and_an_overlay_shows_the_one_under_it() {
    assert_eq!(play_scenes("P Z X O X").0, ["aAP", "pAP", "pA", "aO", "oA"].concat());
}

#[test]
fn replacing_takes_the_top_scene_or_all_and_the_last_pop_ends_the_game() {
    let (log, _, has_ended) = play_scenes("O R X");
    assert_eq!((&*log, has_ended), ("aOoRrA", false));
    let (log, _, has_ended) = play_scenes("O T X");
    assert_eq!((&*log, has_ended), ("aOoTtT", true));
}

#[test]
fn a_fade_changes_the_scene_while_the_screen_is_black() {
    let (log, brightness, _) = play_scenes("F F F F Z Z Z");
    assert_eq!(log, ["aA", "A", "A", "F", "fF", "fF", "fF"].concat());
    assert_eq!(brightness, [255, 170, 85, 0, 85, 170, 255]);
}

#[test]
fn a_menu_makes_the_change_of_the_choice_that_is_taken() {
    fn title() -> Menu {
        Menu::title("TITLE", &[("Quit", |_| Change::pop()), ("Pause", |_| pause())])
    }
    fn pause() -> Change {
        let choices: [(&str, Action); 2] =
            [("Resume", |_| Change::pop()), ("Title", |_| Change::replace_all(title()).fade(0.5))];
        Change::push(Menu::pause("Paused", &choices, |_| Change::pop()))
    }
    let framework = Framework::create(&Config::new("menus", 320, 240)).unwrap();
    let mut scenes = Scenes::new((), title());
    for key in [Key::Down, Key::Enter, Key::Enter, Key::Up, Key::Enter] {
        assert!(!framework.is_end_requested());
        framework.step(&mut scenes, &[Event::Down(key), Event::Up(key)]);
        // Two presses in less than 0.3 seconds would count as one.
        (0..20).for_each(|_| framework.step(&mut scenes, &[]));
    }
    assert!(framework.is_end_requested());
}

#[test]
fn the_one_way_platform_of_the_docs_blocks_only_from_above() {
    let slide = |hero: &mut Hitbox, motion: (f32, f32)| {
        let feet = hero.rect().bottom();
        hero.slide(motion.into(), 16.0, |tile| tile == Point::new(2, 2) && feet <= tile.y * 16)
    };
    let mut hero = Hitbox::new((40.0, 60.0), (10.0, 16.0));
    assert!(!slide(&mut hero, (0.0, -50.0)).up && slide(&mut hero, (0.0, 50.0)).down);
    let mut falling = Hitbox::new((26.0, 36.0), (10.0, 16.0));
    assert_eq!(slide(&mut falling, (5.0, 3.0)), Blocked::default());
}
