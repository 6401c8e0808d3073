//! Maps keys to actions.

use std::time::Duration;

use gamelib::{Event, Input, Key};

use super::rules::{Action, AutoRepeat, Mode, Side, Turn};

const SIDES: [(Key, Side); 2] = [(Key::Left, Side::Left), (Key::Right, Side::Right)];

#[derive(Default)]
pub struct Controls {
    repeat: AutoRepeat,
}

impl Controls {
    /// One frame's actions. Those of held keys come first, and then the new presses in order.
    pub fn actions(&mut self, mode: Mode, input: &Input, elapsed: Duration) -> Vec<Action> {
        let presses = input.events().iter().filter_map(|event| match event {
            Event::Down(key) => action_of(mode, *key),
            _ => None,
        });
        let mut actions = Vec::new();
        if mode == Mode::Modern {
            let pressed = SIDES.iter().find(|(key, _)| input.is_key_triggered(*key));
            let held = SIDES.iter().filter(|(key, _)| input.is_key_on(*key));
            let held: Vec<Side> = held.map(|&(_, side)| side).collect();
            let repeats = self.repeat.repeats(pressed.map(|&(_, side)| side), &held, elapsed);
            actions.extend(repeats.into_iter().map(Action::Shift));
            actions.extend(input.is_key_on(Key::Down).then_some(Action::SoftDrop));
        }
        actions.extend(presses);
        actions
    }
}

fn action_of(mode: Mode, key: Key) -> Option<Action> {
    Some(match (mode, key) {
        (_, Key::Left) => Action::Shift(Side::Left),
        (_, Key::Right) => Action::Shift(Side::Right),
        (_, Key::Space) | (Mode::Classic, Key::Down) => Action::HardDrop,
        (Mode::Classic, Key::Up) => Action::Turn(Turn::CounterClockwise),
        (Mode::Classic, _) => return None,
        (_, Key::Up | Key::X) => Action::Turn(Turn::Clockwise),
        (_, Key::Z | Key::Control | Key::Backspace) => Action::Turn(Turn::CounterClockwise),
        (_, Key::C | Key::Shift | Key::Enter) => Action::Hold,
        _ => return None,
    })
}

/// The keys and their meanings, for the bar at the bottom of the screen.
pub fn help(mode: Mode) -> &'static [(&'static str, &'static str)] {
    match mode {
        Mode::Modern => &[
            ("←→", "move"),
            ("↑", "turn"),
            ("Z", "turn back"),
            ("Pad B", "turn back"),
            ("↓", "soft drop"),
            ("Space", "drop"),
            ("C", "hold"),
            ("Pad X", "hold"),
            ("Esc", "pause"),
        ],
        Mode::Classic => {
            &[("←→", "move"), ("↑", "turn"), ("↓", "drop"), ("Space", "drop"), ("Esc", "pause")]
        }
    }
}

pub fn on_screen(mode: Mode) -> &'static [(Key, &'static str)] {
    use Key::{C, Down, Escape, Left, Right, Space, Up, X};
    match mode {
        Mode::Modern => &[
            (Left, "Left"),
            (Right, "Right"),
            (Down, "Lower"),
            (Space, "Drop"),
            (X, "Turn"),
            (C, "Hold"),
            (Escape, "Pause"),
        ],
        Mode::Classic => {
            &[(Left, "Left"), (Right, "Right"), (Up, "Turn"), (Space, "Drop"), (Escape, "Pause")]
        }
    }
}
