//! Turns keys, clicks and touches into commands.

use gamelib::{Input, Key, Point};

use super::play::{Command, Play};
use super::rules::{Cell, Direction};

/// How long a key is down before it repeats. This must be longer than a slow tap, or the tap would
/// push a box one square too far.
const HOLD_FRAMES: u32 = 13;

pub const ON_SCREEN: [(Key, &str); 8] = [
    (Key::Left, "Left"),
    (Key::Up, "Up"),
    (Key::Down, "Down"),
    (Key::Right, "Right"),
    (Key::Backspace, "Undo"),
    (Key::Enter, "Redo"),
    (Key::Space, "Hint"),
    (Key::Escape, "Menu"),
];

/// W, A, S and D are recognised by their position, and other keys by their letter. If a layout has
/// Z in one of those four positions, the key in the usual position of Z is undo.
fn command_for(key: Key, letter: Option<char>) -> Option<Command> {
    Some(match (key, letter) {
        (Key::Left | Key::A, _) => Command::Step(Direction::Left),
        (Key::Up | Key::W, _) => Command::Step(Direction::Up),
        (Key::Right | Key::D, _) => Command::Step(Direction::Right),
        (Key::Down | Key::S, _) => Command::Step(Direction::Down),
        (Key::Enter, _) | (_, Some('y')) => Command::Redo,
        (_, Some('r')) => Command::Restart,
        (Key::Space, _) | (_, Some('h')) => Command::Hint,
        (Key::Backspace | Key::Z | Key::MouseRight, _) | (_, Some('z' | 'u')) => Command::Undo,
        _ => return None,
    })
}

#[derive(Default)]
pub struct Controls {
    /// The repeating keys that are down, newest last, each with the number of frames it has been
    /// down.
    held: Vec<(Key, Command, u32)>,
}

impl Controls {
    /// Gives `play` this frame's commands. `cell_at` finds the square under a pixel.
    pub fn update(
        &mut self,
        input: &Input,
        play: &mut Play,
        cell_at: impl Fn(Point) -> Option<Cell>,
    ) {
        for (key, letter) in input.presses() {
            let clicked = (key == Key::MouseLeft).then(|| cell_at(input.mouse().position));
            let Some(command) = clicked.flatten().map(Command::GoTo).or(command_for(key, letter))
            else {
                continue;
            };
            play.command(command);
            if matches!(command, Command::Step(_) | Command::Undo | Command::Redo) {
                self.held.retain(|&(other, ..)| other != key);
                self.held.push((key, command, 0));
            }
        }
        let swiped = input.swipe().and_then(|arrow| command_for(arrow, None));
        let tapped = input.tap().and_then(cell_at).map(Command::GoTo);
        if let Some(command) = swiped.or(tapped) {
            play.command(command);
        }
        self.held.retain(|&(key, ..)| input.is_key_on(key));
        self.held.iter_mut().for_each(|(.., frames)| *frames = frames.saturating_add(1));
        if let Some(&(_, command, HOLD_FRAMES..)) = self.held.last()
            && play.is_ready()
        {
            play.command(command);
        }
    }
}
