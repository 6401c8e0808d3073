//! A dialog has a heading, a message and a list of choices. Title screens, pause menus and
//! game-over menus are all dialogs.

use std::any::Any;
use std::panic::Location;
use std::rc::Rc;

use super::delay::Delay;
use super::dialog_view::draw_dialog;
use super::layout::{DialogLayout, DialogText};
use super::selection::Selection;
use super::style::DialogStyle;
use crate::audio::{Sound, Tone, Wave};
use crate::framework::{Framework, Volume};
use crate::input::{Input, Key};
use crate::raster::Canvas;

const MOVE_SOUND: Tone = Tone::new(Wave::Triangle, 660.0, 0.04);
const CHOOSE_SOUND: Tone = Tone::new(Wave::Triangle, 660.0, 0.1).slide_to(1320.0);

/// A menu that is drawn on top of the game. The player chooses with the keyboard, the mouse, a
/// gamepad or touch. If the dialog does not fit on the screen, it scrolls.
///
/// Each choice has a value of type `T`. The input that makes a choice is
/// [consumed](Framework::consume_input), so the game does not also react to it.
///
/// ```
/// use gamelib::ui::Dialog;
/// use gamelib::{Config, Event, Framework, Key};
/// let framework = Framework::create(&Config::new("pong", 640, 480))?;
/// let mut menu = Dialog::title("PONG", &[("One player", 1), ("Two players", 2)]);
/// let mut players = None;
/// let mut game = || {
///     players = menu.update();
///     menu.draw(&mut Framework::instance().video_memory().canvas());
/// };
/// framework.step(&mut game, &[Event::Down(Key::Down), Event::Down(Key::Enter)]);
/// assert_eq!(players, Some(2));
/// # Ok::<(), gamelib::Error>(())
/// ```
pub struct Dialog<T> {
    text: DialogText,
    style: DialogStyle,
    /// The effect of each row. The rows for the volumes are the last rows.
    effects: Vec<Effect<T>>,
    on_escape: Option<T>,
    /// Whether the game behind the dialog is stopped.
    is_pause: bool,
    is_question: bool,
    ignored_key: Option<Key>,
    /// The labels that need a confirmation, each with its warning text.
    warnings: Vec<(String, String)>,
    state: State,
    /// The line of the game that created the dialog. The inspector shows this line when the dialog
    /// is drawn as a scene.
    pub(crate) caller: &'static Location<'static>,
}

#[derive(Clone)]
pub(crate) enum Effect<T> {
    Value(T),
    /// A closure of a `Menu`. Only the menu knows its type.
    Closure(Rc<dyn Any>),
    Volume(&'static Volume),
}

/// Everything that the player's input changes.
#[derive(Default)]
struct State {
    selection: Selection,
    delay: Delay,
    /// If the dialog stays open after a choice, the second half of a double press is another choice.
    has_chosen: bool,
    confirmation: Option<Box<Dialog<bool>>>,
}

impl<T: Copy> Dialog<T> {
    /// Creates a dialog that darkens the screen and shows a panel in the centre. Each choice is a
    /// label and a value.
    #[track_caller]
    pub fn new(heading: &str, choices: &[(&str, T)]) -> Self {
        let labels = choices.iter().map(|&(label, _)| label.into()).collect();
        Self {
            text: DialogText { heading: heading.into(), labels, ..DialogText::default() },
            style: DialogStyle::default(),
            effects: choices.iter().map(|&(_, value)| Effect::Value(value)).collect(),
            on_escape: None,
            is_pause: false,
            is_question: false,
            ignored_key: None,
            warnings: Vec::new(),
            state: State::default(),
            caller: Location::caller(),
        }
    }

    /// Creates a title screen, which shows the name of the game in large letters above the choices.
    #[track_caller]
    pub fn title(name: &str, choices: &[(&str, T)]) -> Self {
        let mut title = Self::new(name, choices);
        title.text.is_title = true;
        title
    }

