//! The scenes that almost every game has: a title, the play, a pause and an ending.

use super::controls::Controls;
use super::menu::{Action, Menu};
use super::scenes::{Change, Scene, Scenes};
use super::snapshot;
use crate::audio::Music;
use crate::framework::{Framework, Report};
use crate::input::InputFile;
use crate::raster::Canvas;
use crate::ui::DialogStyle;

/// How long the tune takes to fade out at an ending.
const TUNE_FADE_SECONDS: f32 = 1.5;
/// During play, the snapshot is saved once in this many frames.
const SNAPSHOT_FRAMES: u64 = 60;

/// A game with a title screen, a pause menu and an ending. [`Scenes::start`] runs it.
///
/// Only the first five methods are required. The methods from [`play`](Self::play) to
/// [`end`](Self::end) go to another screen. Call them, but do not write them yourself.
/// `docs/kit.md` has a complete example.
pub trait Playable: Sized + 'static {
    /// The type of the game's actions.
    type Action: Copy + PartialEq + 'static;

    /// If this is not 0, `restart` and `title` fade to black and back, in this many seconds.
    const FADE_SECONDS: f32 = 0.0;

    /// Returns the table of controls. The menus use it to let the player change the keys.
    fn controls(&self) -> Controls<Self::Action>;

    /// Returns the menu of the title screen. Make it with [`Menu::usual_title`]. It is made again
    /// after every choice, so its labels can show settings.
    fn title_menu(&self) -> Menu<Self>;

    /// Prepares a new game.
    fn reset(&mut self);

    /// Plays one frame. Return [`self.pause()`](Self::pause) if the player
    /// [wants a pause](crate::Input::wants_pause).
    fn update(&mut self) -> Change<Self>;

    /// Draws the play. It is also called behind the pause menu and the ending.
    fn draw(&mut self, canvas: &mut Canvas);

    /// Returns the pause menu. Make it with [`Menu::usual_pause`]. It is made again after every
    /// choice. The default has "Restart", and asks before the game is lost.
    fn pause_menu(&self) -> Menu<Self> {
        let menu = Menu::usual_pause(&[("Restart", Self::restart)]);
        menu.asking_before(&["Restart", "Title"], "This game will be lost.")
    }

    /// Returns the appearance of the title's menu, the pause menu and the ending.
    fn menu_style(&self) -> DialogStyle {
        DialogStyle::default()
    }

    /// Returns the music. It pauses with the game, and fades out at the ending.
    fn tune(&self) -> Option<&Music> {
        None
    }

    /// Moves the picture behind the title's menu by one frame.
    fn update_title(&mut self) {}

    /// Draws the picture behind the title's menu. The default draws the play.
    fn draw_title(&mut self, canvas: &mut Canvas) {
        self.draw(canvas);
    }

    /// Moves the picture behind the ending by one frame.
    fn update_ending(&mut self) {}

    /// Draws in front of the ending's menu, so that the menu does not darken this part of the picture.
    fn draw_over_ending(&mut self, _canvas: &mut Canvas) {}

    /// Is called when the player leaves a menu and begins or continues to play.
    fn on_play(&mut self) {}

    /// Is called when the player goes back to the title. The default prepares a new game.
    fn on_title(&mut self) {
        self.reset();
    }

    /// Is called on any screen when the player [opens a file](crate::Config::takes_files).
    fn on_file(&mut self, _file: &InputFile) -> Change<Self> {
        Change::stay()
    }

    /// Describes the game in progress as a list of numbers, or returns `None` if nothing would be
    /// lost. The list is saved once a second and at every pause. It is removed at the ending and at
    /// the title. Each number must be between −1,000,000,000 and 1,000,000,000.
    fn snapshot(&self) -> Option<Vec<i32>> {
        None
    }

    /// Continues from a [`snapshot`](Self::snapshot) when the program starts again with the same
    /// options. The game is then paused. Return `None` if the numbers make no sense.
    fn restore(&mut self, _snapshot: &[i32]) -> Option<()> {
        None
    }

    /// Adds the game's state to the output of `--report`.
    fn report(&self, _report: &mut Report) {}

    /// Closes every menu, so that the play begins or continues.
    fn play(&mut self) -> Change<Self> {
        self.on_play();
        Change::replace_all(Play)
    }

    /// Prepares a new game, and plays it.
    fn restart(&mut self) -> Change<Self> {
        with_fade(self, |game| {
            game.reset();
            snapshot::keep(game.snapshot());
            game.play()
        })
    }

    /// Opens the pause menu.
    fn pause(&mut self) -> Change<Self> {
        snapshot::keep(self.snapshot());
        Framework::instance().pause_music();
        Change::push(GameMenu::new(Kind::Pause, self.pause_menu(), self))
    }

    /// Goes to the title screen.
    fn title(&mut self) -> Change<Self> {
        with_fade(self, |game| {
            snapshot::keep(None);
            game.on_title();
            Change::replace_all(GameMenu::new(
                Kind::Title(Self::title_menu),
                game.title_menu(),
                game,
            ))
        })
    }

    /// Replaces the title's menu with the menu that `make` returns. That menu is also made again
    /// after every choice. The picture behind it continues to move.
    fn submenu(&mut self, make: fn(&Self) -> Menu<Self>) -> Change<Self> {
        Change::replace_all(GameMenu::new(Kind::Title(make), make(self), self))
    }

    /// Shows the ending on top of the play. Make `menu` with [`Menu::usual_ending`].
    fn end(&mut self, menu: Menu<Self>) -> Change<Self> {
        snapshot::keep(None);
        if self.tune().is_some() {
            Framework::instance().fade_out_music(TUNE_FADE_SECONDS);
        }
        Change::push(GameMenu::new(Kind::Ending, menu, self))
    }
}

