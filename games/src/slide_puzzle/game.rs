//! Shows the menus, and handles keys, clicks and touches.

use gamelib::ui::Dialog;
use gamelib::{Framework, Game, Key, Point, Report, Texture};

use super::attempt::Attempt;
use super::layout::{Button, Layout};
use super::picture::{self, Picture};
use super::rules::{Board, SIZES};
use super::saves::{Arrows, Settings};
use super::sounds;
use super::view;
use crate::ui::Prepared;

/// How long the finished picture is shown before the final dialog covers it.
const ENDING_DELAY_SECONDS: f32 = 2.2;

#[derive(Clone, Copy)]
enum Choice {
    Resume,
    Shuffle,
    NextSize,
    Numbers,
    Arrows,
    Title,
    Quit,
}

/// The menu rows of the choices that switch a setting.
const SIZE_ROW: usize = 1;
const NUMBERS_ROW: usize = 2;
const ARROWS_ROW: usize = 3;

enum Screen {
    Title(Dialog<Choice>),
    Playing,
    Paused(Dialog<Choice>),
    Solved(Dialog<Choice>),
}

pub struct SlidePuzzle {
    picture: Prepared<Picture>,
    settings: Settings,
    attempt: Attempt,
    screen: Screen,
    is_peeking: bool,
    is_new_best: bool,
}

impl SlidePuzzle {
    pub fn new(texture: Texture, size: usize, settings: Settings) -> Self {
        Self {
            picture: Prepared::new(texture, Picture::new),
            settings,
            attempt: shuffled(size),
            screen: Screen::Playing,
            is_peeking: false,
            is_new_best: false,
        }
    }

    pub fn at_title(self) -> Self {
        Self { screen: self.title(), ..self }
    }

    pub fn with_attempt(self, attempt: Attempt) -> Self {
        Self { attempt, ..self }
    }

    fn size(&self) -> usize {
        self.attempt.board.size()
    }

    fn size_label(&self) -> String {
        format!("Size: {0} x {0}", self.size())
    }

    fn setting_labels(&self) -> [String; 2] {
        let numbers = if self.settings.is_numbered { "on" } else { "off" };
        [format!("Numbers: {numbers}"), format!("Arrows move: {}", self.settings.arrows.name())]
    }

    fn title(&self) -> Screen {
        let (size, [numbers, arrows]) = (self.size_label(), self.setting_labels());
        let choices = [
            ("Play", Choice::Resume),
            (&size, Choice::NextSize),
            (&numbers, Choice::Numbers),
            (&arrows, Choice::Arrows),
            ("Quit", Choice::Quit),
        ];
        Screen::Title(Dialog::title("SLIDE PUZZLE", &choices).on_escape(Choice::Quit))
    }

    fn pause(&mut self) {
        let [numbers, arrows] = self.setting_labels();
        let choices = [
            ("Resume", Choice::Resume),
            ("New shuffle", Choice::Shuffle),
            (&numbers, Choice::Numbers),
            (&arrows, Choice::Arrows),
            ("Title", Choice::Title),
        ];
        let losing: &[&str] =
            if self.attempt.score.moves > 0 { &["New shuffle", "Title"] } else { &[] };
        let pause = Dialog::pause("PAUSED", &choices, Choice::Resume);
        self.screen = Screen::Paused(pause.asking_before(losing, "This puzzle will be lost."));
    }

    fn ending(&self) -> Screen {
        let score = self.attempt.score;
        let record_line = if self.is_new_best { "\nA new best!" } else { "" };
        let message = format!("{} moves in {}{record_line}", score.moves, score.clock());
        Screen::Solved(Dialog::ending("SOLVED", Choice::Shuffle, Choice::Title).message(message))
    }

    fn apply_choice(&mut self, choice: Choice) {
        match choice {
            Choice::Resume => self.screen = Screen::Playing,
            Choice::Shuffle => {
                (self.attempt, self.screen) = (shuffled(self.size()), Screen::Playing)
            }
            Choice::Title => (self.attempt, self.screen) = (shuffled(self.size()), self.title()),
            Choice::NextSize => {
                let next = Some(self.size() + 1).filter(|size| SIZES.contains(size));
                self.attempt = shuffled(next.unwrap_or(*SIZES.start()));
            }
            Choice::Numbers => self.settings.flip_numbers(),
            Choice::Arrows => self.settings.flip_arrows(),
            Choice::Quit => Framework::instance().request_end(),
        }
        let (size, [numbers, arrows]) = (self.size_label(), self.setting_labels());
        if let Screen::Title(menu) = &mut self.screen {
            menu.relabel(SIZE_ROW, &size);
        }
        if let Screen::Title(menu) | Screen::Paused(menu) = &mut self.screen {
            menu.relabel(NUMBERS_ROW, &numbers);
            menu.relabel(ARROWS_ROW, &arrows);
        }
    }

