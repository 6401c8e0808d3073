use std::time::Duration;

use super::{SIDE, played};
use crate::framework::FrameRunner;
use crate::inspect::palette::HEAT;
use crate::inspect::writes::equations;
use crate::inspect::{Inspector, InspectorAction};
use crate::{Circle, Color, Event, Framework, Image, Input, Key, Point, Rect, Sprite};

const BLUE: Color = Color(0xFF00_00C8);

/// An inspector in a window, on the last frame of a game.
pub(super) struct Session {
    pub inspector: Inspector,
    runner: FrameRunner,
    pub screens: Vec<Image>,
    input: Input,
}

impl Session {
    pub fn new(frames: u64, draw: impl FnMut(u64) + 'static) -> Self {
        let (runner, screens) = played(frames, draw);
        let mut inspector = Inspector::new(&runner.history());
        inspector.draw(&mut Image::new(1024, 768).canvas());
        Self { inspector, runner, screens, input: Input::default() }
    }

    fn send(&mut self, events: &[Event]) -> InspectorAction {
        self.input.advance(events, Duration::ZERO);
        self.inspector.update(&self.input, &self.runner.history())
    }

    pub fn tap(&mut self, keys: &str) -> &mut Self {
        for key in keys.split(' ').map(|name| Key::from_name(name).unwrap()) {
            self.send(&[Event::Down(key), Event::Up(key)]);
        }
        self
    }

    fn pixel(&self, x: i32, y: i32) -> Color {
        self.inspector.picture().pixel((x, y)).unwrap()
    }

    /// Returns the names of the nodes that lead to the selected node, and the number of steps in
    /// that node.
    pub fn selected(&self) -> String {
        let playhead = &self.inspector.playhead;
        let names = Vec::from_iter(playhead.selected_branch().map(|node| node.name)).join(" > ");
        format!("{names} ×{}", playhead.selected().map_or(0, |node| node.steps.len()))
    }
}

fn three_steps(_: u64) {
    let mut vram = Framework::instance().video_memory();
    vram.canvas().fill_rect(Rect::new(24, 24, 16, 16), BLUE);
    vram[SIDE + 1] = 0x00AB_CDEF;
    vram.canvas().fill_circle(Circle::new((32.0, 32.0), 5.0), Color(0x33FF_0000));
}

/// Taps the button with this label, and returns what the inspector does when the finger lifts.
fn tap_button(session: &mut Session, label: &str) -> InspectorAction {
    let buttons = session.inspector.layout.buttons();
    let (area, _) =
        buttons.iter().find(|(_, button)| button.0.replace('\n', " ") == label).unwrap();
    let down = session.send(&[Event::Mouse(area.center()), Event::Down(Key::MouseLeft)]);
    assert!(!matches!(down, InspectorAction::Resume | InspectorAction::NextFrame));
    session.send(&[Event::Mouse(area.center() + Point::new(9, 0)), Event::Up(Key::MouseLeft)])
}

#[test]
fn on_a_phone_buttons_for_a_finger_replace_the_keys() {
    for (width, height) in [(487, 775), (872, 427), (400, 600), (645, 400)] {
        let (mut session, mut window) = (Session::new(2, three_steps), Image::new(width, height));
        session.inspector.draw(&mut window.canvas());
        let layout = session.inspector.layout;
        for (area, _) in layout.buttons() {
            assert!(
                area.width.min(area.height) >= 50 && area.intersection(window.bounds()) == area
            );
            assert!(!area.overlaps(layout.picture) && !area.overlaps(layout.caption));
        }
        tap_button(&mut session, "Prev. call");
        assert_eq!(session.selected(), "video_memory ×1");
        tap_button(&mut session, "Prev. write");
        assert_eq!(session.selected(), "fill_rect ×1");
        tap_button(&mut session, "Prev. frame");
        assert_eq!(session.inspector.number, 0);
        tap_button(&mut session, "Next frame");
        assert!(matches!(tap_button(&mut session, "Next frame"), InspectorAction::NextFrame));
        assert!(matches!(tap_button(&mut session, "Close"), InspectorAction::Resume));
    }
}

#[test]
fn a_large_window_has_a_button_that_names_the_key_for_leaving() {
    let action = tap_button(&mut Session::new(1, three_steps), "Close (Escape)");
    assert!(matches!(action, InspectorAction::Resume));
}

#[test]
fn a_pixels_history_names_each_writer_and_works_out_the_blend() {
    let session = Session::new(1, three_steps);
    let describe = |x, y| session.inspector.playhead.capture.describe_writes(Point::new(x, y));
    let writes = describe(32, 32);
    let lines: Vec<_> = writes.lines().map(|line| line.split_once(' ').unwrap()).collect();
    assert!(lines.iter().all(|(place, _)| place.starts_with(file!())));
    assert_eq!(lines[0].1, "fill_rect 0xFF000000 → 0xFF0000C8");
    assert_eq!(lines[1].1, "fill_circle 0xFF0000C8 → 0xFF3300A0");
    assert_eq!(equations(&session.inspector.writes[1].1)[2], "B (0*51 + 200*204 + 127)/255 = 160");
    assert!(describe(1, 1).ends_with("video_memory 0xFF000000 → 0x00ABCDEF\n"));
    assert_eq!(describe(0, 0), "unchanged 0xFF000000\n");
}

