//! A dialog has a heading, a message and a list of choices. Title screens, pause menus and
//! game-over menus are all dialogs.

use std::panic::Location;

use super::keys::{KEY_BAR_HEIGHT, draw_keys};
use super::layout::{DialogLayout, DialogText};
use super::palette::{GOLD, INK, PAPER};
use super::panel::{draw_heading, draw_panel};
use crate::audio::{Sound, Tone, Wave};
use crate::framework::{Framework, Volume};
use crate::input::{Device, Input, Key};
use crate::math::Rect;
use crate::raster::Canvas;

const MOVE_SOUND: Tone = Tone::new(Wave::Triangle, 660.0, 0.04);
const CHOOSE_SOUND: Tone = Tone::new(Wave::Triangle, 660.0, 0.1).slide_to(1320.0);
/// After `unhurried`, Space and clicks work only when the player has not used them for this long.
const INPUT_DELAY_SECONDS: f32 = 0.8;
const KEYS: [(&str, &str); 5] =
    [("↑↓", "select"), ("Enter", "choose"), ("F4", "mute"), ("F12", "inspect"), ("Tap", "choose")];

/// A menu that is drawn on top of the game. The player chooses with the keyboard, the mouse, a
/// gamepad or touch.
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
    values: Vec<T>,
    /// The volume settings. Their rows come after the rows of the choices.
    volumes: &'static [Volume],
    selected: usize,
    on_escape: Option<T>,
    /// Whether the game behind the dialog is stopped.
    is_pause: bool,
    input_delay_left: f32,
    /// If the dialog stays open after a choice, the second click of a double click is another
    /// choice.
    has_chosen: bool,
    /// The rows that need a confirmation, each with its warning text.
    warnings: Vec<(usize, String)>,
    confirmation: Option<Box<Dialog<bool>>>,
    /// The line of the game that created the dialog. The inspector shows this line when the dialog
    /// is drawn as a scene.
    pub(crate) caller: &'static Location<'static>,
}

