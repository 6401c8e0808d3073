//! Connects the controls, the rules, the effects, the picture and the menus.

use gamelib::kit::{Change, Controls, Menu, Playable};
use gamelib::ui::palette::NIGHT;
use gamelib::{Canvas, Framework, Music, Random, Report, Result, Vec2};

use super::controls::{Action, CONTROLS, Steering};
use super::effects::Effects;
use super::rules::{Ending, FIELD, Round, Steer, Worm};
use super::view::{self, View};
use crate::ui::{best_score, is_compact, keep_best_score};

/// The key of the best score in the save file.
const BEST: &str = "best";
/// How long the crash shows before the dialog covers it.
const ENDING_FRAMES: u32 = 50;

pub struct WormGame {
    round: Round,
    /// The worm that runs around the title screen.
    title_worm: Worm,
    frames_since_ending: u32,
    has_beaten_best: bool,
    shows_path: bool,
    steering: Steering,
    effects: Effects,
    view: View,
    tune: Music,
    random: Random,
}

impl WormGame {
    pub fn new(skips_title: bool) -> Result<Self> {
        let (mut random, mut title_worm) =
            (Framework::instance().random(), Worm::new(Vec2::new(400.0, 505.0)));
        title_worm.grow(25);
        Ok(Self {
            round: Round::new(if skips_title { random.bits() } else { 0 }),
            title_worm,
            frames_since_ending: 0,
            has_beaten_best: false,
            shows_path: false,
            steering: Steering::default(),
            effects: Effects::default(),
            view: View::new()?,
            tune: Music::from_mml(include_str!("../../../assets/worm/tune.mml"))?,
            random,
        })
    }

    fn ending_menu(&self, ending: Ending) -> Menu<Self> {
        let heading = match ending {
            Ending::HitWall => "You hit the wall",
            Ending::BitItself => "You bit yourself",
            Ending::FullyGrown => "Fully grown!",
        };
        let (score, segments) = (self.round.score, self.round.worm.segment_count());
        let record = match best_score(BEST) {
            best if self.has_beaten_best && score >= best => "That is a new best!".into(),
            best => format!("Your best is {best}."),
        };
        Menu::usual_ending(heading, format!("{score} points with {segments} segments. {record}"))
    }
}

impl Playable for WormGame {
    type Action = Action;

    fn controls(&self) -> Controls<Action> {
        CONTROLS
    }

    fn title_menu(&self) -> Menu<Self> {
        let rules = "Eat apples to grow. Quick meals chain for up to five times\n\
                     the points. The wall, or your own body, ends the round.";
        let rules = if is_compact() { &rules.replace('\n', " ") } else { rules };
        Menu::usual_title("WORM", &[("Play", Self::restart)])
            .message(format!("{rules}\nBest score: {}", best_score::<u32>(BEST)))
    }

    fn tune(&self) -> Option<&Music> {
        Some(&self.tune)
    }

    fn reset(&mut self) {
        self.round = Round::new(self.random.bits());
        (self.frames_since_ending, self.has_beaten_best, self.steering, self.effects) =
            Default::default();
    }

    /// The title's "Play" prepares the next round.
    fn on_title(&mut self) {}

    fn update(&mut self) -> Change<Self> {
        let input = Framework::instance().input();
        if input.wants_pause() && self.round.ending.is_none() {
            return self.pause();
        }
        self.shows_path ^= CONTROLS.read(&input).is_triggered(Action::Path);
        let events = self.round.tick(self.steering.read(&input, self.round.worm.head()));
        self.effects.update(&events, &self.round);
        self.has_beaten_best |= keep_best_score(BEST, self.round.score);
        self.frames_since_ending += u32::from(self.round.ending.is_some());
        match self.round.ending.filter(|_| self.frames_since_ending == ENDING_FRAMES) {
            Some(ending) => self.end(self.ending_menu(ending)),
            None => Change::stay(),
        }
    }

    /// Steers the title's worm along a wavy ellipse, by aiming a little ahead of it.
    fn update_title(&mut self) {
        let (middle, radii) = (Vec2::from(FIELD.center()), Vec2::new(325.0, 200.0));
        let offset = self.title_worm.head() - middle;
        let ahead = Vec2::new(offset.x / radii.x, offset.y / radii.y).angle() + 0.2;
        let way = Vec2::from_angle(ahead) * (1.0 + 0.07 * gamelib::math::sin(11.0 * ahead));
        self.title_worm.step(Steer::Towards(middle + Vec2::new(way.x * radii.x, way.y * radii.y)));
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        canvas.clear(NIGHT);
        view::playfield().draw(canvas, |canvas| {
            self.view.draw_garden(canvas);
            self.view.draw_round(canvas, &self.round, self.steering.target);
            if self.shows_path {
                view::draw_path(canvas, &self.round.worm);
            }
        });
        view::draw_scores(canvas, &self.round, best_score(BEST));
        self.effects.draw(canvas, &view::playfield());
        // A phone has no room to show the path.
        CONTROLS
            .show_renamed(canvas, |it, name| (it != Action::Path || !is_compact()).then_some(name));
    }

    fn draw_title(&mut self, canvas: &mut Canvas) {
        canvas.clear(NIGHT);
        view::playfield().draw(canvas, |canvas| {
            self.view.draw_garden(canvas);
            self.view.draw_worm(canvas, &self.title_worm, view::Cell::Smiling);
        });
    }

    fn snapshot(&self) -> Option<Vec<i32>> {
        self.round.to_numbers()
    }

    fn restore(&mut self, numbers: &[i32]) -> Option<()> {
        self.round = Round::from_numbers(numbers, self.random.bits())?;
        Some(())
    }

    fn report(&self, report: &mut Report) {
        let head = self.round.worm.head();
        report.add("head", format_args!("{:.2} {:.2}", head.x, head.y));
        report.add("segments", self.round.worm.segment_count());
        report.add("score", self.round.score);
        report.add_yes_no("over", self.round.ending.is_some());
    }
}
