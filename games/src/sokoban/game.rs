//! Connects the levels, the controls, the picture and the menus.

use std::rc::Rc;

use gamelib::kit::{self, Change, Controls, Menu, Playable, Scene};
use gamelib::{Canvas, Error, Framework, InputFile, Report, Result, Texture};

use super::collection::{Collection, Entry};
use super::commands::describe;
use super::controls::{Action, CONTROLS, Held};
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
    /// Whether the levels come from a file that the player has dropped.
    is_dropped_file: bool,
    /// Whether `--level` has named the first level. Then the file of the last visit is not opened.
    has_chosen_level: bool,
    held: Held,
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
        let last = progress::last_unfinished();
        let is_last = |entry: &Entry| {
            entry.level.as_ref().is_ok_and(|it| last == Some(progress::name_of(it)))
        };
        let left_at = last.as_ref().and_then(|_| collection.entries.iter().position(is_last));
        let index = chosen.or(left_at).or_else(|| unsolved(&collection).next());
        let index = index.or_else(|| playable_from(&collection, 0)).unwrap_or(0);
        let warehouse = Level::from_rows(&WAREHOUSE).map_err(|flaw| Error::new(flaw.cause))?;
        let view = BoardView::new(&warehouse, Framework::instance().bounds(), &tiles);
        Ok(Self {
            is_dropped_file: false,
            has_chosen_level: chosen.is_some(),
            held: Held::default(),
            stage: Stage::new(&collection, index, &tiles)?,
            style: Style::Tiles,
            sounds: Sounds::default(),
            warehouse: (Play::new(Board::new(Rc::new(warehouse))), view),
            collection,
            tiles,
        })
    }

    pub fn is_unfinished(&self) -> bool {
        !self.stage.play.board.history().is_empty()
    }

    fn start(&mut self, index: usize) -> Change<Self> {
        if index != self.stage.index || self.stage.play.board.is_solved() {
            // The card of a broken level already says what is wrong.
            let Ok(stage) = Stage::new(&self.collection, index, &self.tiles) else {
                self.sounds.update(Some(Cue::Blocked));
                return Change::stay();
            };
            self.stage = stage;
        }
        self.held = Held::default();
        self.play()
    }

    fn start_again(&mut self) -> Change<Self> {
        self.start(self.stage.index)
    }

    fn show_levels(&mut self) -> Change<Self> {
        Change::push(LevelSelect::new(&self.collection, self.stage.index))
    }

    fn switch_style(&mut self) -> Change<Self> {
        self.style = if self.style == Style::Flat { Style::Tiles } else { Style::Flat };
        self.held = Held::default();
        self.play()
    }

    fn use_built_in_levels(&mut self) -> Change<Self> {
        Framework::instance().forget_dropped_file();
        if let Ok(game) = Self::new(Collection::built_in(), None) {
            *self = game;
        }
        self.title()
    }

    fn level_clear(&self) -> Menu<Self> {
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
        let heading = if is_last_to_fall { "All levels clear!" } else { "Level clear!" };
        let choices: [(&str, kit::Action<Self>); _] = [
            ("Levels", Self::show_levels),
            ("Play again", Self::start_again),
            ("Title", Self::title),
        ];
        let menu = Menu::new(heading, &choices).message(message).on_escape(Self::title).unhurried();
        match playable_from(&self.collection, index + 1).or(first_unsolved) {
            Some(next) => menu.insert_choice(0, "Next level", move |game| game.start(next)),
            None => menu,
        }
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

impl Scene<Sokoban> for LevelSelect {
    fn update(&mut self, game: &mut Sokoban) -> Change<Sokoban> {
        let choice = self.read(&game.collection, &Framework::instance().input());
        match choice.inspect(|_| consume_input()) {
            Some(Choice::Level(index)) => game.start(index),
            Some(Choice::Back) => Change::pop(),
            None => Change::stay(),
        }
    }

    fn draw(&mut self, game: &mut Sokoban, canvas: &mut Canvas) {
        self.draw_page(canvas, &game.collection);
    }
}

impl Playable for Sokoban {
    type Action = Action;

    fn controls(&self) -> Controls<Action> {
        CONTROLS
    }

    fn title_menu(&self) -> Menu<Self> {
        let playable = self.collection.entries.iter().filter(|entry| entry.level.is_ok()).count();
        let solved = playable - unsolved(&self.collection).count();
        let play = format!("Play level {}", self.stage.index + 1);
        let choices: [(&str, kit::Action<Self>); _] = [
            (&play, Self::start_again),
            ("Levels", Self::show_levels),
            ("Built-in levels", Self::use_built_in_levels),
        ];
        Menu::usual_title("SOKOBAN", &choices[..2 + usize::from(self.is_dropped_file)])
            .message(format!("Push every box onto a goal.\n{solved} of {playable} solved"))
            .asking_before(&["Built-in levels"], "Your file is closed. Its solutions stay saved.")
    }

    fn pause_menu(&self) -> Menu<Self> {
        let other_style = if self.style == Style::Flat { "Drawn tiles" } else { "Flat cells" };
        let losing: &[&str] = if self.stage.play.board.pushes() > 0 { &["Restart"] } else { &[] };
        Menu::usual_pause(&[
            ("Restart", Self::restart),
            ("Levels", Self::show_levels),
            (other_style, Self::switch_style),
        ])
        .asking_before(losing, "Every box goes back.")
    }

    fn reset(&mut self) {
        self.stage.play.command(Command::Restart);
        self.held = Held::default();
    }

    /// The level stays as it is.
    fn on_title(&mut self) {}

    /// A file that cannot be played changes nothing.
    fn on_file(&mut self, file: &InputFile) -> Change<Self> {
        let framework = Framework::instance();
        if framework.frame() == 0 && self.has_chosen_level {
            return Change::stay();
        }
        match Collection::of_file(file).and_then(|collection| Self::new(collection, None)) {
            Ok(game) => {
                // Replays before version 3 were recorded without the choice "Built-in levels".
                *self = Self {
                    style: self.style,
                    is_dropped_file: framework.replay_version() >= 3,
                    ..game
                };
                framework.keep_dropped_file();
                self.play()
            }
            Err(problem) => {
                framework.announce(problem);
                Change::stay()
            }
        }
    }

    fn update(&mut self) -> Change<Self> {
        let (input, Stage { play, view, frames_solved, .. }) =
            (Framework::instance().input(), &mut self.stage);
        let level = Rc::clone(play.board.level());
        view.fit(&level, view::board_area());
        self.held.update(&input, play, |pixel| view.cell_at(&level, pixel));
        let cue = play.update();
        if cue.is_some() {
            progress::keep_unfinished(&play.board);
        }
        self.sounds.update(cue);

        if play.board.is_solved() {
            if *frames_solved == 0 {
                progress::record(&play.board);
            }
            *frames_solved += 1;
            if *frames_solved == SOLVED_DELAY_FRAMES {
                let menu = self.level_clear();
                self.stage.heading.best = progress::best(&level);
                return self.end(menu);
            }
        } else if input.wants_pause() || input.click().is_some_and(view::is_on_menu_button) {
            self.held.was_paused = true;
            return self.pause();
        } else if CONTROLS.read(&input).is_triggered(Action::SwitchStyle) {
            return self.switch_style();
        }
        Change::stay()
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        let Stage { heading, play, view, frames_solved, .. } = &mut self.stage;
        draw_backdrop(canvas);
        view.fit(play.board.level(), view::board_area());
        view.draw(canvas, play, self.style, *frames_solved);
        view::draw_hud(canvas, heading, play);
        CONTROLS.show(canvas);
    }

    fn draw_title(&mut self, canvas: &mut Canvas) {
        let (play, view) = &mut self.warehouse;
        draw_backdrop(canvas);
        view.fit(play.board.level(), canvas.bounds());
        view.draw(canvas, play, Style::Tiles, 0);
    }

    fn report(&self, report: &mut Report) {
        describe(self.stage.index, &self.stage.play.board, report);
    }
}
