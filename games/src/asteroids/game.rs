//! Connects the controls, the rules, the sounds, the picture and the menus.

use gamelib::{Framework, Game, Input, Music, Random, Report, Result};

use super::controls;
use super::records::{Records, seconds};
use super::rules::{Field, Kind, Mode};
use super::sounds::Sounds;
use super::view::View;
use crate::ui::{Menus, Request, Screen};

/// The delay between the last explosion and the dialog that ends the game.
const ENDING_SECONDS: f32 = 1.5;

pub struct Asteroids {
    menus: Menus,
    field: Field,
    /// The rocks that drift behind the title.
    scenery: Field,
    /// Gives each game its seed.
    seeds: Random,
    /// The records when this game began.
    to_beat: Records,
    seconds_over: f32,
    sounds: Sounds,
    tune: Music,
    view: View,
}

impl Asteroids {
    pub fn new(mode: Mode, skips_title: bool) -> Result<Self> {
        let mut seeds = Framework::instance().random();
        Ok(Self {
            menus: Menus::new("ASTEROIDS", Records::describe, mode, skips_title),
            field: Field::new(mode, seeds.bits(), controls::by_keys),
            scenery: Field::scenery(seeds.bits()),
            seeds,
            to_beat: Records::load(mode),
            seconds_over: 0.0,
            sounds: Sounds::new(),
            tune: Music::from_mml(include_str!("../../../assets/asteroids/tune.mml"))?,
            view: View::new()?,
        })
    }

    fn reset(&mut self, mode: Mode) {
        self.field = Field::new(mode, self.seeds.bits(), controls::by_keys);
        (self.to_beat, self.seconds_over) = (Records::load(mode), 0.0);
        self.view.reset();
    }

    fn advance(&mut self, input: &Input, dt: f32) {
        self.field.update(input, dt);
        let events = self.field.take_events();
        self.sounds.update(&self.field, &events, dt);
        self.view.update(&mut self.field, &events, dt);
        Records::keep(&self.field);
    }

    fn play(&mut self, input: &Input, dt: f32) {
        Framework::instance().hide_cursor();
        self.advance(input, dt);
        if self.field.is_over() {
            self.seconds_over += dt;
            if self.seconds_over >= ENDING_SECONDS {
                self.show_ending();
            }
        } else {
            self.menus.pause_if_asked(input);
        }
    }

    fn show_ending(&mut self) {
        let tally = self.field.tally;
        let (heading, detail) = match self.field.mode {
            Mode::Modern => ("Game over", format!("Wave {}", tally.wave)),
            Mode::Classic => ("All clear", format!("Time {}", seconds(tally.time.as_millis()))),
        };
        let summary = format!("Score {}   {detail}", tally.score);
        self.menus.show_ending(heading, &summary, self.to_beat.is_beaten_by(&self.field));
    }
}

impl Game for Asteroids {
    fn update(&mut self) {
        self.menus.play_tune(&self.tune);
        let framework = Framework::instance();
        let (input, dt) = (framework.input(), framework.dt());
        let request = self.menus.update();
        if let Some(Request::NewGame(mode)) = request {
            self.reset(mode);
        }

        // The key that closed a dialog must not also control the ship.
        let no_keys = &Input::default();
        match self.menus.screen() {
            Screen::Playing => self.play(if request.is_some() { no_keys } else { &input }, dt),
            Screen::Over => self.advance(no_keys, dt),
            Screen::Paused => {}
            Screen::Title => {
                self.scenery.update(no_keys, dt);
                let events = self.scenery.take_events();
                self.view.update(&mut self.scenery, &events, dt);
            }
        }
        self.sounds.set_engine(self.menus.screen() == Screen::Playing && self.field.is_thrusting());
    }

    fn draw(&mut self) {
        let mut vram = Framework::instance().video_memory();
        let canvas = &mut vram.canvas();
        Framework::instance().show_controls(&controls::ON_SCREEN);
        match self.menus.screen() {
            Screen::Title => self.view.draw_scenery(canvas, &self.scenery),
            _ => self.view.draw(canvas, &self.field, Records::load(self.field.mode).score),
        }
        self.menus.draw(canvas);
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
