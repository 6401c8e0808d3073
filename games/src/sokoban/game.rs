//! The game's screens, and the changes between them.

use std::rc::Rc;

use gamelib::ui::Dialog;
use gamelib::{Error, Framework, Game, Input, InputFile, Key, Report, Result, Texture};

use super::collection::{Collection, Entry};
use super::commands::describe;
use super::controls::{self, Controls};
use super::play::{Command, Cue, Play};
use super::progress;
use super::rules::{Board, Level};
use super::select::{Choice, LevelSelect};
use super::sounds::Sounds;
use super::view::{self, BoardView, Heading, Style};
use crate::ui::{consume_input, draw_backdrop, texture};

/// The time from the last push to the dialog for a solved level.
const SOLVED_DELAY_FRAMES: u32 = 45;
/// The picture behind the title.
const WAREHOUSE: [&str; 10] = [
    "###############",
    "##           ##",
    "#             #",
    "#             #",
    "#  ##     #.* #",
    "# $       #.. #",
    "#@$ .       $ #",
    "#   #     $   #",
    "###*#     #  ##",
    "###############",
];

#[derive(Clone, Copy)]
enum Action {
    Resume,
    Start(usize),
    Restart,
    Levels,
    SwitchStyle,
    Title,
    Quit,
}

enum Screen {
    Title(Dialog<Action>),
    /// It holds the previous screen, so that the player can go back to it.
    Select(LevelSelect, Box<Screen>),
    Playing(Controls),
    /// The pause menu, or the one after a level.
    Menu(Dialog<Action>),
}

/// A level in play, with its view and its heading.
struct Stage {
    index: usize,
    heading: Heading,
    play: Play,
    view: BoardView,
    /// The number of frames since the level was solved.
    frames_solved: u32,
}

impl Stage {
    fn new(collection: &Collection, index: usize, tiles: &Texture) -> Result<Self> {
        let (entry, level) = (&collection.entries[index], collection.level(index)?);
        let heading = Heading {
            number: index + 1,
            count: collection.entries.len(),
            title: entry.title.clone(),
            best: progress::best(&level),
            par: progress::par(entry),
        };
        let view = BoardView::new(&level, view::board_area(), tiles);
        let board = progress::unfinished(&level).unwrap_or_else(|| Board::new(level));
        Ok(Self { index, heading, play: Play::new(board), view, frames_solved: 0 })
    }
}

pub struct Sokoban {
    collection: Collection,
    screen: Screen,
    stage: Stage,
    style: Style,
    tiles: Texture,
    sounds: Sounds,
    warehouse: (Play, BoardView),
}

impl Sokoban {
    /// Starts at the title, with the `chosen` level ready, or else the first unsolved level. A
    /// saved unfinished level continues, if it is the chosen level or if no level is chosen.
    pub fn new(collection: Collection, chosen: Option<usize>) -> Result<Self> {
        if playable_from(&collection, 0).is_none() {
            return Err(Error::new(format!("{}: no level can be played", collection.name)));
        }
        let tiles = texture!("sokoban/tiles")?;
        let in_progress =
            |entry: &Entry| entry.level.as_ref().ok().and_then(progress::unfinished).is_some();
        let left_at = collection.entries.iter().position(in_progress);
        let index = chosen.or(left_at).or_else(|| unsolved(&collection).next());
        let index = index.or_else(|| playable_from(&collection, 0)).unwrap_or(0);
        let warehouse = Level::from_rows(&WAREHOUSE).map_err(|flaw| Error::new(flaw.cause))?;
        let view = BoardView::new(&warehouse, Framework::instance().bounds(), &tiles);
        Ok(Self {
            screen: match left_at == Some(index) {
                true => Screen::Playing(Controls::default()),
                false => title(&collection, index),
            },
            stage: Stage::new(&collection, index, &tiles)?,
            style: Style::Tiles,
            sounds: Sounds::default(),
            warehouse: (Play::new(Board::new(Rc::new(warehouse))), view),
            collection,
            tiles,
        })
    }

