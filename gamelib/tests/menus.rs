//! Dialogs, menus and the table of controls, through the public API.

use std::time::Duration;

use gamelib::kit::{Change, Control, Controls, Menu, Scene, Scenes};
use gamelib::ui::{Dialog, DialogStyle, KEY_BAR_HEIGHT};
use gamelib::{
    Axis, Button, Canvas, Color, Config, Event, Font, Framework, Image, Input, Key, Point,
    TouchPhase,
};

fn tap(key: Key) -> [Event; 2] {
    [Event::Down(key), Event::Up(key)]
}

/// Runs one frame of `dialog` on a black screen.
fn step(dialog: &mut Dialog<usize>, events: &[Event]) -> Option<usize> {
    let (framework, mut chosen) = (Framework::instance(), None);
    let mut game = || {
        chosen = dialog.update();
        let mut vram = framework.video_memory();
        vram.canvas().clear(Color::BLACK);
        dialog.draw(&mut vram.canvas());
    };
    framework.step(&mut game, events);
    chosen
}

/// The rows of the screen in which this colour fills the pixel at `x`.
fn rows_with(color: Color, x: i32) -> Vec<i32> {
    let screen = Framework::instance().screenshot();
    (0..screen.height() as i32).filter(|&y| screen.pixel((x, y)) == Some(color)).collect()
}

fn eight_rows() -> Dialog<usize> {
    Framework::create(&Config::new("test", 320, 180).compact()).unwrap();
    let style = DialogStyle::default().highlight(Color::RED, Color::RED);
    Dialog::new("Shop", &Vec::from_iter((0..8).map(|row| ("Item", row)))).style(style)
}

#[test]
fn eight_rows_on_a_small_screen_scroll_so_that_the_selected_row_is_whole_and_clickable() {
    let mut dialog = eight_rows();
    for row in (1..8).chain([0]) {
        step(&mut dialog, &tap(Key::Down));
        let highlight = rows_with(Color::RED, 120);
        assert_eq!(highlight.len(), 18, "row {row}");
        assert!(highlight[17] < 180 - KEY_BAR_HEIGHT);
        let click = [
            Event::Mouse(Point::new(120 + row as i32, highlight[9])),
            Event::Down(Key::MouseLeft),
            Event::Up(Key::MouseLeft),
        ];
        assert_eq!(step(&mut dialog, &click), Some(row));
    }
}

#[test]
fn a_finger_or_the_wheel_scrolls_to_the_last_row() {
    let finger = |phase, y| Event::Touch(phase, Point::new(160, y));
    let drag = [
        finger(TouchPhase::Began, 130),
        finger(TouchPhase::Moved, 0),
        finger(TouchPhase::Ended, 0),
    ];
    for scroll in [&drag[..], &[Event::Wheel(-9)]] {
        let mut dialog = eight_rows();
        assert!(scroll.iter().all(|&event| step(&mut dialog, &[event]).is_none()));
        assert_eq!(
            step(&mut dialog, &[finger(TouchPhase::Began, 130), finger(TouchPhase::Ended, 130)]),
            Some(7)
        );
        Framework::destroy();
    }
}

#[test]
fn a_dialog_takes_a_font_colours_and_a_panel_and_can_leave_out_its_legend() {
    let framework = Framework::create(&Config::new("test", 320, 240)).unwrap();
    let blocks = Font::from_sheet(&Image::from_fn(128, 48, |_, _| Color::WHITE), 8).unwrap();
    let panel = Image::from_fn(6, 6, |_, _| Color::BLUE);
    let style = DialogStyle::default()
        .font(blocks)
        .colors(Color::WHITE, Color::WHITE, Color::GREEN)
        .panel(panel, 2);
    let mut dialog = Dialog::new("", &[("i", 0), ("ii", 1)]).style(style.without_legend());
    step(&mut dialog, &[]);
    // The font is half as high as the built-in font, so its letters are zoomed to 16 pixels.
    assert_eq!(rows_with(Color::GREEN, 160).len(), 16);
    assert!(!rows_with(Color::BLUE, 160).is_empty());
    let screen = framework.screenshot();
    assert!((0..320).all(|x| screen.pixel((x, 225)) == screen.pixel((0, 0))));
}

#[test]
fn on_a_touch_screen_a_dialog_draws_no_legend_over_a_game_that_has_none() {
    let framework = Framework::create(&Config::new("test", 320, 240)).unwrap();
    step(&mut Dialog::new("Paused", &[("Resume", 0)]), &[Event::Touchscreen(true)]);
    let screen = framework.screenshot();
    assert!((0..320).all(|x| screen.pixel((x, 225)) == screen.pixel((0, 0))));
}

