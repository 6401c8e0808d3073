//! Converts each system's key codes to our `Key`.
//!
//! A key that types a character is identified by its position, whatever the layout is. Any other
//! key is identified by the function that the system reports. So the keypad follows Num Lock, and a
//! Caps Lock key that is remapped to Escape works as Escape.

use crate::input::{Event, Key};

/// The physical keys that are down. Two of them can be the same `Key`, such as the left arrow and
/// the keypad's left arrow.
#[derive(Default)]
pub(super) struct Keyboard(Vec<(u32, Key)>);

impl Keyboard {
    /// A repeating key keeps its first meaning, even if Num Lock has changed.
    pub fn press(&mut self, code: u32, key: Key) -> Event {
        if let Some(&(_, first_meaning)) = self.0.iter().find(|held| held.0 == code) {
            return Event::Down(first_meaning);
        }
        self.0.push((code, key));
        Event::Down(key)
    }

    pub fn release(&mut self, code: u32) -> Option<Event> {
        let (_, key) = self.0.remove(self.0.iter().position(|held| held.0 == code)?);
        self.0.iter().all(|held| held.1 != key).then_some(Event::Up(key))
    }

    pub fn release_all(&mut self) -> impl Iterator<Item = Event> {
        std::mem::take(&mut self.0).into_iter().map(|(_, key)| Event::Up(key))
    }
}

/// Returns the character key at this position. Windows and Linux both use the IBM PC's scan codes.
#[cfg(any(test, not(target_os = "macos")))]
fn at_position(scan_code: u32) -> Option<Key> {
    const ROWS: [(u32, &str); 4] = [
        (0x02, "1 2 3 4 5 6 7 8 9 0 Minus Equal"),
        (0x10, "Q W E R T Y U I O P LeftBracket RightBracket"),
        (0x1E, "A S D F G H J K L Semicolon Apostrophe Backquote"),
        (0x2B, "Backslash Z X C V B N M Comma Period Slash"),
    ];
    let name = |(first, row): (u32, &'static str)| {
        row.split(' ').nth(scan_code.checked_sub(first)? as usize)
    };
    ROWS.into_iter().find_map(name).and_then(Key::from_name)
}

/// `keysym` is the name that X11 has for what the key does.
#[cfg(any(test, not(any(windows, target_os = "macos"))))]
pub(super) fn of_x11(keycode: u32, keysym: &str) -> Option<Key> {
    const KEYCODE_OF_SCAN_CODE_0: u32 = 8;
    let by_position = at_position(keycode.saturating_sub(KEYCODE_OF_SCAN_CODE_0));
    by_position.or(match keysym.trim_start_matches("KP_") {
        "Prior" => Some(Key::PageUp),
        "Next" => Some(Key::PageDown),
        "Shift_L" => Some(Key::LeftShift),
        "Shift_R" => Some(Key::RightShift),
        "Control_L" => Some(Key::LeftControl),
        "Control_R" => Some(Key::RightControl),
        "Alt_L" => Some(Key::LeftAlt),
        "Alt_R" | "ISO_Level3_Shift" => Some(Key::RightAlt),
        name => Key::from_name(name),
    })
}

/// Bit 8 of `scan_code` is set for an extended key, such as the right Control key.
#[cfg(any(test, windows))]
pub(super) fn of_windows(scan_code: u32, virtual_key: usize) -> Option<Key> {
    use Key::*;
    let is_right = scan_code > 0xFF || scan_code == RIGHT_SHIFT_SCAN_CODE;
    let side = usize::from(is_right);
    at_position(scan_code).or(match virtual_key {
        0x08 => Some(Backspace),
        0x09 => Some(Tab),
        0x0D => Some(Enter),
        0x10 => Some([LeftShift, RightShift][side]),
        0x11 => Some([LeftControl, RightControl][side]),
        0x12 => Some([LeftAlt, RightAlt][side]),
        0x1B => Some(Escape),
        0x20..=0x28 => {
            Some([Space, PageUp, PageDown, End, Home, Left, Up, Right, Down][virtual_key - 0x20])
        }
        0x2D => Some(Insert),
        0x2E => Some(Delete),
        0x60..=0x69 => Key::from_name(&(virtual_key - 0x60).to_string()),
        0x70..=0x7B => Key::from_name(&format!("F{}", virtual_key - 0x6F)),
        _ => None,
    })
}

