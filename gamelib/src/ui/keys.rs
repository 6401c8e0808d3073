//! The key bar at the bottom of the screen, which tells the player what each key does.

use super::palette::{INK, MIST, PAPER, SLATE};
use crate::font::TextStyle;
use crate::framework::Framework;
use crate::input::Device;
use crate::math::{Point, Rect, Vec2};
use crate::raster::Canvas;

/// The height in pixels of the bar that [`draw_keys`] draws at the bottom of the screen.
pub const KEY_BAR_HEIGHT: i32 = 30;
const CAP_PADDING: i32 = 4;
const ARROW_WIDTH: i32 = 12;
const LABEL_GAP: i32 = 5;
const MAX_GAP: i32 = 22;
const GESTURES: [&str; 3] = ["Tap", "Swipe", "Drag"];
/// Each key, and the gamepad button that acts as that key.
const ON_GAMEPAD: [(&str, &str); 6] = [
    ("Space", "A"),
    ("Backspace", "B"),
    ("Bksp", "B"),
    ("Enter", "X"),
    ("Tab", "Y"),
    ("Esc", "Start"),
];

/// Draws a bar that explains the keys. Each entry is a key and its effect, such as
/// `("Space", "fire")` or `("←→", "turn")`. Entries that do not fit are not drawn.
///
/// The bar depends on the device that the player used last. For a gamepad, it shows the buttons
/// that act as the keys, and entries such as `"Pad B"`. For a touch screen, it shows only the
/// entries `"Tap"`, `"Swipe"` and `"Drag"`, because the on-screen buttons have their own labels.
///
/// Arrows are drawn as triangles, so they do not depend on the font.
///
/// # Panics
/// Panics if there is no [`Framework`].
#[track_caller]
pub fn draw_keys(canvas: &mut Canvas, keys: &[(&str, &str)]) {
    let (device, screen) = (Framework::instance().input().device(), canvas.bounds());
    let mut room = screen.width;
    let pair_width =
        |&(key, action): &(&str, &str)| cap_width(key) + LABEL_GAP + text_width(action);
    let named = keys.iter().filter_map(|&(key, action)| Some((name_on(device, key)?, action)));
    let keys = Vec::from_iter(named.take_while(|pair| {
        room -= pair_width(pair) + LABEL_GAP;
        room >= 0
    }));
    if keys.is_empty() {
        return;
    }
    Framework::instance().note_key_bar();
    let bar = Rect { y: screen.height - KEY_BAR_HEIGHT, height: KEY_BAR_HEIGHT, ..screen };
    canvas.fill_rect(bar, INK.with_alpha(225));

    let (total, count) = (keys.iter().map(pair_width).sum::<i32>(), keys.len() as i32);
    let gap = ((bar.width - total) / (count + 1)).clamp(0, MAX_GAP);
    let mut x = (bar.width - total - gap * (count - 1)) / 2;
    for pair @ &(key, action) in &keys {
        let cap = Rect::new(x, bar.y + 5, cap_width(key), 20);
        canvas.fill_rounded_rect(cap, 4.0, SLATE);
        draw_key_name(canvas, cap.top_left() + Point::new(CAP_PADDING, 1), key);
        canvas.draw_text((cap.right() + LABEL_GAP, cap.y + 1), action, MIST);
        x += pair_width(pair) + gap;
    }
}

/// Returns the name of a key on `device`, or `None` if the device has no such key.
fn name_on(device: Device, key: &str) -> Option<&str> {
    let (is_gesture, button) = (GESTURES.contains(&key), key.strip_prefix("Pad "));
    match device {
        Device::Touch => is_gesture.then_some(key),
        Device::Keyboard => (!is_gesture && button.is_none()).then_some(key),
        Device::Gamepad if key.chars().all(|symbol| arrow(symbol).is_some()) => Some(key),
        Device::Gamepad => button.or(ON_GAMEPAD.iter().find(|it| it.0 == key).map(|it| it.1)),
    }
}

#[track_caller]
fn draw_key_name(canvas: &mut Canvas, mut pen: Point, name: &str) {
    for symbol in name.chars() {
        if let Some(ahead) = arrow(symbol) {
            let center = Vec2::from(pen + Point::new(ARROW_WIDTH / 2, 9));
            let (back, side) = (center - ahead * 4.0, Vec2::new(ahead.y, ahead.x) * 5.0);
            canvas.fill_triangle([center + ahead * 5.0, back + side, back - side], PAPER);
        } else {
            canvas.draw_text(pen, symbol.encode_utf8(&mut [0; 4]), PAPER);
        }
        pen.x += symbol_width(symbol);
    }
}

fn arrow(symbol: char) -> Option<Vec2> {
    let directions = [('←', (-1.0, 0.0)), ('→', (1.0, 0.0)), ('↑', (0.0, -1.0)), ('↓', (0.0, 1.0))];
    directions.into_iter().find(|(arrow, _)| *arrow == symbol).map(|(_, ahead)| ahead.into())
}

fn symbol_width(symbol: char) -> i32 {
    arrow(symbol).map_or_else(|| text_width(symbol.encode_utf8(&mut [0; 4])), |_| ARROW_WIDTH)
}

fn cap_width(key: &str) -> i32 {
    key.chars().map(symbol_width).sum::<i32>() + 2 * CAP_PADDING
}

fn text_width(text: &str) -> i32 {
    TextStyle::new(PAPER).measure(text).width
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_legend_names_only_what_the_device_has() {
        let keys = ["←→", "Space", "Z", "Pad B", "Swipe"];
        let names = |device| Vec::from_iter(keys.iter().filter_map(|key| name_on(device, key)));
        assert_eq!(names(Device::Keyboard), ["←→", "Space", "Z"]);
        assert_eq!(names(Device::Gamepad), ["←→", "A", "B"]);
        assert_eq!(names(Device::Touch), ["Swipe"]);
    }
}
