//! From keys and clicks to commands.

use gamelib::{Event, Input, Key, Point};

use super::play::{Command, Play};
use super::rules::{Cell, Direction};

/// How long a key is down before it repeats. It must outlast an unhurried tap, or that would push
/// a box one square too far.
const HOLD_FRAMES: u32 = 13;

fn command_for(key: Key) -> Option<Command> {
    Some(match key {
        Key::Left | Key::A => Command::Step(Direction::Left),
        Key::Up | Key::W => Command::Step(Direction::Up),
        Key::Right | Key::D => Command::Step(Direction::Right),
        Key::Down | Key::S => Command::Step(Direction::Down),
        Key::Backspace | Key::Z | Key::U | Key::MouseRight => Command::Undo,
        Key::Enter | Key::Y => Command::Redo,
        Key::R => Command::Restart,
        Key::Space | Key::H => Command::Hint,
        _ => return None,
    })
}

#[derive(Default)]
pub struct Controls {
    /// The keys that repeat and are down, the latest last, each with its frames so far.
    held: Vec<(Key, u32)>,
}

impl Controls {
    /// Gives `play` this frame's commands. `cell_at` finds the square under a pixel.
    pub fn update(
        &mut self,
        input: &Input,
        play: &mut Play,
        cell_at: impl Fn(Point) -> Option<Cell>,
    ) {
        for &event in input.events() {
            let Event::Down(key) = event else { continue };
            let clicked = (key == Key::MouseLeft).then(|| cell_at(input.mouse().position));
            let Some(command) = clicked.flatten().map(Command::GoTo).or(command_for(key)) else {
                continue;
            };
            play.command(command);
            if matches!(command, Command::Step(_) | Command::Undo | Command::Redo) {
                self.held.retain(|&(other, _)| other != key);
                self.held.push((key, 0));
            }
        }
        self.held.retain(|&(key, _)| input.is_key_on(key));
        self.held.iter_mut().for_each(|(_, frames)| *frames = frames.saturating_add(1));
        if let Some(&(key, HOLD_FRAMES..)) = self.held.last()
            && let Some(command) = command_for(key)
            && play.is_ready()
        {
            play.command(command);
        }
    }
}