    /// Creates a pause menu. Escape and P choose the value `resume`. If the game has played music,
    /// the menu has two more rows that set the volumes.
    #[track_caller]
    pub fn pause(heading: &str, choices: &[(&str, T)], resume: T) -> Self {
        let mut pause = Self { is_pause: true, ..Self::new(heading, choices).on_escape(resume) };
        // Replays of version 1 were recorded without the volume rows.
        let framework = Framework::instance();
        for volume in framework.volumes().iter().filter(|_| framework.replay_version() >= 2) {
            pause.insert(usize::MAX, &volume.label(&framework), Effect::Volume(volume));
        }
        pause
    }

    /// Creates a question with the choices "No" and "Yes". Escape and P choose "No".
    #[track_caller]
    pub fn question(heading: &str, no: T, yes: T) -> Self {
        Self {
            is_pause: true,
            is_question: true,
            ..Self::new(heading, &[("No", no), ("Yes", yes)]).on_escape(no)
        }
    }

    /// Creates a menu for the end of a game, with the choices "Play again" and "Title". Escape
    /// chooses "Title". The menu is [`unhurried`](Self::unhurried).
    #[track_caller]
    pub fn ending(heading: &str, again: T, title: T) -> Self {
        Self::new(heading, &[("Play again", again), ("Title", title)]).on_escape(title).unhurried()
    }

    /// Ignores the player for the first 0.8 seconds. Space and Enter are ignored for longer if the
    /// player continues to press them quickly.
    ///
    /// Use this for a dialog that interrupts the game, so that the player has time to read it.
    pub fn unhurried(mut self) -> Self {
        self.state.delay = Delay::FULL;
        self
    }

    /// Makes the dialog do nothing in a frame in which `key` goes down.
    pub fn ignoring(self, key: Key) -> Self {
        Self { ignored_key: Some(key), ..self }
    }

    /// Sets the font, the colours and the panel.
    pub fn style(self, style: DialogStyle) -> Self {
        Self { style, ..self }
    }

    /// Sets a message, which appears in small text above the choices.
    pub fn message(mut self, message: impl Into<String>) -> Self {
        self.text.message = message.into();
        self
    }

    /// Sets the value that the Escape key chooses.
    pub fn on_escape(self, value: T) -> Self {
        Self { on_escape: Some(value), ..self }
    }

    /// Asks the player for a confirmation before the choices that have these labels. The question
    /// shows `warning`, which should say what the player would lose.
    pub fn asking_before(mut self, labels: &[&str], warning: &str) -> Self {
        self.warnings.extend(labels.iter().map(|&label| (label.into(), warning.into())));
        self
    }

    /// Changes the label of a choice. Use this for a choice that switches a setting.
    pub fn relabel(&mut self, index: usize, label: &str) {
        let Some(old) = self.text.labels.get_mut(index) else { return };
        self.warnings.iter_mut().filter(|it| it.0 == *old).for_each(|it| it.0 = label.into());
        *old = label.into();
    }

    /// Inserts a row at `index`, or at the end of the choices if there are fewer choices.
    pub(crate) fn insert(&mut self, index: usize, label: &str, effect: Effect<T>) {
        let index = match effect {
            Effect::Volume(_) => self.effects.len(),
            _ => {
                index.min(self.effects.iter().filter(|it| !matches!(it, Effect::Volume(_))).count())
            }
        };
        self.text.labels.insert(index, label.into());
        self.effects.insert(index, effect);
    }

    /// Takes the text and the choices of `newer`, and keeps the selected row.
    pub(crate) fn refresh(&mut self, newer: Self) {
        let has_row = self.state.selection.row < newer.effects.len();
        let older = std::mem::replace(self, newer);
        if has_row {
            self.state = older.state;
        }
    }

    /// Call this when a choice opens another screen. A double press that closes that screen must
    /// not choose anything here.
    pub(crate) fn forget_choice(&mut self) {
        self.state.has_chosen = false;
    }

    /// Handles the input of this frame. If the player has made a choice, it returns the value of
    /// that choice.
    pub fn update(&mut self) -> Option<T> {
        if let Effect::Value(value) = self.choose()? { Some(value) } else { None }
    }