    pub fn resume(&mut self) {
        self.screen = Screen::Playing(Controls::default());
    }

    /// Plays the levels of a dropped file. A file that cannot be played changes nothing.
    fn open(&mut self, file: &InputFile) {
        match Collection::of_file(file).and_then(|collection| Self::new(collection, None)) {
            Ok(game) => {
                *self = Self { style: self.style, ..game };
                self.resume();
                Framework::instance().keep_dropped_file();
            }
            Err(problem) => Framework::instance().announce(problem),
        }
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Resume => self.resume(),
            Action::Start(index)
                if index == self.stage.index && !self.stage.play.board.is_solved() =>
            {
                self.resume();
            }
            Action::Start(index) => match Stage::new(&self.collection, index, &self.tiles) {
                Ok(stage) => {
                    self.stage = stage;
                    self.resume();
                }
                // The level's card already says why it is broken.
                Err(_) => self.sounds.update(Some(Cue::Blocked)),
            },
            Action::Restart => {
                self.stage.play.command(Command::Restart);
                self.resume();
            }
            Action::Levels => {
                let select = LevelSelect::new(&self.collection, self.stage.index);
                let from =
                    std::mem::replace(&mut self.screen, Screen::Playing(Controls::default()));
                self.screen = Screen::Select(select, Box::new(from));
            }
            Action::SwitchStyle => {
                self.style = if self.style == Style::Flat { Style::Tiles } else { Style::Flat };
                self.resume();
            }
            Action::Title => self.screen = title(&self.collection, self.stage.index),
            Action::Quit => Framework::instance().request_end(),
        }
    }

    fn update_screen(&mut self) {
        if let Some(file) = Framework::instance().dropped_file() {
            self.open(&file);
        }
        let input = Framework::instance().input();
        let action = match &mut self.screen {
            Screen::Title(dialog) | Screen::Menu(dialog) => dialog.update(),
            Screen::Playing(_) => return self.update_play(&input),
            Screen::Select(select, from) => {
                match select.update(&self.collection, &input).inspect(|_| consume_input()) {
                    Some(Choice::Level(index)) => Some(Action::Start(index)),
                    Some(Choice::Back) => {
                        self.screen = std::mem::replace(from, Screen::Playing(Controls::default()));
                        None
                    }
                    None => None,
                }
            }
        };
        if let Some(action) = action {
            self.act(action);
        }
    }

    fn update_play(&mut self, input: &Input) {
        let Stage { play, view, frames_solved, .. } = &mut self.stage;
        if let Screen::Playing(controls) = &mut self.screen {
            let level = Rc::clone(play.board.level());
            controls.update(input, play, |pixel| view.cell_at(&level, pixel));
        }
        let cue = play.update();
        if cue.is_some() {
            progress::keep_unfinished(&play.board);
        }
        self.sounds.update(cue);

        let wants_menu = input.is_key_triggered(Key::Escape)
            || input.has_lost_focus()
            || input.click().is_some_and(view::is_on_menu_button);
        if play.board.is_solved() {
            if *frames_solved == 0 {
                progress::record(&play.board);
            }
            *frames_solved += 1;
            if *frames_solved == SOLVED_DELAY_FRAMES {
                self.screen = Screen::Menu(self.level_clear());
                self.stage.heading.best = progress::best(self.stage.play.board.level());
            }
        } else if wants_menu {
            self.screen = Screen::Menu(self.pause_menu());
        } else if input.is_letter_triggered('f') {
            self.act(Action::SwitchStyle);
        }
    }

    fn pause_menu(&self) -> Dialog<Action> {
        let other_style = if self.style == Style::Flat { "Drawn tiles" } else { "Flat cells" };
        let choices = [
            ("Resume", Action::Resume),
            ("Restart", Action::Restart),
            ("Levels", Action::Levels),
            (other_style, Action::SwitchStyle),
            ("Title", Action::Title),
        ];
        let losing: &[&str] = if self.stage.play.board.pushes() > 0 { &["Restart"] } else { &[] };
        Dialog::pause("Paused", &choices, Action::Resume)
            .asking_before(losing, "Every box goes back.")
    }

    fn level_clear(&self) -> Dialog<Action> {
        let Stage { index, heading, play, .. } = &self.stage;
        let (moves, pushes) = (play.board.history().len(), play.board.pushes());
        let mut message = format!("Moves: {moves}   Pushes: {pushes}");
        match heading.par {
            Some(par) if pushes > par => message += &format!("\nIt can be done in {par} pushes."),
            Some(_) => message += "\nPar: a gold star!",
            None => {}
        }
        if heading.best.is_some_and(|best| moves < best.moves || pushes < best.pushes) {
            message += "\nA new best!";
        }

        let first_unsolved = unsolved(&self.collection).next();
        let is_last_to_fall = first_unsolved.is_none() && heading.best.is_none();
        let next = playable_from(&self.collection, index + 1).or(first_unsolved);
        let choices: Vec<_> = (next.map(|next| ("Next level", Action::Start(next))).into_iter())
            .chain([("Levels", Action::Levels), ("Play again", Action::Start(*index))])
            .chain([("Title", Action::Title)])
            .collect();
        let heading = if is_last_to_fall { "All levels clear!" } else { "Level clear!" };
        Dialog::new(heading, &choices).message(message).on_escape(Action::Title).unhurried()
    }
}