#[test]
fn stepping_back_and_forth_builds_the_picture_up() {
    let mut session = Session::new(1, three_steps);
    assert_eq!(session.tap("Left").pixel(32, 32), BLUE);
    assert_eq!(session.tap("Up").inspector.playhead.extent, Some((Rect::new(24, 24, 16, 16), 256)));
    session.tap("End");
    assert!(*session.inspector.picture() == session.screens[0]);
    assert!(matches!(session.send(&[Event::Down(Key::F12)]), InspectorAction::Resume));
}

#[test]
fn the_heat_map_counts_the_calls_over_each_pixel() {
    let mut session = Session::new(1, three_steps);
    let (heat, _) = session.tap("Tab").inspector.heat_map.as_ref().unwrap();
    assert_eq!([0, 24, 32].map(|at| heat.pixel((at, at)).unwrap()), HEAT[..3]);
}

#[test]
fn it_goes_back_in_time_and_on_again_and_then_asks_for_a_new_frame() {
    let mut session = Session::new(50, |frame| {
        Framework::instance().video_memory().canvas().clear(Color(frame as u32));
    });
    assert_eq!(session.tap("Comma Comma").pixel(0, 0), Color(47));
    assert_eq!(session.tap("Space Period Period").pixel(0, 0), Color(49));
    assert!(matches!(session.send(&[Event::Down(Key::Space)]), InspectorAction::NextFrame));
}

#[test]
fn a_glitch_of_one_frame_is_found_and_traced_to_its_call() {
    let mut session = Session::new(300, |frame| {
        let mut vram = Framework::instance().video_memory();
        let mut canvas = vram.canvas();
        canvas.clear(if frame < 200 { BLUE } else { Color::BLACK });
        canvas.fill_rect(Rect::new(frame as i32 / 5, 0, 3, 9), Color::WHITE);
        match frame {
            77 => canvas.stroke_rect(Rect::new(40, 40, 4, 4), 2, Color::WHITE),
            150 => canvas.draw_pixel((9, 60), Color::WHITE),
            _ => {}
        }
        canvas.draw_string(0, 16, "hud");
    });
    assert_eq!(session.tap("G Up").selected(), "stroke_rect ×1");
    assert_eq!(session.inspector.number, 77);
    assert_eq!(session.tap("G").inspector.cursor, Point::new(9, 60));
    assert_eq!(session.inspector.number, 150);
}

fn a_flood_of_calls(_: u64) {
    let mut vram = Framework::instance().video_memory();
    let mut canvas = vram.canvas();
    canvas.clear(BLUE);
    for x in 0..30 {
        canvas.draw_pixel((x, 0), Color::WHITE);
        canvas.draw_line((x, 1), (x, 2), Color::WHITE);
    }
    let mut hud = canvas.named("hud");
    hud.fill_rect(Rect::new(0, 99, 9, 9), BLUE);
    for row in 0..4 {
        hud.named("lives").draw_string(0, 16 * row, "*");
    }
    canvas.stroke_rect(canvas.bounds(), 1, BLUE);
}

#[test]
fn loops_and_named_groups_are_stepped_over_or_into() {
    let mut session = Session::new(1, a_flood_of_calls);
    for (keys, expected) in [
        ("Home Right", "clear ×1"),
        ("Right", "loop ×60"),
        ("Enter Right", "loop > draw_line ×1"),
        ("Backspace Right", "hud ×5"),
        ("Enter Right", "hud > lives ×4"),
        ("Enter", "hud > lives > draw_string ×1"),
        ("Left", "hud > fill_rect ×1"),
        ("Right Right", "stroke_rect ×1"),
        ("N", "hud > fill_rect ×1"),
    ] {
        assert_eq!(session.tap(keys).selected(), expected, "after {keys}");
    }
    assert!(session.inspector.playhead.why_blank.as_ref().unwrap().contains("outside the screen"));
}

#[test]
fn a_call_is_played_by_rows_and_then_by_pixels() {
    let mut session = Session::new(1, three_steps);
    let blue_pixels = |session: &mut Session, keys| {
        session.tap(keys).inspector.picture().pixels().iter().filter(|&&it| it == BLUE.0).count()
    };
    let keys = ["Home Right", "Enter", "Right", "Enter", "Right", "Left Left", "Backspace", "End"];
    assert_eq!(
        keys.map(|keys| blue_pixels(&mut session, keys)),
        [256, 16, 32, 17, 18, 16, 16, 256]
    );
    assert_eq!(blue_pixels(&mut session, "P"), 32);
    let ticks = (0..100).take_while(|_| matches!(session.send(&[]), InspectorAction::Busy)).count();
    assert_eq!((ticks, session.pixel(39, 39)), (13, BLUE));
}

