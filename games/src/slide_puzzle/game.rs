//! Connects the controls, the puzzle, the picture and the menus.

use gamelib::kit::{self, Change, Control, Controls, Menu, Playable};
use gamelib::{Canvas, Framework, InputFile, Key, Point, Report, Texture};

use super::attempt::Attempt;
use super::layout::{Button, Layout};
use super::picture::{self, Picture};
use super::rules::{Board, SIZES};
use super::saves::{Arrows, Settings};
use super::{sounds, view};
use crate::ui::{Prepared, way_of};

/// How long the finished picture is shown before the final dialog covers it.
const ENDING_DELAY_SECONDS: f32 = 2.2;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Move(Point),
    Peek,
    Numbers,
}

const CONTROLS: Controls<Action> = Controls::new(&[
    Control::new(Action::Move(Point::new(-1, 0)), "Move left", &[Key::Left]),
    Control::new(Action::Move(Point::new(0, -1)), "Move up", &[Key::Up]),
    Control::new(Action::Move(Point::new(0, 1)), "Move down", &[Key::Down]),
    Control::new(Action::Move(Point::new(1, 0)), "Move right", &[Key::Right]),
    Control::new(Action::Peek, "Peek", &[Key::Space]).touch_hold(),
    Control::new(Action::Numbers, "Numbers", &[])
        .letters("n")
        .buttons(&[gamelib::Button::Y])
        .touch_hold(),
])
.hints(&[("Click", "slide"), ("Tap", "slide"), ("Swipe", "slide")]);

pub struct SlidePuzzle {
    picture: Prepared<Picture>,
    /// The picture that the game started with, while a dropped picture replaces it.
    first_picture: Option<Prepared<Picture>>,
    settings: Settings,
    attempt: Attempt,
    is_peeking: bool,
    is_new_best: bool,
}

impl SlidePuzzle {
    pub fn new(texture: Texture, size: usize, settings: Settings) -> Self {
        let (picture, attempt) =
            (Prepared::new(texture, Picture::new), continued_or_shuffled(size));
        Self {
            picture,
            first_picture: None,
            settings,
            attempt,
            is_peeking: false,
            is_new_best: false,
        }
    }

    pub fn is_unfinished(&self) -> bool {
        self.attempt.score.moves > 0 && !self.attempt.board.is_solved()
    }

    fn size(&self) -> usize {
        self.attempt.board.size()
    }

    fn next_size(&mut self) -> Change<Self> {
        let next = Some(self.size() + 1).filter(|size| SIZES.contains(size));
        self.attempt = continued_or_shuffled(next.unwrap_or(*SIZES.start()));
        Change::stay()
    }

    fn use_first_picture(&mut self) -> Change<Self> {
        Framework::instance().forget_dropped_file();
        if let Some(picture) = self.first_picture.take() {
            self.picture = picture;
        }
        Change::stay()
    }

    /// Adds the two settings as the third and the fourth choice.
    fn with_settings(&self, menu: Menu<Self>) -> Menu<Self> {
        let numbers = format!("Numbers: {}", if self.settings.is_numbered { "on" } else { "off" });
        let arrows = format!("Arrows move: {}", self.settings.arrows.name());
        let switch = |flip: fn(&mut Settings)| {
            move |game: &mut Self| {
                flip(&mut game.settings);
                Change::stay()
            }
        };
        menu.insert_choice(2, &numbers, switch(Settings::flip_numbers)).insert_choice(
            3,
            &arrows,
            switch(Settings::flip_arrows),
        )
    }

    fn push(&mut self, way: Point, what_moves: Arrows) {
        let blank = self.attempt.board.blank();
        self.slide(if what_moves == Arrows::Blank { blank + way } else { blank - way });
    }

    fn slide(&mut self, target: Point) {
        if self.attempt.board.is_solved() {
            return;
        }
        let has_moved = self.attempt.slide(target);
        sounds::play(if has_moved { &sounds::SLIDE } else { &sounds::BLOCKED });
        if self.attempt.board.is_solved() {
            sounds::play(&sounds::SOLVED);
            self.is_new_best = self.attempt.score.record(self.size());
            self.attempt.keep();
        }
    }
}

fn shuffled(size: usize) -> Attempt {
    Attempt::new(Board::shuffled(size, &mut Framework::instance().random()))
}

/// It shuffles in both cases, because a replay depends on the order of the random numbers.
fn continued_or_shuffled(size: usize) -> Attempt {
    let new = shuffled(size);
    Attempt::unfinished(size).unwrap_or(new)
}

/// In replays before version 3, the puzzle ends when the player goes to the title.
fn title_ends_puzzle() -> bool {
    Framework::instance().replay_version() < 3
}

impl Playable for SlidePuzzle {
    type Action = Action;

