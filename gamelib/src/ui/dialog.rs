//! A heading, a message and a menu: every title, pause and ending is one of these.

use std::panic::Location;

use super::keys::{KEY_BAR_HEIGHT, draw_keys};
use super::layout::{Layout, Words};
use super::palette::{GOLD, INK, PAPER};
use super::panel::{draw_heading, draw_panel};
use crate::audio::{Sound, Tone, Wave};
use crate::framework::{Framework, Volume};
use crate::input::{Device, Input, Key};
use crate::math::Rect;
use crate::raster::Canvas;

const MOVE_SOUND: Tone = Tone::new(Wave::Triangle, 660.0, 0.04);
const CHOOSE_SOUND: Tone = Tone::new(Wave::Triangle, 660.0, 0.1).slide_to(1320.0);
/// An ending takes Space or a click only once the player has left both alone for this long.
const CALM_SECONDS: f32 = 0.8;
const KEYS: [(&str, &str); 5] =
    [("↑↓", "select"), ("Enter", "choose"), ("F4", "mute"), ("F12", "inspect"), ("Tap", "choose")];

/// A menu over the game, worked by keys, mouse, gamepad or touch. Each choice carries a value of
/// type `T`. The input that makes a choice is [consumed](Framework::consume_input).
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
    words: Words,
    values: Vec<T>,
    /// The rows below those that have a value.
    volumes: &'static [Volume],
    selected: usize,
    on_escape: Option<T>,
    /// Whether nothing moves behind it.
    is_pause: bool,
    seconds_until_calm: f32,
    /// If it is still open after a choice, a quick second click is another choice.
    has_chosen: bool,
    /// The rows that ask first, each with what it would lose.
    warnings: Vec<(usize, String)>,
    question: Option<Box<Dialog<bool>>>,
    /// The line of the game that made it, for the inspector to show when it is drawn as a scene.
    pub(crate) author: &'static Location<'static>,
}

impl<T: Copy> Dialog<T> {
    /// A panel in the middle of the dimmed screen.
    #[track_caller]
    pub fn new(heading: &str, choices: &[(&str, T)]) -> Self {
        let labels = choices.iter().map(|&(label, _)| label.into()).collect();
        Self {
            words: Words {
                heading: heading.into(),
                message: String::new(),
                labels,
                is_title: false,
            },
            values: choices.iter().map(|&(_, value)| value).collect(),
            volumes: &[],
            selected: 0,
            on_escape: None,
            is_pause: false,
            seconds_until_calm: 0.0,
            has_chosen: false,
            warnings: Vec::new(),
            question: None,
            author: Location::caller(),
        }
    }

    /// A title screen: the game's name in large letters, over whatever the game has drawn.
    #[track_caller]
    pub fn title(name: &str, choices: &[(&str, T)]) -> Self {
        let mut title = Self::new(name, choices);
        title.words.is_title = true;
        title
    }

    /// A menu over a game that stands still, which Escape and P let `resume`. If the game has
    /// played music, two more rows set the volumes.
    #[track_caller]
    pub fn pause(heading: &str, choices: &[(&str, T)], resume: T) -> Self {
        let (framework, mut pause) = (Framework::instance(), Self::still(heading, choices, resume));
        // A replay of version 1 was recorded without them.
        if framework.replay_version() >= 2 {
            pause.volumes = framework.volumes();
        }
        pause.label_volumes();
        pause
    }

    #[track_caller]
    fn still(heading: &str, choices: &[(&str, T)], resume: T) -> Self {
        Self { is_pause: true, ..Self::new(heading, choices).on_escape(resume) }
    }

    /// The end of a game: play again, or go back to the title, as Escape does.
    #[track_caller]
    pub fn ending(heading: &str, again: T, title: T) -> Self {
        Self::new(heading, &[("Play again", again), ("Title", title)]).on_escape(title).unhurried()
    }

    /// For a dialog that interrupts play: a player who is still hammering Space or the screen gets
    /// to read it first.
    pub fn unhurried(self) -> Self {
        Self { seconds_until_calm: CALM_SECONDS, ..self }
    }

    /// Small text above the choices.
    pub fn message(mut self, message: impl Into<String>) -> Self {
        self.words.message = message.into();
        self
    }

    /// What Escape chooses.
    pub fn on_escape(self, value: T) -> Self {
        Self { on_escape: Some(value), ..self }
    }

    /// Makes the choices with these labels ask first, with a `warning` of what would be lost.
    pub fn asking_before(mut self, labels: &[&str], warning: &str) -> Self {
        let rows = (0..self.values.len())
            .zip(&self.words.labels)
            .filter(|(_, it)| labels.contains(&it.as_str()));
        self.warnings.extend(rows.map(|(row, _)| (row, warning.into())));
        self
    }