impl<P: Playable> Scenes<P> {
    /// Starts `game` at its title screen, or in play if `skips_title` is `true`. If the player left
    /// a game unfinished, that game continues instead, with the pause menu open.
    pub fn start(mut game: P, skips_title: bool) -> Self {
        let first = match snapshot::load().and_then(|numbers| game.restore(&numbers)) {
            Some(()) => {
                // The pause menu offers the volumes only if there is music.
                play_tune(&game);
                game.pause()
            }
            None if skips_title => Change::stay(),
            None => {
                Change::replace(GameMenu::new(Kind::Title(P::title_menu), game.title_menu(), &game))
            }
        };
        let mut scenes = Self::new(game, Play);
        scenes.apply(first);
        scenes.before_update = |game| match Framework::instance().dropped_file() {
            Some(file) => game.on_file(&file),
            None => Change::stay(),
        };
        scenes
    }
}

impl<P: Playable> Menu<P> {
    /// Creates a title menu that has `choices`, "Controls" and "Quit". Escape quits.
    #[track_caller]
    pub fn usual_title(name: &str, choices: &[(&str, Action<P>)]) -> Self {
        let quit: Action<P> = |_| Change::pop();
        let choices = [choices, &Self::controls_choice(), &[("Quit", quit)]].concat();
        Self::title(name, &choices).on_escape(quit)
    }

    /// Creates a pause menu that has "Resume", `choices`, "Title" and "Controls".
    #[track_caller]
    pub fn usual_pause(choices: &[(&str, Action<P>)]) -> Self {
        let [resume, title]: [(&str, Action<P>); 2] = [("Resume", P::play), ("Title", P::title)];
        Self::pause(
            "Paused",
            &[&[resume], choices, &[title], &Self::controls_choice()].concat(),
            P::play,
        )
    }

    /// Creates an ending that has `message`, "Play again" and "Title".
    #[track_caller]
    pub fn usual_ending(heading: &str, message: impl Into<String>) -> Self {
        Self::ending(heading, P::restart, P::title).message(message)
    }

    /// A phone has no keys to change, and older replays were recorded without this choice.
    fn controls_choice() -> Vec<(&'static str, Action<P>)> {
        let framework = Framework::instance();
        let open: Action<P> =
            |game| Change::push(game.controls().rebinding_scene(game.menu_style()));
        Vec::from_iter(
            (framework.replay_version() >= 3 && !framework.is_compact())
                .then_some(("Controls", open)),
        )
    }
}

fn with_fade<P: Playable>(game: &mut P, action: Action<P>) -> Change<P> {
    if P::FADE_SECONDS > 0.0 { Change::fade_then(P::FADE_SECONDS, action) } else { action(game) }
}

fn play_tune(game: &impl Playable) {
    match game.tune() {
        Some(tune) => Framework::instance().play_music(tune),
        None => Framework::instance().resume_music(),
    }
}

struct Play;

impl<P: Playable> Scene<P> for Play {
    fn update(&mut self, game: &mut P) -> Change<P> {
        play_tune(game);
        if (Framework::instance().frame() + 1).is_multiple_of(SNAPSHOT_FRAMES) {
            snapshot::keep(game.snapshot());
        }
        game.update()
    }

    fn draw(&mut self, game: &mut P, canvas: &mut Canvas) {
        game.draw(canvas);
    }

    fn report(&self, game: &P, report: &mut Report) {
        game.report(report);
    }
}

enum Kind<P> {
    /// The title or one of its submenus, with the function that makes its menu.
    Title(fn(&P) -> Menu<P>),
    Pause,
    Ending,
}

struct GameMenu<P> {
    kind: Kind<P>,
    menu: Menu<P>,
}

impl<P: Playable> GameMenu<P> {
    fn new(kind: Kind<P>, menu: Menu<P>, game: &P) -> Self {
        Self { kind, menu: menu.style(game.menu_style()) }
    }

    fn is_title(&self) -> bool {
        matches!(self.kind, Kind::Title(_))
    }
}

impl<P: Playable> Scene<P> for GameMenu<P> {
    fn update(&mut self, game: &mut P) -> Change<P> {
        if self.is_title() {
            play_tune(game);
            game.update_title();
        }
        let framework = Framework::instance();
        let has_changed = framework.input().is_resized() || framework.dropped_file().is_some();
        let change = self.menu.run_choice(game);
        let is_outdated = change.as_ref().map_or(has_changed, Change::is_stay);
        match self.kind {
            Kind::Title(make) if is_outdated => {
                self.menu.refresh(make(game).style(game.menu_style()))
            }
            Kind::Pause if is_outdated => {
                self.menu.refresh(game.pause_menu().style(game.menu_style()))
            }
            Kind::Ending if change.is_none() => game.update_ending(),
            _ => {}
        }
        change.unwrap_or_else(Change::stay)
    }

    fn draw(&mut self, game: &mut P, canvas: &mut Canvas) {
        self.draw_below_overlay(game, canvas);
        Scene::draw(&mut self.menu, game, canvas);
        if matches!(self.kind, Kind::Ending) {
            game.draw_over_ending(canvas);
        }
    }

    fn draw_below_overlay(&mut self, game: &mut P, canvas: &mut Canvas) {
        if self.is_title() {
            game.draw_title(canvas);
        }
    }

    fn is_overlay(&self) -> bool {
        !self.is_title()
    }

    fn report(&self, game: &P, report: &mut Report) {
        if self.is_title() {
            game.report(report);
        }
    }
}