fn playable_from(collection: &Collection, first: usize) -> Option<usize> {
    (first..collection.entries.len()).find(|&index| collection.entries[index].level.is_ok())
}

fn unsolved(collection: &Collection) -> impl Iterator<Item = usize> {
    (0..collection.entries.len()).filter(|&index| {
        collection.entries[index].level.as_ref().is_ok_and(|level| progress::best(level).is_none())
    })
}

fn title(collection: &Collection, index: usize) -> Screen {
    let playable = collection.entries.iter().filter(|entry| entry.level.is_ok()).count();
    let solved = playable - unsolved(collection).count();
    let play = format!("Play level {}", index + 1);
    let choices =
        [(&*play, Action::Start(index)), ("Levels", Action::Levels), ("Quit", Action::Quit)];
    let message = format!("Push every box onto a goal.\n{solved} of {playable} solved");
    Screen::Title(Dialog::title("SOKOBAN", &choices).message(message).on_escape(Action::Quit))
}

impl Game for Sokoban {
    fn update(&mut self) {
        self.update_screen();
        let (Stage { play, view, .. }, (backdrop, backdrop_view)) =
            (&mut self.stage, &mut self.warehouse);
        view.fit(play.board.level(), view::board_area());
        backdrop_view.fit(backdrop.board.level(), Framework::instance().bounds());
    }

    fn draw(&mut self) {
        let framework = Framework::instance();
        match &self.screen {
            Screen::Select(select, _) => {
                select.draw(&mut framework.video_memory().canvas(), &self.collection)
            }
            Screen::Title(_) => {
                draw_backdrop(&mut framework.video_memory().canvas());
                self.warehouse.1.draw(&self.warehouse.0, Style::Tiles, 0);
            }
            Screen::Playing(_) | Screen::Menu(_) => {
                let Stage { heading, play, view, frames_solved, .. } = &mut self.stage;
                draw_backdrop(&mut framework.video_memory().canvas());
                view.draw(play, self.style, *frames_solved);
                framework.show_controls(&controls::ON_SCREEN);
                view::draw_hud(&mut framework.video_memory().canvas(), heading, play);
            }
        }
        if let Screen::Title(dialog) | Screen::Menu(dialog) = &self.screen {
            dialog.draw(&mut framework.video_memory().canvas());
        }
    }

    fn report(&self, report: &mut Report) {
        describe(self.stage.index, &self.stage.play.board, report);
    }
}
