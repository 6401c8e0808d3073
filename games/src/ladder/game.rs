//! Switches between the screens, and shows the menus.

use gamelib::kit::{self, Change, Controls, Menu, Playable, Scene};
use gamelib::{Canvas, Framework, InputFile, Key, Random, Report, Result};

use super::rules::{Roster, Round, letters};
use super::screens::{self, Action, Art, Board, CONTROLS, Choice, Form, Table};
use super::unfinished;
use crate::ui::{consume_input, draw_backdrop};

/// The number of poles in the ladder behind the title.
const TITLE_POLES: usize = 8;
const WARNING: &str = "This draw will be lost.";

pub struct LadderGame {
    art: Art,
    form: Form,
    /// `None` until there are players.
    board: Option<Board>,
    /// The players of a new ladder, until the user has confirmed it.
    waiting: Option<Roster>,
    shows_board: bool,
    title_round: Round,
    hides_results: bool,
}

/// The screens other than the title and the ladder itself.
enum Screen {
    Form,
    Table(Table),
}

impl LadderGame {
    /// The latest round continues. A roster that differs from that round's asks for a new ladder.
    pub fn new(roster: Option<Roster>, hides_results: bool) -> Result<Self> {
        let title_roster = Roster::new(&letters(TITLE_POLES), None).map_err(gamelib::Error::new)?;
        let mut title_round = Round::new(title_roster, &mut Random::new(0));
        (0..TITLE_POLES).step_by(2).for_each(|player| title_round.start(player));
        let round = unfinished::load();
        let mut game = Self {
            art: Art::load()?,
            form: roster.as_ref().map_or_else(Form::from_save, Form::of),
            waiting: roster.filter(|roster| round.as_ref().is_none_or(|it| it.roster != *roster)),
            board: round.map(Board::of),
            shows_board: false,
            title_round,
            hides_results: hides_results
                || Framework::instance().saved("hide-results") == Some(true),
        };
        if game.waiting.is_some() && !game.guards_result() {
            game.reset();
        }
        game.shows_board = game.has_ladder();
        Ok(game)
    }

    pub fn has_ladder(&self) -> bool {
        self.board.is_some()
    }

    fn round(&self) -> Option<&Round> {
        self.board.as_ref().map(Board::round)
    }

    /// Whether a new ladder needs a confirmation. Replays before version 3 ask only in the pause.
    fn guards_result(&self) -> bool {
        let has_begun = |round: &Round| round.traces.iter().any(|trace| trace.has_started());
        self.round().is_some_and(has_begun) && Framework::instance().replay_version() >= 3
    }

    fn ask_for_new_ladder(&mut self) -> Change<Self> {
        if !self.guards_result() {
            return self.restart();
        }
        let no: kit::Action<Self> = |game| {
            game.waiting = None;
            Change::pop()
        };
        Change::push(Menu::question("New ladder?", no, Self::restart).message(WARNING))
    }

    fn show(&mut self, screen: Screen) -> Change<Self> {
        self.shows_board = false;
        Change::replace_all(screen)
    }

    fn apply(&mut self, choice: Option<Choice>) -> Change<Self> {
        let change = match (choice, self.round()) {
            (Some(Choice::Title), _) => self.title(),
            (Some(Choice::Form), _) => self.show(Screen::Form),
            (Some(Choice::Board), _) => self.play(),
            (Some(Choice::Table), Some(round)) => self.show(Screen::Table(Table::new(round))),
            (Some(Choice::NewLadder), _) => self.ask_for_new_ladder(),
            (Some(Choice::Start), _) => {
                let Some(roster) = self.form.submit() else { return Change::stay() };
                self.waiting = Some(roster);
                self.ask_for_new_ladder()
            }
            // Down also reveals a player. If it is still held, it must not move the menu's selection.
            (Some(Choice::Pause), _) if Framework::instance().is_key_on(Key::Down) => self.pause(),
            (Some(Choice::Pause), _) => return self.pause(),
            (Some(Choice::FlipHiding), _) => return self.flip_hiding(),
            (Some(Choice::Table) | None, _) => return Change::stay(),
        };
        consume_input();
        change
    }