    fn play(&mut self) {
        let framework = Framework::instance();
        let (input, mouse) = (framework.input(), framework.mouse().position);
        for (key, letter) in input.presses() {
            if !self.attempt.board.is_solved() {
                self.press(key, letter, mouse);
            }
        }
        if !self.attempt.board.is_solved() {
            if let Some(at) = input.tap() {
                self.click(at);
            }
            if let Some(way) = input.swipe().and_then(way_of) {
                self.push(way, Arrows::Piece);
            }
        }
        if input.has_lost_focus() && !self.attempt.board.is_solved() {
            self.pause();
        }
        // If Space or the mouse button is still down from closing a menu, that is not a peek.
        let thumbnail = Layout::now().thumbnail;
        let peeks = |is_down: &dyn Fn(Key) -> bool| {
            is_down(Key::Space) || (is_down(Key::MouseLeft) && thumbnail.contains(mouse))
        };
        self.is_peeking = peeks(&|key| input.is_key_triggered(key))
            || (self.is_peeking && peeks(&|key| input.is_key_on(key)))
            || input.touch().is_some_and(|touch| thumbnail.contains(touch.start));
        self.attempt.advance(framework.previous_frame_interval());
        if self.attempt.seconds_solved > ENDING_DELAY_SECONDS {
            self.screen = self.ending();
        }
    }

    fn press(&mut self, key: Key, letter: Option<char>, mouse: Point) {
        match (key, way_of(key)) {
            _ if letter == Some('n') => self.settings.flip_numbers(),
            (_, Some(way)) => self.push(way, self.settings.arrows),
            (Key::Escape, _) => self.pause(),
            (Key::MouseLeft, _) => self.click(mouse),
            _ => {}
        }
    }

    fn click(&mut self, at: Point) {
        let layout = Layout::now();
        match layout.button_at(at) {
            Some(Button::Numbers) => self.settings.flip_numbers(),
            Some(Button::Menu) => self.pause(),
            None => {
                if let Some(cell) = layout.cell_at(at, self.size()) {
                    self.slide(cell);
                }
            }
        }
    }

    fn push(&mut self, way: Point, what_moves: Arrows) {
        let blank = self.attempt.board.blank();
        self.slide(if what_moves == Arrows::Blank { blank + way } else { blank - way });
    }

    /// In frame 0 this is the picture from before a page reload, so the puzzle continues.
    fn use_picture(&mut self, texture: Texture) {
        let framework = Framework::instance();
        framework.keep_dropped_file();
        match framework.frame() {
            0 => self.picture = Prepared::new(texture, Picture::new),
            _ => *self = Self::new(texture, self.size(), self.settings),
        }
    }

    fn slide(&mut self, target: Point) {
        let has_moved = self.attempt.slide(target);
        sounds::play(if has_moved { &sounds::SLIDE } else { &sounds::BLOCKED });
        if self.attempt.board.is_solved() {
            sounds::play(&sounds::SOLVED);
            self.is_new_best = self.attempt.score.record(self.size());
        }
    }
}

fn way_of(arrow: Key) -> Option<Point> {
    let ways =
        [(Key::Left, (-1, 0)), (Key::Right, (1, 0)), (Key::Up, (0, -1)), (Key::Down, (0, 1))];
    ways.into_iter().find(|(key, _)| *key == arrow).map(|(_, way)| way.into())
}

fn shuffled(size: usize) -> Attempt {
    Attempt::new(Board::shuffled(size, &mut Framework::instance().random()))
}

impl Game for SlidePuzzle {
    fn update(&mut self) {
        let framework = Framework::instance();
        match framework.dropped_file().as_deref().map(picture::open) {
            Some(Ok(texture)) => self.use_picture(texture),
            Some(Err(problem)) => framework.announce(problem),
            None => {}
        }
        match &mut self.screen {
            Screen::Playing => self.play(),
            Screen::Title(menu) | Screen::Paused(menu) | Screen::Solved(menu) => {
                if let Some(choice) = menu.update() {
                    self.apply_choice(choice);
                }
            }
        }
        self.attempt.keep();
    }

    fn draw(&mut self) {
        self.picture.refresh();
        let mut vram = Framework::instance().video_memory();
        let (canvas, picture) = (&mut vram.canvas(), self.picture.get());
        if let Screen::Title(_) = self.screen {
            view::draw_title_backdrop(canvas, &picture.whole, self.size());
        } else {
            view::draw_table(canvas, picture, &self.attempt, self.settings);
        }
        match &self.screen {
            Screen::Playing if self.is_peeking => view::draw_peek(canvas, &picture.whole),
            Screen::Playing => view::draw_pointed(canvas, &self.attempt.board),
            Screen::Title(menu) | Screen::Paused(menu) | Screen::Solved(menu) => menu.draw(canvas),
        }
    }

    fn report(&self, report: &mut Report) {
        let board = &self.attempt.board;
        report.add("tiles", Vec::from_iter(board.numbers().map(|tile| tile.to_string())).join(" "));
        report.add("moves", self.attempt.score.moves);
        report.add_yes_no("solved", board.is_solved());
        report.add("seconds", format_args!("{:.2}", self.attempt.score.time.as_secs_f32()));
    }
}
