//! Connects the controls, the rules, the sounds, the picture and the menus.

use gamelib::kit::{Change, Controls, Menu, Playable};
use gamelib::{Canvas, Framework, Input, Music, Random, Report, Result};

use super::controls::{self, Action, CONTROLS};
use super::records::{Records, seconds};
use super::rules::{Field, Kind, Mode};
use super::sounds::Sounds;
use super::view::View;
use crate::ui::score_ending;

/// The delay between the last explosion and the dialog that ends the game.
const ENDING_SECONDS: f32 = 1.5;

pub struct Asteroids {
    field: Field,
    /// The rocks that drift behind the title.
    scenery: Field,
    /// Gives each game its seed.
    seeds: Random,
    has_beaten_best: bool,
    seconds_over: f32,
    sounds: Sounds,
    tune: Music,
    view: View,
}

impl Asteroids {
    pub fn new(mode: Mode) -> Result<Self> {
        let mut seeds = Framework::instance().random();
        Ok(Self {
            field: Field::new(mode, seeds.bits(), controls::by_keys),
            scenery: Field::scenery(seeds.bits()),
            seeds,
            has_beaten_best: false,
            seconds_over: 0.0,
            sounds: Sounds::new(),
            tune: Music::from_mml(include_str!("../../../assets/asteroids/tune.mml"))?,
            view: View::new()?,
        })
    }

    fn switch_mode(&mut self) -> Change<Self> {
        self.field.mode = self.field.mode.other();
        self.reset();
        Change::stay()
    }

    fn advance(&mut self, input: &Input) {
        let dt = Framework::instance().dt();
        self.field.update(input, dt);
        let events = self.field.take_events();
        self.sounds.update(&self.field, &events, dt);
        self.sounds.set_engine(self.field.is_thrusting() && !self.field.is_over());
        self.view.update(&mut self.field, &events, dt);
        self.has_beaten_best |= Records::keep(&self.field);
        self.seconds_over += if self.field.is_over() { dt } else { 0.0 };
    }
}

impl Playable for Asteroids {
    type Action = Action;

    fn controls(&self) -> Controls<Action> {
        CONTROLS
    }

    fn title_menu(&self) -> Menu<Self> {
        let mode = format!("Mode: {}", self.field.mode.name());
        Menu::usual_title("ASTEROIDS", &[("Play", Self::play), (&mode, Self::switch_mode)])
            .message(format!("Best: {}", Records::describe()))
    }

    fn tune(&self) -> Option<&Music> {
        Some(&self.tune)
    }

    fn reset(&mut self) {
        self.field = Field::new(self.field.mode, self.seeds.bits(), controls::by_keys);
        (self.has_beaten_best, self.seconds_over) = (false, 0.0);
        self.view.reset();
    }

    /// The field already moves in the frame in which a menu closes.
    fn on_play(&mut self) {
        self.advance(&Input::default());
    }

    fn update(&mut self) -> Change<Self> {
        let input = Framework::instance().input();
        Framework::instance().hide_cursor();
        self.advance(&input);
        if input.wants_pause() && !self.field.is_over() {
            self.sounds.set_engine(false);
            return self.pause();
        } else if self.seconds_over < ENDING_SECONDS {
            return Change::stay();
        }
        let tally = self.field.tally;
        let (heading, detail) = match self.field.mode {
            Mode::Modern => ("Game over", format!("Wave {}", tally.wave)),
            Mode::Classic => ("All clear", format!("Time {}", seconds(tally.time.as_millis()))),
        };
        let is_best = self.has_beaten_best && Records::are_held_by(&self.field);
        self.end(score_ending(heading, &format!("Score {}   {detail}", tally.score), is_best))
    }

    fn update_ending(&mut self) {
        self.advance(&Input::default());
    }

    fn update_title(&mut self) {
        let dt = Framework::instance().dt();
        self.scenery.update(&Input::default(), dt);
        let events = self.scenery.take_events();
        self.view.update(&mut self.scenery, &events, dt);
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.view.draw(canvas, &self.field, Records::load(self.field.mode).score);
    }

    fn draw_title(&mut self, canvas: &mut Canvas) {
        self.view.draw_scenery(canvas, &self.scenery);
    }

    fn snapshot(&self) -> Option<Vec<i32>> {
        self.field.to_numbers()
    }

    fn restore(&mut self, numbers: &[i32]) -> Option<()> {
        self.field = Field::from_numbers(numbers, self.seeds.bits(), controls::by_keys)?;
        let events = self.field.take_events();
        self.view.update(&mut self.field, &events, 0.0);
        Some(())
    }

    fn report(&self, report: &mut Report) {
        let (field, (position, angle)) = (&self.field, self.field.ship_pose());
        report.add("ship", format_args!("{:.2} {:.2}", position.x, position.y));
        report.add("angle", format_args!("{angle:.4}"));
        report.add("asteroids", field.count(Kind::is_rock));
        report.add("lasers", field.count(|kind| kind == Kind::Laser));
        report.add("score", field.tally.score);
        report.add("lives", field.tally.lives);
        report.add("wave", field.tally.wave);
        report.add_yes_no("over", field.is_over());
        report.add("mode", field.mode.name());
        report.add("best", Records::load(field.mode).score);
    }
}