#[test]
fn a_loop_that_draws_the_same_in_every_frame_can_still_be_played() {
    let mut session = Session::new(3, |_| {
        Framework::instance().video_memory().named("sky").fill(BLUE.0);
    });
    assert_eq!(session.tap("Enter Right Enter Right").selected(), "sky ×1");
    assert_eq!([session.pixel(1, 1), session.pixel(2, 1)], [BLUE, Color::BLACK]);
    assert_eq!(session.inspector.cursor, Point::new(1, 1));
}

#[test]
fn zooming_keeps_the_pixel_under_the_mouse_and_dragging_takes_it_along() {
    let mut session = Session::new(1, three_steps);
    let under = |session: &Session, at| session.inspector.placement().pixel_under(at);
    let (mouse, pixel) = (session.inspector.placement().pixel(Point::new(9, 50)).center(), (9, 50));
    session.send(&[Event::Mouse(mouse), Event::Wheel(20)]);
    assert_eq!(
        (session.inspector.placement().scale, under(&session, mouse)),
        (72.0, Some(pixel.into()))
    );
    let there = mouse + Point::new(300, -200);
    for event in [Event::Down(Key::MouseLeft), Event::Mouse(there), Event::Up(Key::MouseLeft)] {
        session.send(&[event]);
    }
    assert_eq!(under(&session, there), Some(pixel.into()));
    assert_eq!(session.tap("0").inspector.placement().scale, 9.0);
}

fn with_buffers(frame: u64) {
    let (framework, sheet) = (Framework::instance(), Image::from_fn(9, 5, |_, _| BLUE));
    framework.inspect_buffer("depth", &[frame as f32, 0.5, f32::MAX, f32::INFINITY], 2);
    framework.inspect_image("light", &Image::from_fn(3, 3, |_, _| Color(frame as u32)));
    framework.inspect_buffer::<u8>("nothing", &[], 0);
    let part = Sprite::new(&sheet).source(Rect::new(1, 1, 2, 2));
    framework.video_memory().canvas().blit(part, (0, 0));
}

#[test]
fn buffers_and_sources_are_shown_as_they_were_in_that_frame() {
    let mut session = Session::new(9, with_buffers);
    session.tap("I Comma");
    assert_eq!(session.inspector.buffers[0].1.number(Point::ZERO).unwrap(), "7.0");
    assert_eq!([session.pixel(1, 0), session.pixel(0, 1)], [Color::BLACK, Color::WHITE]);
    assert!((127..=128).contains(&session.pixel(0, 0).red()));
    assert_eq!(session.tap("I").pixel(2, 2), Color(7));
    assert_eq!(session.tap("S S").inspector.picture().bounds(), Rect::new(0, 0, 9, 5));
    assert_eq!(session.inspector.source().unwrap().1, Rect::new(1, 1, 2, 2));
    session.tap("I");
    assert!(*session.inspector.picture() == session.screens[7]);
}

#[test]
fn no_keys_or_clicks_in_any_window_break_it_or_touch_the_screen() {
    let keys = "Comma Period G Left Right Up Down Enter Enter Backspace Home End PageUp PageDown \
                P N Equal Minus 0 I S Tab F1 Shift MouseLeft MouseLeft MouseLeft";
    let keys = Vec::from_iter(keys.split(' ').map(|name| Key::from_name(name).unwrap()));
    let mut session = Session::new(5, |frame| {
        [with_buffers, |_| {}, three_steps, a_flood_of_calls, with_buffers][frame as usize](frame)
    });
    let mut random = crate::Random::new(3);
    for round in 0..3000 {
        let (width, height) = [(800, 600), (320, 240), (1, 1), (400, 200)][round / 750];
        let (key, other) = (keys[random.below(keys.len())], keys[random.below(keys.len())]);
        let mouse = Point::new(random.below(width) as i32, random.below(height) as i32);
        let wheel = Event::Wheel(random.below(3) as i32 - 1);
        let mouse = Event::Mouse(mouse);
        session.send(&[Event::Up(key), Event::Down(key), Event::Up(other), mouse, wheel]);
        let mut window = Image::new(width, height);
        session.inspector.draw(&mut crate::Canvas::new(window.pixels_mut(), width));
    }
    assert!(session.runner.framework().video_memory()[..] == *session.screens[4].pixels());
}

#[test]
fn a_call_for_other_code_is_credited_to_that_code() {
    let session = Session::new(1, |_| {
        let mut vram = Framework::instance().video_memory();
        let mut canvas = vram.canvas();
        assert!(!canvas.is_inspected());
        canvas.drawn_by("paint", "script.lua", 7).with_plain_loops().draw_pixel((1, 2), BLUE);
    });
    let writes = session.inspector.playhead.capture.describe_writes(Point::new(1, 2));
    assert_eq!(writes, "script.lua:7 paint 0xFF000000 → 0xFF0000C8\n");
}