#[test]
fn impatient_clicks_on_an_ending_work_after_its_first_moment() {
    Framework::create(&Config::new("test", 640, 480)).unwrap();
    let mut ending = Dialog::ending("Over", 0, 1);
    let click = [
        Event::Mouse(Point::new(320, 230)),
        Event::Down(Key::MouseLeft),
        Event::Up(Key::MouseLeft),
    ];
    let chosen_at = (0..200)
        .find(|frame| step(&mut ending, if frame % 10 == 0 { &click } else { &[] }).is_some());
    assert_eq!(chosen_at, Some(50));
}

/// It fills the screen with the shared number, and any press of Enter adds 1 to that number.
struct Counter;

impl Scene<u32> for Counter {
    fn update(&mut self, count: &mut u32) -> Change<u32> {
        *count += u32::from(Framework::instance().is_key_triggered(Key::Enter));
        Change::stay()
    }

    fn draw(&mut self, count: &mut u32, canvas: &mut Canvas) {
        canvas.clear(Color(*count));
    }
}

#[test]
fn a_choice_can_capture_a_value_and_a_double_press_stays_out_of_the_next_scene() {
    let (framework, start) = (Framework::create(&Config::new("test", 320, 240)).unwrap(), 40);
    let menu = Menu::<u32>::new("", &[]).insert_choice(0, "Go", move |count| {
        *count = start;
        Change::replace(Counter)
    });
    let mut scenes = Scenes::new(0, menu);
    for frame in 0..=30 {
        framework.step(&mut scenes, &tap(Key::Enter)[..if frame % 15 == 0 { 2 } else { 0 }]);
    }
    assert_eq!(framework.video_memory()[0], 41);
}

const CONTROLS: Controls<char> = Controls::new(&[
    Control::new('<', "Walk left", &[Key::A]).other_players(&[Key::Left]).stick(Key::Left),
    Control::new('>', "Walk right", &[Key::D]).other_players(&[Key::Right]).stick(Key::Right),
    Control::new('!', "Fire", &[Key::Space]).axis(Axis::RightTrigger, 1.0),
    Control::new('u', "Undo", &[]).letters("z").buttons(&[Button::LeftShoulder]),
]);

fn after(frames: &[&[Event]]) -> Input {
    let mut input = Input::default();
    frames.iter().for_each(|events| input.advance(events, Duration::ZERO));
    input
}

#[test]
fn a_stick_gives_its_tilt_and_a_key_gives_1() {
    let walk = |events: &[Event]| CONTROLS.read(&after(&[events])).between('<', '>');
    assert_eq!(
        walk(&[Event::Axis(2, Axis::LeftX, -750), Event::ButtonDown(2, Button::Left)]),
        -0.75
    );
    assert_eq!(walk(&[Event::ThumbStick([500, 0]), Event::Down(Key::D)]), 0.5);
    assert_eq!(walk(&[Event::Down(Key::Right)]), 1.0);
}

#[test]
fn a_trigger_starts_its_action_once_when_it_passes_the_middle() {
    let pull = |value| [Event::Axis(0, Axis::RightTrigger, value)];
    for (before, now, expected) in
        [(0, 400, [false; 2]), (400, 600, [true; 2]), (600, 900, [false, true])]
    {
        let input = after(&[&pull(before), &pull(now)]);
        assert_eq!(
            [CONTROLS.read(&input).is_triggered('!'), CONTROLS.read(&input).is_on('!')],
            expected
        );
    }
}

#[test]
fn each_of_two_players_has_their_own_keys_and_gamepad_and_the_first_has_the_thumb_stick() {
    let walks = |event| {
        [0, 1].map(|player| {
            CONTROLS.players(2).read_player(&after(&[&[event]]), player).between('<', '>')
        })
    };
    assert_eq!(walks(Event::Down(Key::Left)), [0.0, -1.0]);
    assert_eq!(walks(Event::ButtonDown(0, Button::Left)), [-1.0, 0.0]);
    assert_eq!(walks(Event::ThumbStick([1000, 0])), [1.0, 0.0]);
}

#[test]
fn a_letter_follows_the_keyboards_layout_and_can_be_held() {
    let undoes = |events: &[Event]| CONTROLS.read(&after(&[events, &[]])).is_on('u');
    assert!(undoes(&[Event::Down(Key::Y), Event::Letter('z')]));
    assert!(!undoes(&[Event::Down(Key::Z), Event::Letter('y')]));
    assert!(undoes(&[Event::ButtonDown(1, Button::LeftShoulder)]));
}
