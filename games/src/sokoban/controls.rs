//! Turns keys, clicks and touches into commands.

use gamelib::kit::{Control, Controls};
use gamelib::{Input, Key, Point};

use super::play::{Command, Play};
use super::rules::{Cell, Direction};
use crate::ui::way_of;

/// How long a key is down before it repeats. This must be longer than a slow tap, or the tap would
/// push a box one square too far.
const HOLD_FRAMES: u32 = 13;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Do(Command),
    SwitchStyle,
}

const fn walk(direction: Direction, name: &'static str, keys: &'static [Key]) -> Control<Action> {
    Control::new(Action::Do(Command::Step(direction)), name, keys).arrow(keys[0])
}

/// If a layout has the letter Z among W, A, S and D, the key in the usual position of Z is undo.
pub const CONTROLS: Controls<Action> = Controls::new(&[
    walk(Direction::Left, "Walk left", &[Key::Left, Key::A]),
    walk(Direction::Up, "Walk up", &[Key::Up, Key::W]),
    walk(Direction::Down, "Walk down", &[Key::Down, Key::S]),
    walk(Direction::Right, "Walk right", &[Key::Right, Key::D]),
    Control::new(Action::Do(Command::Undo), "Undo", &[Key::Backspace, Key::Z, Key::MouseRight])
        .letters("zu")
        .touch_hold(),
    Control::new(Action::Do(Command::Redo), "Redo", &[Key::Enter]).letters("y").touch_hold(),
    Control::new(Action::Do(Command::Restart), "Restart", &[]).letters("r"),
    Control::new(Action::Do(Command::Hint), "Hint", &[Key::Space]).letters("h").touch_hold(),
    Control::new(Action::SwitchStyle, "Flat", &[]).letters("f"),
])
.hints(&[("Click", "go"), ("Swipe", "walk"), ("Tap", "go there")]);

/// The repeating commands that the player holds, newest last. Each has its key, if that is
/// known, and the number of frames for which it has been held.
#[derive(Default)]
pub struct Held {
    commands: Vec<(Command, Option<Key>, u32)>,
    /// After a pause, a direction that is already down counts as held.
    pub was_paused: bool,
}

impl Held {
    /// Gives `play` this frame's commands. `cell_at` finds the square under a pixel.
    pub fn update(
        &mut self,
        input: &Input,
        play: &mut Play,
        cell_at: impl Fn(Point) -> Option<Cell>,
    ) {
        let player = CONTROLS.read(input);
        if std::mem::take(&mut self.was_paused) {
            self.commands.splice(..0, Direction::ALL.map(|it| (Command::Step(it), None, 0)));
        }
        for (action, key) in player.presses_with_keys() {
            let Action::Do(command) = action else { continue };
            play.command(command);
            if matches!(command, Command::Step(_) | Command::Undo | Command::Redo) {
                self.commands.retain(|&(_, other, _)| other != key);
                self.commands.push((command, key, 0));
            }
        }
        let swiped = Direction::ALL
            .into_iter()
            .find(|it| input.swipe().and_then(way_of) == Some(it.offset()));
        if let Some(command) =
            swiped.map(Command::Step).or(input.click().and_then(cell_at).map(Command::GoTo))
        {
            play.command(command);
        }
        self.commands.retain(|&(command, key, _)| {
            key.map_or(player.is_on(Action::Do(command)), |key| input.is_key_on(key))
        });
        self.commands.iter_mut().for_each(|(.., frames)| *frames = frames.saturating_add(1));
        if let Some(&(command, _, HOLD_FRAMES..)) = self.commands.last()
            && play.is_ready()
        {
            play.command(command);
        }
    }
}
