//! The screen on which the player changes the keys.

use std::panic::Location;

use super::bindings::{Bindings, ChosenKey, key_of_letter};
use super::table::Controls;
use crate::framework::Framework;
use crate::input::{Device, Key};
use crate::kit::scenes::{Change, Scene};
use crate::raster::Canvas;
use crate::ui::{Dialog, DialogStyle};

#[derive(Clone, Copy)]
enum Choice {
    Row(usize),
    NextPlayer,
    Reset,
    Back,
}

struct Rebinding<A: 'static> {
    controls: Controls<A>,
    style: DialogStyle,
    player: usize,
    list: Dialog<Choice>,
    /// The row that waits for its new key, and the dialog that asks for the key.
    waiting: Option<(usize, Dialog<()>)>,
    caller: &'static Location<'static>,
}

impl<A: Copy + PartialEq> Controls<A> {
    /// Returns an overlay on which the player can change the keys. The new keys are saved.
    #[track_caller]
    pub fn rebinding_scene<S>(self, style: DialogStyle) -> impl Scene<S> + 'static {
        let list = list(&self, 0).style(style.clone());
        Rebinding {
            controls: self,
            style,
            player: 0,
            list,
            waiting: None,
            caller: Location::caller(),
        }
    }
}

fn player_count<A>(controls: &Controls<A>) -> usize {
    1 + controls.table.iter().map(|control| control.other_players.len().min(3)).fold(0, usize::max)
}

fn list<A>(controls: &Controls<A>, player: usize) -> Dialog<Choice> {
    let bindings = Bindings::load(controls);
    let mut choices = Vec::new();
    if player_count(controls) > 1 {
        choices.push((format!("Player: {}", player + 1), Choice::NextPlayer));
    }
    for (row, control) in controls.table.iter().enumerate() {
        let key = bindings.of(control, player).main_key().map_or("none", |key| key.label.name());
        choices.push((format!("{}: {key}", control.name), Choice::Row(row)));
    }
    choices.extend([("Reset all keys".into(), Choice::Reset), ("Back".into(), Choice::Back)]);
    let choices = Vec::from_iter(choices.iter().map(|(label, choice)| (label.as_str(), *choice)));
    let dialog = Dialog::new("Controls", &choices).on_escape(Choice::Back);
    dialog.asking_before(&["Reset all keys"], "Every action gets its usual keys again.")
}

impl<A> Rebinding<A> {
    fn ask(&mut self, row: usize, message: &str) {
        let dialog = Dialog::new(self.controls.table[row].name, &[]).message(message);
        self.list.forget_choice();
        self.waiting = Some((row, dialog.style(self.style.clone())));
    }

    fn wait_for_key(&mut self, row: usize) {
        let framework = Framework::instance();
        let input = framework.input();
        let press = input.presses().next().filter(|_| input.device() != Device::Gamepad);
        let cancels = input.click().is_some() || input.presses().next().is_some();
        match press {
            Some((key, letter)) if letter == Some('p') || (Key::F1..=Key::F12).contains(&key) => {
                return self.ask(row, "That key has another use. Press a different key.");
            }
            Some((key, letter)) if ![Key::Escape, Key::MouseLeft].contains(&key) => {
                let key = ChosenKey {
                    position: key,
                    label: letter.and_then(key_of_letter).unwrap_or(key),
                };
                Bindings::load(&self.controls).choose(self.controls.table, row, self.player, key);
            }
            _ if cancels => {}
            _ => return,
        }
        self.waiting = None;
        framework.consume_input();
    }
}

impl<A, S> Scene<S> for Rebinding<A> {
    fn update(&mut self, _: &mut S) -> Change<S> {
        match self.waiting {
            Some((row, _)) => self.wait_for_key(row),
            None => match self.list.update() {
                Some(Choice::Row(row)) => self.ask(row, "Press the new key."),
                Some(Choice::NextPlayer) => {
                    self.player = (self.player + 1) % player_count(&self.controls)
                }
                Some(Choice::Reset) => Bindings::load(&self.controls).reset(),
                Some(Choice::Back) => return Change::pop(),
                None => return Change::stay(),
            },
        }
        self.list.refresh(list(&self.controls, self.player).style(self.style.clone()));
        Change::stay()
    }

    fn draw(&mut self, _: &mut S, canvas: &mut Canvas) {
        let canvas = &mut canvas.on_behalf_of(self.caller);
        match &self.waiting {
            Some((_, question)) => question.draw(canvas),
            None => self.list.draw(canvas),
        }
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