    fn controls(&self) -> Controls<Action> {
        CONTROLS
    }

    fn title_menu(&self) -> Menu<Self> {
        let size = format!("Size: {0} x {0}", self.size());
        let choices: [(&str, kit::Action<Self>); _] = [
            (if self.is_unfinished() { "Continue" } else { "Play" }, Self::play),
            (&size, Self::next_size),
            ("Built-in picture", Self::use_first_picture),
        ];
        let has_third = self.first_picture.is_some() && !title_ends_puzzle();
        self.with_settings(Menu::usual_title(
            "SLIDE PUZZLE",
            &choices[..2 + usize::from(has_third)],
        ))
        .asking_before(&["Built-in picture"], "Your own picture is closed.")
    }

    fn pause_menu(&self) -> Menu<Self> {
        let losing = &["New shuffle", "Title"][..1 + usize::from(title_ends_puzzle())];
        self.with_settings(Menu::usual_pause(&[("New shuffle", Self::restart)])).asking_before(
            if self.is_unfinished() { losing } else { &[] },
            "This puzzle will be lost.",
        )
    }

    fn reset(&mut self) {
        self.attempt = shuffled(self.size());
        self.attempt.keep();
    }

    fn on_title(&mut self) {
        if title_ends_puzzle() || !self.is_unfinished() {
            self.reset();
        }
    }

    /// A puzzle in progress continues with the new picture. In frame 0, the file is the picture of
    /// the last visit.
    fn on_file(&mut self, file: &InputFile) -> Change<Self> {
        let framework = Framework::instance();
        let Ok(texture) = picture::open(file).map_err(|problem| framework.announce(problem)) else {
            return Change::stay();
        };
        framework.keep_dropped_file();
        let old_picture =
            std::mem::replace(&mut self.picture, Prepared::new(texture, Picture::new));
        self.first_picture.get_or_insert(old_picture);
        match (framework.frame(), self.is_unfinished()) {
            (0, _) => Change::stay(),
            (_, true) => self.play(),
            (_, false) => self.restart(),
        }
    }

    fn update(&mut self) -> Change<Self> {
        let (framework, layout) = (Framework::instance(), Layout::now());
        let input = framework.input();
        let (player, button) =
            (CONTROLS.read(&input), input.click().and_then(|at| layout.button_at(at)));
        for action in
            player.presses().chain((button == Some(Button::Numbers)).then_some(Action::Numbers))
        {
            match action {
                Action::Move(way) => self.push(way, self.settings.arrows),
                Action::Numbers if !self.attempt.board.is_solved() => self.settings.flip_numbers(),
                Action::Numbers | Action::Peek => {}
            }
        }
        if let Some(cell) = input.click().and_then(|at| layout.cell_at(at, self.size())) {
            self.slide(cell);
        }
        if let Some(way) = input.swipe().and_then(way_of) {
            self.push(way, Arrows::Piece);
        }
        let mouse = input.is_key_on(Key::MouseLeft).then_some(input.mouse().position);
        let pointer = input.touch().map(|touch| touch.start).or(mouse);
        self.is_peeking =
            player.is_on(Action::Peek) || pointer.is_some_and(|at| layout.thumbnail.contains(at));
        self.attempt.advance(framework.previous_frame_interval());
        if self.is_unfinished() {
            self.attempt.keep();
        }

        let score = self.attempt.score;
        if self.attempt.seconds_solved > ENDING_DELAY_SECONDS {
            let record_line = if self.is_new_best { "\nA new best!" } else { "" };
            self.is_peeking = false;
            self.end(Menu::usual_ending(
                "Solved",
                format!("{} moves in {}{record_line}", score.moves, score.clock()),
            ))
        } else if (input.wants_pause() || button == Some(Button::Menu))
            && !self.attempt.board.is_solved()
        {
            self.is_peeking = false;
            self.pause()
        } else {
            Change::stay()
        }
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.picture.refresh();
        view::draw_table(canvas, self.picture.get(), &self.attempt, self.settings);
        match self.is_peeking {
            true => view::draw_peek(canvas, &self.picture.get().whole),
            false => view::draw_pointed(canvas, &self.attempt.board),
        }
        CONTROLS.show(canvas);
    }

    fn draw_title(&mut self, canvas: &mut Canvas) {
        self.picture.refresh();
        view::draw_title_backdrop(canvas, &self.picture.get().whole, self.size());
    }

    fn report(&self, report: &mut Report) {
        let board = &self.attempt.board;
        report.add("tiles", Vec::from_iter(board.numbers().map(|tile| tile.to_string())).join(" "));
        report.add("moves", self.attempt.score.moves);
        report.add_yes_no("solved", board.is_solved());
        report.add("seconds", format_args!("{:.2}", self.attempt.score.time.as_secs_f32()));
    }
}