    /// Changes the label of a choice, for one that switches a setting.
    pub fn relabel(&mut self, index: usize, label: &str) {
        if let Some(old) = self.words.labels.get_mut(index) {
            *old = label.into();
        }
    }

    /// Follows this frame's input, and gives the choice if one was made.
    pub fn update(&mut self) -> Option<T> {
        if let Some(question) = &mut self.question {
            let is_sure = question.update()?;
            (self.question, self.has_chosen) = (None, false);
            return is_sure.then(|| self.values[self.selected]);
        }
        let framework = Framework::instance();
        let (input, was) = (framework.input(), self.selected);
        // Version 1 was recorded with dialogs that took every press at once, and asked nothing.
        let is_careful = framework.replay_version() >= 2;
        let is_pressed = self.follow_selection(&input) || input.is_key_triggered(Key::Space);
        let is_hasty = is_careful && self.seconds_until_calm > 0.0;
        self.seconds_until_calm = if is_hasty && is_pressed {
            CALM_SECONDS
        } else {
            self.seconds_until_calm - framework.dt()
        };
        let is_confirmed = is_pressed && !is_hasty || input.is_key_triggered(Key::Enter);
        let is_left = input.is_key_triggered(Key::Escape)
            || is_careful && self.is_pause && input.is_letter_triggered('p');
        let choice = match is_confirmed {
            true => self.values.get(self.selected).copied(),
            false => self.on_escape.filter(|_| is_left),
        };

        let volume_row = self.selected.checked_sub(self.values.len()).filter(|_| is_confirmed);
        let volume = volume_row.and_then(|row| self.volumes.get(row));
        volume.inspect(|volume| volume.step(&framework));
        self.label_volumes();

        let is_chosen = choice.is_some() || volume.is_some();
        if is_chosen || self.selected != was {
            framework.play(&Sound::from(if is_chosen { CHOOSE_SOUND } else { MOVE_SOUND }));
        } else if self.is_pause {
            framework.idle();
        }
        if is_chosen && is_careful {
            framework.consume_input();
            self.has_chosen = true;
            self.question = self.question_before(self.selected).filter(|_| is_confirmed);
        }
        choice.filter(|_| self.question.is_none())
    }

    fn label_volumes(&mut self) {
        self.words.labels.truncate(self.values.len());
        self.words.labels.extend(self.volumes.iter().map(|it| it.label(&Framework::instance())));
    }

    /// Tells whether the selected row was clicked.
    fn follow_selection(&mut self, input: &Input) -> bool {
        let (layout, count) = (Layout::new(&self.words), self.words.labels.len().max(1));
        let click = input.click().or(input.second_click.filter(|_| self.has_chosen));
        let finger = input.touch().map(|touch| touch.start);
        let pointer = click.or(finger).or(input.mouse().moved.then_some(input.mouse().position));
        let pointed = pointer.and_then(|at| (0..count).find(|&row| layout.row(row).contains(at)));
        let [down, up] = [Key::Down, Key::Up].map(|key| usize::from(input.is_key_repeated(key)));
        self.selected = pointed.unwrap_or((self.selected + count + down - up) % count);
        pointed.is_some() && click.is_some()
    }

    fn question_before(&self, row: usize) -> Option<Box<Dialog<bool>>> {
        let (_, warning) = self.warnings.iter().find(|(warned, _)| *warned == row)?;
        let heading = format!("{}?", self.words.labels[row]);
        Some(Box::new(
            Dialog::still(&heading, &[("No", false), ("Yes", true)], false).message(warning),
        ))
    }

    /// Draws the dialog, and its keys in place of the game's keys and on-screen controls.
    #[track_caller]
    pub fn draw(&self, canvas: &mut Canvas) {
        match &self.question {
            Some(question) => draw(canvas, &question.words, question.selected),
            None => draw(canvas, &self.words, self.selected),
        }
    }
}

#[track_caller]
fn draw(canvas: &mut Canvas, words: &Words, selected: usize) {
    let (framework, screen, layout) = (Framework::instance(), canvas.bounds(), Layout::new(words));
    canvas.fill_rect(screen, INK.with_alpha(if words.is_title { 50 } else { 140 }));
    draw_panel(canvas, layout.panel);
    draw_heading(canvas, layout.heading.0, &words.heading, layout.heading.1, GOLD);
    canvas.draw_text(layout.message.0, &words.message, layout.message.1);
    for (index, label) in words.labels.iter().enumerate() {
        let (row, style) = (layout.row(index), layout.label_style);
        if index == selected {
            canvas.fill_rounded_rect(row.inset(1), 8.0, GOLD);
        } else if framework.input().device() == Device::Touch {
            // Nothing lights up under a finger beforehand, so each row must look like a button.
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