impl<T: Copy> Dialog<T> {
    /// Creates a dialog that darkens the screen and shows a panel in the centre. Each choice is a
    /// label and a value.
    #[track_caller]
    pub fn new(heading: &str, choices: &[(&str, T)]) -> Self {
        let labels = choices.iter().map(|&(label, _)| label.into()).collect();
        Self {
            text: DialogText { heading: heading.into(), labels, ..DialogText::default() },
            values: choices.iter().map(|&(_, value)| value).collect(),
            volumes: &[],
            selected: 0,
            on_escape: None,
            is_pause: false,
            input_delay_left: 0.0,
            has_chosen: false,
            warnings: Vec::new(),
            confirmation: None,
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
        let (framework, mut pause) =
            (Framework::instance(), Self::over_stopped_game(heading, choices, resume));
        // Replays of version 1 were recorded without the volume rows.
        if framework.replay_version() >= 2 {
            pause.volumes = framework.volumes();
        }
        pause.update_volume_labels();
        pause
    }

    #[track_caller]
    fn over_stopped_game(heading: &str, choices: &[(&str, T)], resume: T) -> Self {
        Self { is_pause: true, ..Self::new(heading, choices).on_escape(resume) }
    }

    /// Creates a menu for the end of a game, with the choices "Play again" and "Title". Escape
    /// chooses "Title". The menu is [`unhurried`](Self::unhurried).
    #[track_caller]
    pub fn ending(heading: &str, again: T, title: T) -> Self {
        Self::new(heading, &[("Play again", again), ("Title", title)]).on_escape(title).unhurried()
    }

    /// Ignores Space and clicks until the player has not used them for 0.8 seconds. Enter always
    /// works.
    ///
    /// Use this for a dialog that interrupts the game. A player who is still pressing Space quickly
    /// then has time to read the dialog.
    pub fn unhurried(self) -> Self {
        Self { input_delay_left: INPUT_DELAY_SECONDS, ..self }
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
        let rows = (0..self.values.len())
            .zip(&self.text.labels)
            .filter(|(_, it)| labels.contains(&it.as_str()));
        self.warnings.extend(rows.map(|(row, _)| (row, warning.into())));
        self
    }

    /// Changes the label of a choice. Use this for a choice that switches a setting.
    pub fn relabel(&mut self, index: usize, label: &str) {
        if let Some(old) = self.text.labels.get_mut(index) {
            *old = label.into();
        }
    }

    /// Handles the input of this frame. If the player has made a choice, it returns the value of
    /// that choice.
    pub fn update(&mut self) -> Option<T> {
        if let Some(confirmation) = &mut self.confirmation {
            let is_sure = confirmation.update()?;
            (self.confirmation, self.has_chosen) = (None, false);
            return is_sure.then(|| self.values[self.selected]);
        }
        let framework = Framework::instance();
        let (input, old_selection) = (framework.input(), self.selected);
        // In replays of version 1, a dialog accepted every key press immediately, and never asked
        // for a confirmation.
        let is_version_2_or_later = framework.replay_version() >= 2;
        let is_pressed = self.update_selection(&input) || input.is_key_triggered(Key::Space);
        let is_delayed = is_version_2_or_later && self.input_delay_left > 0.0;
        self.input_delay_left = if is_delayed && is_pressed {
            INPUT_DELAY_SECONDS
        } else {
            self.input_delay_left - framework.dt()
        };
        let is_confirmed = is_pressed && !is_delayed || input.is_key_triggered(Key::Enter);
        let is_cancelled = input.is_key_triggered(Key::Escape)
            || is_version_2_or_later && self.is_pause && input.is_letter_triggered('p');
        let choice = match is_confirmed {
            true => self.values.get(self.selected).copied(),
            false => self.on_escape.filter(|_| is_cancelled),
        };

        let volume_row = self.selected.checked_sub(self.values.len()).filter(|_| is_confirmed);
        let volume = volume_row.and_then(|row| self.volumes.get(row));
        volume.inspect(|volume| volume.step(&framework));
        self.update_volume_labels();

        let is_chosen = choice.is_some() || volume.is_some();
        if is_chosen || self.selected != old_selection {
            framework.play(&Sound::from(if is_chosen { CHOOSE_SOUND } else { MOVE_SOUND }));
        } else if self.is_pause {
            framework.idle();
        }
        if is_chosen && is_version_2_or_later {
            framework.consume_input();
            self.has_chosen = true;
            self.confirmation = self.confirmation_for(self.selected).filter(|_| is_confirmed);
        }
        choice.filter(|_| self.confirmation.is_none())
    }

    fn update_volume_labels(&mut self) {
        self.text.labels.truncate(self.values.len());
        self.text.labels.extend(self.volumes.iter().map(|it| it.label(&Framework::instance())));
    }

    /// Moves the selection, and returns whether the selected row was clicked.
    fn update_selection(&mut self, input: &Input) -> bool {
        let (layout, count) = (DialogLayout::new(&self.text), self.text.labels.len().max(1));
        let click = input.click().or(input.second_click.filter(|_| self.has_chosen));
        let finger = input.touch().map(|touch| touch.start);
        let pointer = click.or(finger).or(input.mouse().moved.then_some(input.mouse().position));
        let pointed = pointer.and_then(|at| (0..count).find(|&row| layout.row(row).contains(at)));
        let [down, up] = [Key::Down, Key::Up].map(|key| usize::from(input.is_key_repeated(key)));
        self.selected = pointed.unwrap_or((self.selected + count + down - up) % count);
        pointed.is_some() && click.is_some()
    }

    fn confirmation_for(&self, row: usize) -> Option<Box<Dialog<bool>>> {
        let (_, warning) = self.warnings.iter().find(|(warned, _)| *warned == row)?;
        let heading = format!("{}?", self.text.labels[row]);
        Some(Box::new(
            Dialog::over_stopped_game(&heading, &[("No", false), ("Yes", true)], false)
                .message(warning),
        ))
    }

    /// Draws the dialog. It also replaces the game's key bar with the dialog's keys, and hides the
    /// game's on-screen buttons.
    #[track_caller]
    pub fn draw(&self, canvas: &mut Canvas) {
        match &self.confirmation {
            Some(confirmation) => draw(canvas, &confirmation.text, confirmation.selected),
            None => draw(canvas, &self.text, self.selected),
        }
    }
}

#[track_caller]
fn draw(canvas: &mut Canvas, text: &DialogText, selected: usize) {
    let (framework, screen, layout) =
        (Framework::instance(), canvas.bounds(), DialogLayout::new(text));
    canvas.fill_rect(screen, INK.with_alpha(if text.is_title { 50 } else { 140 }));
    draw_panel(canvas, layout.panel);
    draw_heading(canvas, layout.heading.0, &text.heading, layout.heading.1, GOLD);
    canvas.draw_text(layout.message.0, &text.message, layout.message.1);
    for (index, label) in text.labels.iter().enumerate() {
        let (row, style) = (layout.row(index), layout.label_style);
        if index == selected {
            canvas.fill_rounded_rect(row.inset(1), 8.0, GOLD);
        } else if framework.input().device() == Device::Touch {
            // A touch screen has no pointer that highlights a row, so every row must look like a
            // button.
            canvas.fill_rounded_rect(row.inset(2), 8.0, PAPER.with_alpha(18));
        }
        let top = row.center().y - style.measure(label).height / 2 - 2;
        let color = if index == selected { INK } else { PAPER };
        canvas.draw_text((row.center().x, top), label, style.color(color));
    }
    canvas.fill_rect(Rect { y: screen.height - KEY_BAR_HEIGHT, ..screen }, INK);
    draw_keys(canvas, &KEYS);
    framework.show_controls(&[]);
}
