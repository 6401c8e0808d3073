//! The title, pause and game-over menus of a game with two [`Mode`]s.

use gamelib::ui::Dialog;
use gamelib::{Canvas, Framework, Input, Key, Music};

use super::{Mode, play_tune};

/// The row of the title's menu that switches the mode.
const MODE_ROW: usize = 1;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Screen {
    Title,
    Playing,
    Paused,
    Over,
}

/// What a choice in a menu asks of the game.
#[derive(Clone, Copy)]
pub enum Request {
    /// Keep the current game.
    Keep,
    /// Discard the current game, and set up a new game in this mode.
    NewGame(Mode),
}

#[derive(Clone, Copy)]
enum Choice {
    Play,
    Restart,
    SwitchMode,
    Title,
    Quit,
}

pub struct Menus {
    name: &'static str,
    /// Returns the text about the records for the title.
    records: fn() -> String,
    mode: Mode,
    /// `None` during play.
    open: Option<(Screen, Dialog<Choice>)>,
}

impl Menus {
    pub fn new(name: &'static str, records: fn() -> String, mode: Mode, skips_title: bool) -> Self {
        let mut menus = Self { name, records, mode, open: None };
        if !skips_title {
            menus.show_title();
        }
        menus
    }

    pub fn screen(&self) -> Screen {
        self.open.as_ref().map_or(Screen::Playing, |&(screen, _)| screen)
    }

    /// Opens the pause menu on a key or when the window loses the focus. Returns whether it did.
    pub fn pause_if_asked(&mut self, input: &Input) -> bool {
        let is_asked = input.wants_pause();
        if is_asked {
            let choices =
                [("Resume", Choice::Play), ("Restart", Choice::Restart), ("Title", Choice::Title)];
            let dialog = Dialog::pause("Paused", &choices, Choice::Play)
                .asking_before(&["Restart", "Title"], "This game will be lost.");
            self.open = Some((Screen::Paused, dialog));
        }
        is_asked
    }

    pub fn show_ending(&mut self, heading: &str, summary: &str, is_best: bool) {
        let record_line = if is_best { "\nA new best!" } else { "" };
        let dialog = Dialog::ending(heading, Choice::Restart, Choice::Title);
        self.open = Some((Screen::Over, dialog.message(format!("{summary}{record_line}"))));
    }

    /// Follows this frame's input if a menu is open. `None` means that nothing was chosen.
    pub fn update(&mut self) -> Option<Request> {
        let framework = Framework::instance();
        let (screen, dialog) = self.open.as_mut()?;
        // Space drops or fires in these games, so it never dismisses the score.
        if *screen == Screen::Over && framework.is_key_triggered(Key::Space) {
            return None;
        }
        let choice = dialog.update()?;
        match choice {
            Choice::Play | Choice::Restart => self.open = None,
            Choice::Title => self.show_title(),
            Choice::SwitchMode => {
                self.mode = self.mode.other();
                dialog.relabel(MODE_ROW, &mode_label(self.mode));
            }
            Choice::Quit => framework.request_end(),
        }
        Some(match choice {
            Choice::Play | Choice::Quit => Request::Keep,
            Choice::Restart | Choice::Title | Choice::SwitchMode => Request::NewGame(self.mode),
        })
    }

    /// Plays, pauses or fades the game's tune, depending on the current screen.
    pub fn play_tune(&self, tune: &Music) {
        play_tune(tune, self.screen() == Screen::Paused, self.screen() == Screen::Over);
    }

    /// Draws the menu that is open, if one is.
    #[track_caller]
    pub fn draw(&self, canvas: &mut Canvas) {
        if let Some((_, dialog)) = &self.open {
            dialog.draw(canvas);
        }
    }

    fn show_title(&mut self) {
        let mode = mode_label(self.mode);
        let choices = [("Play", Choice::Play), (&mode, Choice::SwitchMode), ("Quit", Choice::Quit)];
        let dialog = Dialog::title(self.name, &choices).on_escape(Choice::Quit);
        self.open = Some((Screen::Title, dialog.message(format!("Best: {}", (self.records)()))));
    }
}

fn mode_label(mode: Mode) -> String {
    format!("Mode: {}", mode.name())
}
