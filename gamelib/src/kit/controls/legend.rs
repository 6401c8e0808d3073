//! Shows a table of controls: as a legend of keys, and as controls on a touch screen.

use super::bindings::Bindings;
use super::table::{Control, Controls};
use crate::framework::Framework;
use crate::input::{Button, Device, Key, ScreenControl};
use crate::raster::Canvas;
use crate::ui::draw_keys;

const PLAYER_NAMES: [&str; 4] = ["P1", "P2", "P3", "P4"];

impl<A: Copy + PartialEq> Controls<A> {
    /// Draws the legend at the bottom of the screen, and shows the controls of a touch screen. Call
    /// this in every `draw` during play.
    ///
    /// Neighbouring actions such as "Walk left" and "Walk right" share one entry of the legend.
    #[track_caller]
    pub fn show(&self, canvas: &mut Canvas) {
        self.show_renamed(canvas, |_, name| Some(name));
    }

    /// Returns the name of a player's key for an action, for a hint such as "Press G". On a gamepad,
    /// it returns the name of the button. On a touch screen, it returns the button's label.
    pub fn name_of(&self, action: A, player: usize) -> Option<&'static str> {
        let control = self.table.iter().find(|control| control.action == action)?;
        match Framework::instance().input().device() {
            Device::Keyboard => {
                Some(key_name(Bindings::load(self).of(control, player).main_key()?.label))
            }
            Device::Gamepad => gamepad_name(control),
            Device::Touch => control.touch.map(|_| control.name),
        }
    }

    /// Like [`Controls::show`], but `rename` gets each action with its name. It returns the name to
    /// show now, or `None` to hide the action.
    #[track_caller]
    pub fn show_renamed(
        &self,
        canvas: &mut Canvas,
        rename: impl Fn(A, &'static str) -> Option<&'static str>,
    ) {
        let (framework, bindings) = (Framework::instance(), Bindings::load(self));
        let shown = Vec::from_iter(
            self.table.iter().filter_map(|it| Some((it, rename(it.action, it.name)?))),
        );
        let on_screen = shown.iter().filter_map(|&(control, label)| {
            Some(ScreenControl {
                key: bindings.of(control, 0).main_key()?.position,
                label,
                kind: control.touch?,
            })
        });
        framework.show_screen_controls(
            on_screen.chain([ScreenControl::for_key(Key::Escape, "Pause")]).collect(),
        );

        let is_gamepad = framework.input().device() == Device::Gamepad;
        let entries_of = |player| {
            let name_of = |control| match is_gamepad {
                true => gamepad_name(control),
                false => bindings.of(control, player).main_key().map(|key| key_name(key.label)),
            };
            grouped(
                shown
                    .iter()
                    .filter_map(|&(control, name)| Some((name_of(control)?, name)))
                    .collect(),
            )
        };
        let mut entries = match self.players {
            1 => entries_of(0),
            _ if is_gamepad => entries_of(0),
            players => Vec::from_iter((0..players).map(|player| {
                let keys = Vec::from_iter(entries_of(player).into_iter().map(|(keys, _)| keys));
                (keys.join(" "), PLAYER_NAMES[player].into())
            })),
        };
        if is_gamepad {
            entries.iter_mut().for_each(|(keys, _)| keys.insert_str(0, "Pad "));
        }
        let entries = entries.iter().map(|(keys, name)| (keys.as_str(), name.as_str()));
        draw_keys(
            canvas,
            &Vec::from_iter(entries.chain(self.hints.iter().copied()).chain([("Esc", "pause")])),
        );
    }
}

/// Joins the entries of neighbouring actions whose names differ only in their direction.
fn grouped(entries: Vec<(&str, &str)>) -> Vec<(String, String)> {
    fn without_direction(name: &str) -> Option<&str> {
        [" left", " right", " up", " down"]
            .into_iter()
            .find_map(|direction| name.strip_suffix(direction))
    }
    let groups = entries.chunk_by(|a, b| {
        without_direction(a.1).is_some_and(|it| Some(it) == without_direction(b.1))
    });
    let entry = |group: &[(&str, &str)]| {
        let (mut keys, name) = (Vec::from_iter(group.iter().map(|entry| entry.0)), group[0].1);
        keys.dedup();
        let separator = if keys.iter().all(|key| key.chars().count() == 1) { "" } else { " " };
        let name = without_direction(name).filter(|_| group.len() > 1).unwrap_or(name);
        (keys.join(separator), name.to_lowercase())
    };
    groups.map(entry).collect()
}

fn key_name(key: Key) -> &'static str {
    match key {
        Key::Left => "←",
        Key::Right => "→",
        Key::Up => "↑",
        Key::Down => "↓",
        _ => key.name(),
    }
}

fn gamepad_name<A: Copy>(control: &Control<A>) -> Option<&'static str> {
    let name = |button: Button| match button {
        Button::Left | Button::Right | Button::Up | Button::Down => button.key().map(key_name),
        _ => Some(button.name()),
    };
    let axis_name = || control.axis.map(|(axis, _)| axis.name());
    control.gamepad_buttons(true).first().copied().and_then(name).or_else(axis_name)
}