    fn flip_hiding(&mut self) -> Change<Self> {
        self.hides_results = !self.hides_results;
        Framework::instance().save("hide-results", self.hides_results);
        Change::stay()
    }

    fn reveal_all(&mut self) -> Change<Self> {
        if let Some(board) = &mut self.board {
            board.reveal_all();
        }
        self.play()
    }
}

impl Scene<LadderGame> for Screen {
    fn update(&mut self, game: &mut LadderGame) -> Change<LadderGame> {
        let choice = match self {
            Self::Form => game.form.update(),
            Self::Table(table) => table.update(),
        };
        game.apply(choice)
    }

    fn draw(&mut self, game: &mut LadderGame, canvas: &mut Canvas) {
        draw_backdrop(canvas);
        match self {
            Self::Form => game.form.draw(canvas, &game.art, game.hides_results),
            Self::Table(table) => table.draw(canvas, &game.art),
        }
    }

    fn report(&self, game: &LadderGame, report: &mut Report) {
        game.report(report);
    }
}

impl Playable for LadderGame {
    type Action = Action;

    fn controls(&self) -> Controls<Action> {
        CONTROLS
    }

    fn title_menu(&self) -> Menu<Self> {
        let choices: [(&str, kit::Action<Self>); _] =
            [("Play", |game| game.show(Screen::Form)), ("See the last ladder", Self::play)];
        Menu::usual_title("LADDER", &choices[..1 + usize::from(self.guards_result())])
            .message("사다리 타기\nEvery outcome is as likely as any other.")
    }

    fn pause_menu(&self) -> Menu<Self> {
        let losing: &[&str] = match self.round() {
            _ if self.guards_result() => &["New ladder"],
            Some(round) if round.revealed() > 0 && !round.is_over() => {
                &["New ladder", "Edit players", "Title"]
            }
            _ => &[],
        };
        let choices: [(&str, kit::Action<Self>); _] = [
            ("Reveal all", Self::reveal_all),
            (screens::hiding_label(self.hides_results), Self::flip_hiding),
            ("New ladder", Self::restart),
            ("Edit players", |game| game.show(Screen::Form)),
        ];
        Menu::usual_pause(&choices).asking_before(losing, WARNING)
    }

    fn reset(&mut self) {
        let roster = self.waiting.take().or_else(|| Some(self.round()?.roster.clone()));
        self.board = roster.map(Board::new);
    }

    fn on_play(&mut self) {
        self.shows_board = true;
    }

    /// The ladder stays until the user confirms a new ladder.
    fn on_title(&mut self) {
        self.shows_board = false;
    }

    fn on_file(&mut self, file: &InputFile) -> Change<Self> {
        if self.shows_board {
            Framework::instance().announce("To use a list, first choose Edit players");
            return Change::stay();
        }
        self.waiting = None;
        self.form.take_list(file);
        self.show(Screen::Form)
    }

    fn update(&mut self) -> Change<Self> {
        if self.waiting.is_some() {
            return self.ask_for_new_ladder();
        }
        let choice = self.board.as_mut().and_then(Board::update);
        if let Some(round) = self.round() {
            unfinished::keep(round);
        }
        self.apply(choice)
    }

    fn update_title(&mut self) {
        self.title_round.advance(Framework::instance().dt() / 4.0);
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        draw_backdrop(canvas);
        if let Some(board) = &mut self.board {
            board.draw(canvas, &self.art, self.hides_results);
        }
    }

    fn draw_title(&mut self, canvas: &mut Canvas) {
        draw_backdrop(canvas);
        screens::draw_title_backdrop(canvas, &self.art, &self.title_round);
    }

    fn report(&self, report: &mut Report) {
        let round = self.round();
        report.add("players", round.map_or(0, Round::players));
        report.add("revealed", round.map_or(0, Round::revealed));
        let Some(round) = round else { return };
        for (player, (name, result)) in round.outcome().enumerate() {
            let result = if round.traces[player].has_arrived() { result } else { "?" };
            report.add(&format!("player-{}", player + 1), format_args!("{name} -> {result}"));
        }
    }
}
