//! Switches between the title, a round and its ending.

use gamelib::ui::palette::NIGHT;
use gamelib::ui::{Dialog, draw_keys};
use gamelib::{Event, Framework, Game, Key, Music, Random, Report, Result, Vec2};

use super::controls::Controls;
use super::effects::Effects;
use super::rules::{Ending, FIELD, Round, Steer, Worm};
use super::view::{self, View};
use crate::ui::{best_score, is_compact, keep_best_score, play_tune};

/// The key of the best score in the save file.
const BEST: &str = "best";
/// How long the crash shows before the dialog covers it.
const ENDING_FRAMES: u32 = 50;
const KEYS: [(&str, &str); 6] = [
    ("←→", "turn"),
    ("Mouse", "steer"),
    ("Drag", "steer"),
    ("Space", "dash"),
    ("Tab", "show path"),
    ("Esc", "pause"),
];
/// A phone has no room to show the path, so it leaves out the last control.
const ON_SCREEN: [(Key, &str); 5] = [
    (Key::Left, "Turn left"),
    (Key::Right, "Turn right"),
    (Key::Space, "Dash"),
    (Key::Escape, "Pause"),
    (Key::Tab, "Path"),
];

#[derive(Clone, Copy)]
enum Choice {
    Play,
    Resume,
    Title,
    Quit,
}

pub struct WormGame {
    round: Round,
    /// The worm that runs around the title screen.
    title_worm: Option<Worm>,
    dialog: Option<Dialog<Choice>>,
    frames_since_ending: u32,
    /// The best score before this round.
    best: u32,
    shows_path: bool,
    controls: Controls,
    effects: Effects,
    view: View,
    tune: Music,
    random: Random,
}

impl WormGame {
    pub fn new() -> Result<Self> {
        let mut game = Self {
            round: Round::new(0),
            title_worm: None,
            dialog: None,
            frames_since_ending: 0,
            best: 0,
            shows_path: false,
            controls: Controls::default(),
            effects: Effects::default(),
            view: View::new()?,
            tune: Music::from_mml(include_str!("../../../assets/worm/tune.mml"))?,
            random: Framework::instance().random(),
        };
        game.show_title();
        Ok(game)
    }

    pub fn start_round(&mut self) {
        self.round = Round::new(self.random.bits());
        self.best = best_score(BEST);
        (self.title_worm, self.dialog, self.frames_since_ending) = (None, None, 0);
        self.controls = Controls::default();
        self.effects = Effects::default();
    }

    fn show_title(&mut self) {
        let mut title_worm = Worm::new(Vec2::new(400.0, 505.0));
        title_worm.grow(25);
        self.title_worm = Some(title_worm);
        let rules = "Eat apples to grow. Quick meals chain for up to five times\n\
                     the points. The wall, or your own body, ends the round.";
        let rules = if is_compact() { &rules.replace('\n', " ") } else { rules };
        let choices = [("Play", Choice::Play), ("Quit", Choice::Quit)];
        let message = format!("{rules}\nBest score: {}", best_score::<u32>(BEST));
        self.dialog =
            Some(Dialog::title("WORM", &choices).message(message).on_escape(Choice::Quit));
    }

    fn show_pause(&mut self) {
        let choices =
            [("Resume", Choice::Resume), ("Start again", Choice::Play), ("Title", Choice::Title)];
        self.dialog = Some(
            Dialog::pause("Paused", &choices, Choice::Resume)
                .asking_before(&["Start again", "Title"], "This round will be lost."),
        );
    }

    fn show_ending(&mut self, ending: Ending) {
        let heading = match ending {
            Ending::HitWall => "You hit the wall",
            Ending::BitItself => "You bit yourself",
            Ending::FullyGrown => "Fully grown!",
        };
        let (score, segments) = (self.round.score, self.round.worm.segment_count());
        let record = match score > self.best {
            true => "That is a new best!".into(),
            false => format!("Your best is {}.", self.best),
        };
        let message = format!("{score} points with {segments} segments. {record}");
        self.dialog = Some(Dialog::ending(heading, Choice::Play, Choice::Title).message(message));
    }

    fn play(&mut self) {
        let input = Framework::instance().input();
        let wants_pause = input.is_key_triggered(Key::Escape) || input.has_lost_focus();
        if wants_pause && self.round.ending.is_none() {
            return self.show_pause();
        }
        let command = self.controls.read(&input, self.round.worm.head(), view::playfield());
        let events = self.round.tick(command);
        self.effects.update(&events, &self.round);
        keep_best_score(BEST, self.round.score);
        if let Some(ending) = self.round.ending {
            self.frames_since_ending += 1;
            if self.frames_since_ending == ENDING_FRAMES {
                self.show_ending(ending);
            }
        }
    }
}

/// Steers the title's worm along a wavy ellipse, by aiming a little ahead of it.
fn steer_title_worm(title_worm: &mut Worm) {
    let (middle, radii) = (Vec2::from(FIELD.center()), Vec2::new(325.0, 200.0));
    let offset = title_worm.head() - middle;
    let ahead = Vec2::new(offset.x / radii.x, offset.y / radii.y).angle() + 0.2;
    let way = Vec2::from_angle(ahead) * (1.0 + 0.07 * gamelib::math::sin(11.0 * ahead));
    title_worm.step(Steer::Towards(middle + Vec2::new(way.x * radii.x, way.y * radii.y)));
}

impl Game for WormGame {
    fn update(&mut self) {
        self.shows_path ^= Framework::instance().is_key_triggered(Key::Tab);
        let is_resized = |event: &Event| matches!(event, Event::Compact(_));
        if self.title_worm.is_some()
            && Framework::instance().input().events().iter().any(is_resized)
        {
            self.show_title();
        }
        self.title_worm.iter_mut().for_each(steer_title_worm);
        let is_over = self.title_worm.is_none() && self.round.ending.is_some();
        let is_paused = self.title_worm.is_none() && !is_over && self.dialog.is_some();
        play_tune(&self.tune, is_paused, is_over);
        let Some(dialog) = &mut self.dialog else { return self.play() };
        match dialog.update() {
            Some(Choice::Play) => self.start_round(),
            Some(Choice::Resume) => self.dialog = None,
            Some(Choice::Title) => self.show_title(),
            Some(Choice::Quit) => Framework::instance().request_end(),
            None => {}
        }
    }

    fn draw(&mut self) {
        let mut screen = Framework::instance().video_memory();
        let canvas = &mut screen.canvas();
        Framework::instance()
            .show_controls(&ON_SCREEN[..ON_SCREEN.len() - usize::from(is_compact())]);
        canvas.clear(NIGHT);
        view::playfield().draw(canvas, |canvas| {
            self.view.draw_garden(canvas);
            if let Some(title_worm) = &self.title_worm {
                return self.view.draw_worm(canvas, title_worm, view::Cell::Smiling);
            }
            self.view.draw_round(canvas, &self.round, self.controls.target);
            if self.shows_path {
                view::draw_path(canvas, &self.round.worm);
            }
        });
        if self.title_worm.is_none() {
            view::draw_scores(canvas, &self.round, self.best);
            self.effects.draw(canvas, view::playfield());
        }
        match &self.dialog {
            Some(dialog) => dialog.draw(canvas),
            None => draw_keys(canvas, &KEYS),
        }
    }

    fn report(&self, report: &mut Report) {
        let head = self.round.worm.head();
        report.add("head", format_args!("{:.2} {:.2}", head.x, head.y));
        report.add("segments", self.round.worm.segment_count());
        report.add("score", self.round.score);
        report.add_yes_no("over", self.round.ending.is_some());
    }
}
