//! Teaches the controls during the first minute. Each step waits until the player has tried it.

use gamelib::{Device, Framework};

use super::controls::{Action, Action::*, CONTROLS};
use super::rules::{Command, Robot};

const STEPS: [(Action, &str); 7] = [
    (Walk(0, -1), "This is a practice. Nobody gets hurt yet."),
    (Look(1, 0), "The radar shows where your rival is."),
    (Lock, "While you are locked on, you always face your rival."),
    (Gun, "The gun reloads by itself."),
    (Jump, "Hovering uses energy, which returns on the ground."),
    (Missiles, "Missiles follow your rival while you are locked on."),
    (Dash, "A dash shakes off missiles. The real fight is next!"),
];
/// A step ends after this long, even if the player has not tried it.
const STEP_TICKS: i32 = 510;
/// A step that the player has tried stays this long, so that they can finish reading it.
const PRAISE_TICKS: i32 = 90;

#[derive(Default)]
pub struct Lesson {
    step: usize,
    ticks: i32,
    pub is_tried: bool,
}

impl Lesson {
    /// Returns whether the lesson has ended.
    pub fn tick(&mut self, command: Command, robot: &Robot) -> bool {
        self.is_tried |= match STEPS[self.step].0 {
            Walk(..) => command.walk.length() > 0.5,
            Look(..) => command.look.length() > 0.01 || robot.is_locked,
            Lock => robot.is_locked,
            Gun => command.fires,
            Jump => robot.is_hovering,
            Missiles => command.launches,
            Dash => command.dashes,
        };
        self.ticks = 1 + self.ticks.max(if self.is_tried { STEP_TICKS - PRAISE_TICKS } else { 0 });
        if self.ticks > STEP_TICKS {
            *self = Self { step: self.step + 1, ..Self::default() };
        }
        self.step == STEPS.len()
    }

    /// Returns a heading and an explanation, for the device that the player uses.
    pub fn text(&self) -> [String; 2] {
        let (action, explanation) = STEPS[self.step];
        let name = |action| CONTROLS.name_of(action, 0).unwrap_or("?");
        let (key, left) = (name(action), name(Look(-1, 0)));
        let walk_keys = [Walk(0, -1), Walk(-1, 0), Walk(0, 1), Walk(1, 0)].map(name).join(" ");
        let heading = match (action, Framework::instance().input().device()) {
            (Walk(..), Device::Keyboard) => format!("Walk with {walk_keys}"),
            (Walk(..), _) => "Walk with the left stick".into(),
            (Look(..), Device::Keyboard) => format!("Turn with the mouse, or {left} and {key}"),
            (Look(..), Device::Touch) => "Drag on the picture to turn".into(),
            (Look(..), _) => "Turn with the right stick".into(),
            (Lock, _) => format!("Press {key} to lock on"),
            (Gun, Device::Keyboard) => format!("Hold {key} or the left mouse button to fire"),
            (Gun, _) => format!("Hold {key} to fire"),
            (Jump, _) => format!("Hold {key} to jump and hover"),
            (Missiles, Device::Keyboard) => format!("Press {key} or right-click for missiles"),
            (Missiles, _) => format!("Press {key} to launch missiles"),
            (Dash, _) => format!("Press {key} to dash"),
        };
        [format!("{}/{}  {heading}", self.step + 1, STEPS.len()), explanation.into()]
    }
}