    /// Like `update`, but for every kind of row.
    pub(crate) fn choose(&mut self) -> Option<Effect<T>> {
        if let Some(confirmation) = &mut self.state.confirmation {
            let is_sure = confirmation.update()?;
            (self.state.confirmation, self.state.has_chosen) = (None, false);
            return is_sure.then(|| self.effects[self.state.selection.row].clone());
        }
        let framework = Framework::instance();
        let (input, version) = (framework.input(), framework.replay_version());
        if self.ignored_key.is_some_and(|key| input.is_key_triggered(key)) {
            return None;
        }
        let old_row = self.state.selection.row;
        let (is_confirmed, is_cancelled) = self.read(&input, &framework);
        let row = self.state.selection.row;
        let effect = match is_confirmed {
            true => self.effects.get(row).cloned(),
            false => self.on_escape.filter(|_| is_cancelled).map(Effect::Value),
        };
        if let Some(Effect::Volume(volume)) = effect {
            volume.step(&framework);
        }
        for (label, effect) in self.text.labels.iter_mut().zip(&self.effects) {
            if let Effect::Volume(volume) = effect {
                *label = volume.label(&framework);
            }
        }

        if effect.is_some() || row != old_row {
            framework.play(&Sound::from(if effect.is_some() { CHOOSE_SOUND } else { MOVE_SOUND }));
        } else if self.is_pause {
            framework.idle();
        }
        // In replays of version 1, a dialog passes its press on, and asks for no confirmation.
        if effect.is_some() && version >= 2 {
            framework.change_input(match (self.is_pause, is_confirmed, row) {
                (true, false, _) if !self.is_question => Input::consume_pause_key,
                (true, false, _) | (true, true, 0) => Input::consume_presses,
                _ => Input::consume,
            });
            self.state.has_chosen = true;
            self.state.confirmation = self.confirmation_for(row).filter(|_| is_confirmed);
        }
        effect.filter(|_| self.state.confirmation.is_none())
    }

    /// Moves the selection. Returns whether the player has confirmed it, and whether the player has
    /// cancelled the dialog.
    fn read(&mut self, input: &Input, framework: &Framework) -> (bool, bool) {
        let (State { selection, delay, has_chosen, .. }, second) =
            (&mut self.state, input.double_press);
        let click = input.click().or(second.second_click.filter(|_| *has_chosen));
        let is_clicked =
            selection.update(&DialogLayout::new(&self.text, &self.style), input, click);
        let [space, enter, escape] = [Key::Space, Key::Enter, Key::Escape].map(|key| {
            input.is_key_triggered(key) || *has_chosen && second.second_key == Some(key)
        });

        // Replays of version 1 have no delay. In version 2, Enter and Escape have no delay.
        let version = framework.replay_version();
        let is_confirmed = is_clicked && (delay.is_over() || version < 2)
            || space && (delay.allows_space() || version < 2)
            || enter && (delay.allows_enter() || version < 3);
        let is_cancelled = escape && (delay.is_over() || version < 3)
            || self.is_pause && input.is_letter_triggered('p') && version >= 2;
        delay.advance(framework.dt(), space, enter);
        (is_confirmed, is_cancelled)
    }

    fn confirmation_for(&self, row: usize) -> Option<Box<Dialog<bool>>> {
        let label = self.text.labels.get(row)?;
        let (_, warning) = self.warnings.iter().find(|(warned, _)| warned == label)?;
        let question = Dialog::question(&format!("{label}?"), false, true);
        Some(Box::new(question.message(warning).style(self.style.clone())))
    }

    /// Draws the dialog. It also replaces the game's key bar with the dialog's keys, and hides the
    /// game's on-screen buttons.
    #[track_caller]
    pub fn draw(&self, canvas: &mut Canvas) {
        let State { selection, delay, confirmation, .. } = &self.state;
        match confirmation {
            Some(confirmation) => confirmation.draw(canvas),
            None => draw_dialog(canvas, &self.text, &self.style, *selection, delay.is_over()),
        }
    }
}
