//! Converts between an event and its words in a replay, such as `down Left`.

use std::str::FromStr;

use crate::input::{Axis, Button, COMPACT_SIDES, Event, FULL_AXIS, Key, MOST_GAMEPADS, TouchPhase};
use crate::math::Point;
use crate::text::excerpt;

const TOUCHES: [(&str, TouchPhase); 4] = [
    ("touch", TouchPhase::Began),
    ("drag", TouchPhase::Moved),
    ("lift", TouchPhase::Ended),
    ("cancel", TouchPhase::Cancelled),
];

#[cfg_attr(target_arch = "wasm32", allow(dead_code, reason = "a page cannot record"))]
pub(super) fn words_of(event: Event) -> String {
    match event {
        Event::Down(key) => format!("down {}", key.name()),
        Event::Up(key) => format!("up {}", key.name()),
        Event::ButtonDown(pad, button) => format!("down Pad{pad}.{}", button.name()),
        Event::ButtonUp(pad, button) => format!("up Pad{pad}.{}", button.name()),
        Event::Gamepad(pad, true) => format!("plug Pad{pad}"),
        Event::Gamepad(pad, false) => format!("unplug Pad{pad}"),
        Event::Focus(true) => "focus".into(),
        Event::Focus(false) => "blur".into(),
        Event::Mouse(at) => format!("mouse {} {}", at.x, at.y),
        Event::MouseRests(at) => format!("rest {} {}", at.x, at.y),
        Event::Touch(phase, at) => format!("{} {} {}", TOUCHES[phase as usize].0, at.x, at.y),
        Event::Touchscreen(true) => "using touch".into(),
        Event::Touchscreen(false) => "using keys".into(),
        Event::Compact(Some([width, height])) => format!("screen {width} {height}"),
        Event::Compact(None) => "screen usual".into(),
        Event::Axis(pad, axis, value) => format!("axis Pad{pad}.{} {value}", axis.name()),
        Event::ThumbStick([x, y]) => format!("stick {x} {y}"),
        Event::MouseCaptured(true) => "capture".into(),
        Event::MouseCaptured(false) => "free".into(),
        Event::MouseMotion(by) => format!("motion {} {}", by.x, by.y),
        Event::Wheel(notches) => format!("wheel {notches}"),
        Event::Letter(c) => format!("letter {:04X}", u32::from(c)),
        Event::Text(c) if c.is_alphanumeric() || c.is_ascii_graphic() => format!("text {c}"),
        // A typed space is written as a number, because editors remove spaces at the end of a line.
        Event::Text(c) => format!("char {:04X}", u32::from(c)),
    }
}

/// Returns the events for an action such as `tap`. The list is empty if the action is unknown.
pub(crate) fn events_of(action: &str, arguments: &[&str]) -> Result<Vec<Event>, String> {
    Ok(match (action, arguments) {
        ("down", [name]) => vec![press(name)?],
        ("up", [name]) => vec![press(name)?.opposite()],
        ("tap", [name]) => vec![press(name)?, press(name)?.opposite()],
        ("plug" | "unplug", [name]) => vec![Event::Gamepad(gamepad(name)?, action == "plug")],
        ("focus" | "blur", []) => vec![Event::Focus(action == "focus")],
        ("mouse", [x, y]) => vec![Event::Mouse(point(x, y)?)],
        ("rest", [x, y]) => vec![Event::MouseRests(point(x, y)?)],
        ("axis", [name, value]) => vec![axis(name, thousandths(value)?)?],
        ("stick", [x, y]) => vec![Event::ThumbStick([thousandths(x)?, thousandths(y)?])],
        ("capture" | "free", []) => vec![Event::MouseCaptured(action == "capture")],
        ("motion", [x, y]) => vec![Event::MouseMotion(point(x, y)?)],
        ("using", [device @ ("touch" | "keys")]) => vec![Event::Touchscreen(*device == "touch")],
        ("screen", ["usual"]) => vec![Event::Compact(None)],
        ("screen", [width, height]) => vec![Event::Compact(Some([side(width)?, side(height)?]))],
        (_, [x, y]) => match TOUCHES.iter().find(|(name, _)| *name == action) {
            Some(&(_, phase)) => vec![Event::Touch(phase, point(x, y)?)],
            None => Vec::new(),
        },
        ("wheel", [notches]) => vec![Event::Wheel(number(notches, "a number of notches")?)],
        ("char", [code]) => vec![Event::Text(character(action, code)?)],
        ("letter", [code]) => vec![Event::Letter(character(action, code)?)],
        _ => Vec::new(),
    })
}

pub(super) fn number<T: FromStr>(word: &str, what: &str) -> Result<T, String> {
    word.parse().map_err(|_| format!("`{}` is not {what}: write a whole number", excerpt(word)))
}

fn point(x: &str, y: &str) -> Result<Point, String> {
    Ok(Point::new(number(x, "a column")?, number(y, "a row")?))
}

fn side(word: &str) -> Result<u16, String> {
    let (least, most) = COMPACT_SIDES.into_inner();
    let side = word.parse().ok().filter(|side| COMPACT_SIDES.contains(side));
    side.ok_or_else(|| format!("a screen's side is {least} to {most}, not `{}`", excerpt(word)))
}

fn thousandths(word: &str) -> Result<i16, String> {
    let value = word.parse().ok().filter(|value| (-FULL_AXIS..=FULL_AXIS).contains(value));
    value.ok_or_else(|| format!("an axis is -{FULL_AXIS} to {FULL_AXIS}, not `{}`", excerpt(word)))
}

fn axis(name: &str, value: i16) -> Result<Event, String> {
    match name.split_once('.').and_then(|(pad, axis)| Some((pad, Axis::from_name(axis)?))) {
        Some((pad, axis)) => Ok(Event::Axis(gamepad(pad)?, axis, value)),
        None => Err(format!(
            "no axis is called `{}`; some are Pad0.LeftX, Pad0.RightY and Pad0.LeftTrigger",
            excerpt(name)
        )),
    }
}

fn character(action: &str, code: &str) -> Result<char, String> {
    let character = u32::from_str_radix(code, 16).ok().and_then(char::from_u32);
    character.ok_or_else(|| format!("`{action}` takes a Unicode number in hex, such as 0020"))
}

fn press(name: &str) -> Result<Event, String> {
    let event = match name.split_once('.') {
        Some((pad, button)) => {
            let pad = gamepad(pad)?;
            Button::from_name(button).map(|button| Event::ButtonDown(pad, button))
        }
        None => Key::from_name(name).map(Event::Down),
    };
    let examples = "A, 7, Left, Space, Enter, Escape, F1, MouseLeft and Pad0.Start";
    event.ok_or_else(|| format!("no key is called `{}`; some are {examples}", excerpt(name)))
}

fn gamepad(name: &str) -> Result<u8, String> {
    let pad = name.to_ascii_lowercase().strip_prefix("pad").and_then(|pad| pad.parse().ok());
    pad.filter(|&pad| pad < MOST_GAMEPADS)
        .ok_or_else(|| format!("no gamepad is called `{}`; they are Pad0 to Pad3", excerpt(name)))
}
