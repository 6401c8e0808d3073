//! Switches between the screens, and shows the menus.

use std::mem::discriminant;

use gamelib::ui::Dialog;
use gamelib::{Framework, Game, InputFile, Random, Report, Result};

use super::rules::{Roster, Round, letters};
use super::screens::{self, Art, Board, Choice, Form, Table};
use super::unfinished;
use crate::ui::{consume_input, draw_backdrop};

/// The number of poles in the ladder behind the title.
const TITLE_POLES: usize = 8;
/// The row of the pause menu that hides or shows the results.
const HIDE_ROW: usize = 2;

enum Screen {
    Title(Dialog<Choice>),
    Form,
    Board,
    Paused(Dialog<Choice>),
    Table(Table),
}

pub struct LadderGame {
    art: Art,
    screen: Screen,
    form: Form,
    /// `None` until there are players.
    board: Option<Board>,
    title_round: Round,
    hides_results: bool,
}

impl LadderGame {
    /// With a roster the game starts on the ladder, and without one it starts on the title. An
    /// unfinished round continues instead, unless the roster is different from that round's.
    pub fn new(roster: Option<Roster>, hides_results: bool) -> Result<Self> {
        let title_roster = Roster::new(&letters(TITLE_POLES), None).map_err(gamelib::Error::new)?;
        let mut title_round = Round::new(title_roster, &mut Random::new(0));
        (0..TITLE_POLES).step_by(2).for_each(|player| title_round.start(player));
        let is_wanted = |round: &Round| roster.as_ref().is_none_or(|it| it == &round.roster);
        let round = unfinished::load().filter(is_wanted);
        let board = round.map(Board::of).or_else(|| roster.clone().map(Board::new));
        Ok(Self {
            art: Art::load()?,
            screen: if board.is_some() { Screen::Board } else { title() },
            form: roster.as_ref().map_or_else(Form::from_save, Form::of),
            board,
            title_round,
            hides_results: hides_results
                || Framework::instance().saved("hide-results") == Some(true),
        })
    }

    fn pause_menu(&self) -> Screen {
        let choices = [
            ("Resume", Choice::Board),
            ("Reveal all", Choice::RevealAll),
            (screens::hiding_label(self.hides_results), Choice::FlipHiding),
            ("New ladder", Choice::NewLadder),
            ("Edit players", Choice::Form),
            ("Title", Choice::Title),
        ];
        let is_begun = |round: &Round| round.revealed() > 0 && !round.is_over();
        let losing: &[&str] = match self.board.as_ref().map(Board::round).is_some_and(is_begun) {
            true => &["New ladder", "Edit players", "Title"],
            false => &[],
        };
        let pause = Dialog::pause("PAUSED", &choices, Choice::Board);
        Screen::Paused(pause.asking_before(losing, "This draw will be lost."))
    }

    fn shows_board(&self) -> bool {
        matches!(self.screen, Screen::Board | Screen::Paused(_))
    }

    fn take_list(&mut self, file: &InputFile) {
        if self.shows_board() {
            return Framework::instance().announce("To use a list, first choose Edit players");
        }
        self.screen = Screen::Form;
        self.form.take_list(file);
    }

    fn apply_choice(&mut self, choice: Choice) {
        let framework = Framework::instance();
        match (choice, &mut self.board) {
            (Choice::Title, _) => self.screen = title(),
            (Choice::Form, _) => self.screen = Screen::Form,
            (Choice::Board, _) => self.screen = Screen::Board,
            (Choice::Pause, _) => self.screen = self.pause_menu(),
            (Choice::Quit, _) => framework.request_end(),
            (Choice::Start, board) => {
                if let Some(roster) = self.form.submit() {
                    (*board, self.screen) = (Some(Board::new(roster)), Screen::Board);
                }
            }
            (Choice::FlipHiding, _) => {
                self.hides_results = !self.hides_results;
                framework.save("hide-results", self.hides_results);
                if let Screen::Paused(menu) = &mut self.screen {
                    menu.relabel(HIDE_ROW, screens::hiding_label(self.hides_results));
                }
            }
            (Choice::NewLadder, Some(board)) => {
                (*board, self.screen) = (Board::new(board.round().roster.clone()), Screen::Board);
            }
            (Choice::RevealAll, Some(board)) => {
                board.reveal_all();
                self.screen = Screen::Board;
            }
            (Choice::Table, Some(board)) => self.screen = Screen::Table(Table::new(board.round())),
            (Choice::NewLadder | Choice::RevealAll | Choice::Table, None) => {}
        }
    }
}

fn title() -> Screen {
    let menu = Dialog::title("LADDER", &[("Play", Choice::Form), ("Quit", Choice::Quit)]);
    let message = "사다리 타기\nEvery outcome is as likely as any other.";
    Screen::Title(menu.message(message).on_escape(Choice::Quit))
}

impl Game for LadderGame {
    fn update(&mut self) {
        if let Some(file) = Framework::instance().dropped_file() {
            self.take_list(&file);
        }
        let was = discriminant(&self.screen);
        let choice = match &mut self.screen {
            Screen::Title(menu) => {
                self.title_round.advance(Framework::instance().dt() / 4.0);
                menu.update()
            }
            Screen::Form => self.form.update(),
            Screen::Board => self.board.as_mut().and_then(Board::update),
            Screen::Paused(menu) => menu.update(),
            Screen::Table(table) => table.update(),
        };
        if let Some(choice) = choice {
            self.apply_choice(choice);
        }
        if discriminant(&self.screen) != was {
            consume_input();
        }
        unfinished::keep(self.board.as_ref().map(Board::round).filter(|_| self.shows_board()));
    }

    fn draw(&mut self) {
        let mut vram = Framework::instance().video_memory();
        let (canvas, art) = (&mut vram.canvas(), &self.art);
        draw_backdrop(canvas);
        let shows_board = self.shows_board();
        if let Some(board) = self.board.as_mut().filter(|_| shows_board) {
            board.draw(canvas, art, self.hides_results);
        }
        match &self.screen {
            Screen::Title(menu) => {
                screens::draw_title_backdrop(canvas, art, &self.title_round);
                menu.draw(canvas);
            }
            Screen::Form => self.form.draw(canvas, art, self.hides_results),
            Screen::Board => {}
            Screen::Paused(menu) => menu.draw(canvas),
            Screen::Table(table) => table.draw(canvas, art),
        }
    }

    fn report(&self, report: &mut Report) {
        let round = self.board.as_ref().map(Board::round);
        report.add("players", round.map_or(0, Round::players));
        report.add("revealed", round.map_or(0, Round::revealed));
        let Some(round) = round else { return };
        for (player, (name, result)) in round.outcome().enumerate() {
            let result = if round.traces[player].has_arrived() { result } else { "?" };
            report.add(&format!("player-{}", player + 1), format_args!("{name} -> {result}"));
        }
    }
}
