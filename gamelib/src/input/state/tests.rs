use super::*;

const FRAME: Duration = Duration::from_nanos(16_666_667);

#[test]
fn a_tap_is_on_for_one_frame_only() {
    let mut input = Input::default();
    input.advance(&[Event::Down(Key::A), Event::Up(Key::A)], FRAME);
    assert!(input.is_key_on(Key::A) && input.is_key_triggered(Key::A));
    assert!(input.is_key_released(Key::A));
    input.advance(&[], FRAME);
    assert!(!input.is_key_on(Key::A) && !input.is_key_released(Key::A));
}

#[test]
fn a_held_key_triggers_once_and_repeats_at_our_own_rate() {
    let frames_with = |seen: fn(&Input, Key) -> bool| {
        let mut input = Input::default();
        // The system sends its own repeats, here on every frame.
        Vec::from_iter((0..30).filter(|_| {
            input.advance(&[Event::Down(Key::Left)], FRAME);
            seen(&input, Key::Left)
        }))
    };
    assert_eq!(frames_with(Input::is_key_triggered), [0]);
    assert_eq!(frames_with(Input::is_key_repeated), [0, 18, 22, 26]);
}

#[test]
fn shift_is_down_until_both_shift_keys_are_up() {
    let mut input = Input::default();
    input.advance(&[Event::Down(Key::LeftShift), Event::Down(Key::RightShift)], FRAME);
    input.advance(&[Event::Up(Key::RightShift)], FRAME);
    let keys = [Key::Shift, Key::LeftShift, Key::RightShift];
    assert_eq!(keys.map(|key| input.is_key_on(key)), [true, true, false]);
    input.advance(&[Event::Up(Key::LeftShift)], FRAME);
    assert_eq!(input.events(), [Event::Up(Key::LeftShift), Event::Up(Key::Shift)]);
}

#[test]
fn a_modifier_counts_at_the_moment_of_the_press() {
    let (alt, enter) = (Event::Down(Key::LeftAlt), Event::Down(Key::Enter));
    for (before, now, expected) in [
        (&[alt][..], &[enter][..], true),
        (&[alt], &[enter, alt.opposite()], true),
        (&[alt], &[alt.opposite(), enter], false),
        (&[], &[enter, alt], false),
    ] {
        let mut input = Input::default();
        [before, now].into_iter().for_each(|events| input.advance(events, FRAME));
        assert_eq!(input.is_triggered_with(Key::Enter, Key::Alt), expected, "{now:?}");
    }
}

#[test]
fn gamepads_are_told_apart_and_together_hold_one_key() {
    let mut input = Input::default();
    input.advance(&[0, 3].map(|pad| Event::ButtonDown(pad, Button::A)), FRAME);
    assert_eq!(Vec::from_iter(input.presses()), [(Key::Space, None)]);
    input.advance(&[Event::ButtonUp(0, Button::A), Event::Up(Key::Space)], FRAME);
    assert_eq!([0, 1, 3].map(|pad| input.is_button_on(pad, Button::A)), [false, false, true]);
    assert!(input.is_key_on(Key::Space) && !input.is_key_released(Key::Space));
}

#[test]
fn control_characters_are_not_text() {
    let mut input = Input::default();
    input.advance(&['안', '\u{8}', 'a'].map(Event::Text), FRAME);
    assert_eq!(input.typed_text(), "안a");
}

#[test]
fn key_names_are_read_in_any_case() {
    assert_eq!(Key::from_name("mouseLEFT"), Some(Key::MouseLeft));
    assert_eq!(Key::from_name("7").map(Key::name), Some("7"));
}

#[test]
fn a_consumed_key_is_neither_held_nor_released_until_it_is_pressed_again() {
    let mut input = Input::default();
    input.advance(&[Event::Down(Key::Space)], FRAME);
    input.consume();
    assert!(!input.is_key_on(Key::Space));
    input.advance(&[Event::Up(Key::Space)], FRAME);
    assert_eq!(input.events(), []);
    input.advance(&[Event::Down(Key::Space)], FRAME);
    assert!(input.is_key_triggered(Key::Space));
}

#[test]
fn the_second_half_of_a_consumed_double_click_is_lost_and_no_other_click() {
    let click = |x| {
        [Event::Mouse(Point::new(x, 9)), Event::Down(Key::MouseLeft), Event::Up(Key::MouseLeft)]
    };
    let tap =
        |x| [TouchPhase::Began, TouchPhase::Ended].map(|it| Event::Touch(it, Point::new(x, 9)));
    for (x, milliseconds, is_seen) in [(103, 200, false), (200, 200, true), (100, 600, true)] {
        for (first, second) in [(&click(100)[..], &click(x)[..]), (&tap(100), &tap(x))] {
            let mut input = Input::default();
            input.advance(first, FRAME);
            input.consume();
            input.advance(second, Duration::from_millis(milliseconds));
            assert_eq!(input.click().is_some(), is_seen, "{second:?} after {milliseconds} ms");
        }
    }
}

#[test]
fn the_device_is_the_last_one_used_and_on_screen_keys_are_touch() {
    let mut input = Input::default();
    for (event, device) in [
        (Event::ButtonDown(1, Button::Left), Device::Gamepad),
        (Event::Down(Key::A), Device::Keyboard),
        (Event::Touchscreen(true), Device::Touch),
        (Event::Down(Key::B), Device::Touch),
    ] {
        input.advance(&[event], FRAME);
        assert_eq!(input.device(), device);
    }
    assert_eq!([Key::Left, Key::A].map(|key| input.is_keyboard_key_on(key)), [false, true]);
}

#[test]
fn a_resting_mouse_has_a_position_but_has_not_moved() {
    let (mut input, at) = (Input::default(), Point::new(3, 4));
    input.advance(&[Event::MouseRests(at)], FRAME);
    assert_eq!((input.mouse().position, input.mouse().moved), (at, false));
}