#[cfg(any(test, windows))]
pub(super) const RIGHT_SHIFT_SCAN_CODE: u32 = 0x36;

/// On macOS, minifb already names keys by their position.
#[cfg(any(test, target_os = "macos"))]
pub(super) fn of_minifb(key: minifb::Key) -> Option<Key> {
    // minifb's names are the same as ours, except for names like `LeftCtrl`, `Key7` and `NumPad7`.
    let name = format!("{key:?}").replace("Ctrl", "Control");
    Key::from_name(name.trim_start_matches("Key").trim_start_matches("NumPad"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::{EventQueue, Input};

    /// The numbers are from xkeyboard-config's `keycodes/evdev`.
    #[test]
    fn x11_keys_that_type_go_by_position_and_the_rest_by_meaning() {
        for (keycode, keysym, key) in [
            (25, "z", Key::W),
            (25, "Cyrillic_tse", Key::W),
            (52, "y", Key::Z),
            (10, "ampersand", Key::Digit1),
            (61, "exclam", Key::Slash),
            (83, "KP_Left", Key::Left),
            (83, "KP_4", Key::Digit4),
            (66, "Escape", Key::Escape),
            (36, "Return", Key::Enter),
            (62, "Shift_R", Key::RightShift),
        ] {
            assert_eq!(of_x11(keycode, keysym), Some(key), "{keysym}");
        }
    }

    /// The numbers are from `winuser.h`, and from scan code set 1.
    #[test]
    fn windows_keys_include_alt_alone_and_the_keypads_arrows() {
        for (scan_code, virtual_key, key) in [
            (0x11, usize::from(b'Z'), Some(Key::W)),
            (0x38, 0x12, Some(Key::LeftAlt)),
            (0x138, 0x12, Some(Key::RightAlt)),
            (0x36, 0x10, Some(Key::RightShift)),
            (0x4B, 0x25, Some(Key::Left)),
            (0x4B, 0x64, Some(Key::Digit4)),
            (0x150, 0x28, Some(Key::Down)),
            (0x58, 0x7B, Some(Key::F12)),
            (0x135, 0x6F, None),
        ] {
            assert_eq!(of_windows(scan_code, virtual_key), key, "{scan_code:#X}");
        }
    }

    #[test]
    fn a_key_stays_down_while_its_twin_on_the_keypad_is() {
        let mut keyboard = Keyboard::default();
        let (codes, down) = ([83, 113], Event::Down(Key::Left));
        assert_eq!(codes.map(|code| keyboard.press(code, Key::Left)), [down; 2]);
        assert_eq!(codes.map(|code| keyboard.release(code)), [None, Some(Event::Up(Key::Left))]);
    }

    /// Whenever a modifier changes, minifb reports the left key and then the right key.
    #[test]
    fn on_macos_the_right_modifier_being_up_does_not_release_the_left() {
        let (mut keyboard, mut queue) = (Keyboard::default(), EventQueue::default());
        let (left, right) = (minifb::Key::LeftCtrl, minifb::Key::RightCtrl);
        queue.push(keyboard.press(left as u32, of_minifb(left).unwrap()));
        assert_eq!(keyboard.release(right as u32), None);
        let mut input = Input::default();
        input.advance(&queue.take_frame(), std::time::Duration::ZERO);
        assert_eq!(input.events(), [Key::LeftControl, Key::Control].map(Event::Down));
    }
}
