//! Asteroids, as the full game or the textbook one, built from actors and components.
//!
//! `rules` spawns actors that move and collide but cannot be seen. `view` gives each its sprite as
//! it appears. This file moves between the menus and the game.

mod controls;
mod menus;
mod rules;
mod sounds;
mod view;

use gamelib::{Config, Framework, Game, Input, Key, Launch, Random, Report, Result};

use crate::ui::Dialog;
use menus::{Choice, Records};
use rules::{Field, Kind, LONGEST_STEP, Mode};
use sounds::Sounds;
use view::View;

/// How long the last explosion has to itself before the dialog comes.
const ENDING_SECONDS: f32 = 1.5;

/// The game's name, screen and options.
pub fn config() -> Config {
    Config::new("asteroids", rules::SIZE.x as usize, rules::SIZE.y as usize)
        .title("Asteroids")
        .about("Shoot the rocks before they hit you.")
        .version(env!("CARGO_PKG_VERSION"))
        .examples("asteroids\nasteroids --mode classic --play\nasteroids --demo")
        .demo(include_str!("../../../assets/asteroids/demo.replay"))
        .touch_keys(&[Key::Left, Key::Right, Key::Up, Key::Down, Key::Space, Key::Escape])
        .variable_step(LONGEST_STEP)
        .option("mode", "NAME", "The rules: modern (the default) or classic")
}

/// Plays until the player quits.
pub fn run(launch: Launch) -> Result<Report> {
    let mode = launch.option("mode")?.unwrap_or(Mode::Modern);
    let screen = |skip| if skip { Screen::Playing } else { Screen::Title(menus::title(mode)) };
    let skip_title = launch.flag("play");
    launch.run(|| Asteroids::new(mode, screen(skip_title)))
}

enum Screen {
    Title(Dialog<Choice>),
    Playing,
    Paused(Dialog<Choice>),
    Over(Dialog<Choice>),
}

struct Asteroids {
    screen: Screen,
    field: Field,
    /// The rocks that drift behind the title.
    scenery: Field,
    /// Gives each game its seed.
    seeds: Random,
    /// The records when this game began.
    to_beat: Records,
    seconds_over: f32,
    sounds: Sounds,
    view: View,
}

impl Asteroids {
    fn new(mode: Mode, screen: Screen) -> Result<Self> {
        let mut seeds = Framework::instance().random();
        Ok(Self {
            screen,
            field: Field::new(mode, seeds.bits(), controls::by_keys),
            scenery: Field::scenery(seeds.bits()),
            seeds,
            to_beat: Records::load(mode),
            seconds_over: 0.0,
            sounds: Sounds::new(),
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
        self.advance(input, dt);
        if self.field.is_over() {
            self.seconds_over += dt;
            if self.seconds_over >= ENDING_SECONDS {
                self.screen = Screen::Over(menus::game_over(&self.field, self.to_beat));
            }
        } else if input.is_key_triggered(Key::Escape) || input.is_key_triggered(Key::P) {
            self.screen = Screen::Paused(menus::pause());
        }
    }

    fn obey(&mut self, choice: Choice) {
        let mode = self.field.mode();
        match choice {
            Choice::Play => self.screen = Screen::Playing,
            Choice::Restart => {
                self.reset(mode);
                self.screen = Screen::Playing;
            }
            Choice::Title => {
                self.reset(mode);
                self.screen = Screen::Title(menus::title(mode));
            }
            Choice::SwitchMode => {
                self.reset(if mode == Mode::Modern { Mode::Classic } else { Mode::Modern });
                if let Screen::Title(dialog) = &mut self.screen {
                    menus::show_mode(dialog, self.field.mode());
                }
            }
            Choice::Quit => Framework::instance().request_end(),
        }
    }
}

impl Game for Asteroids {
    fn update(&mut self) {
        let framework = Framework::instance();
        let (input, dt) = (framework.input(), framework.dt());
        let choice = match &mut self.screen {
            Screen::Playing => None,
            // A player who is still hammering Space should get to read the score.
            Screen::Over(_) if input.is_key_triggered(Key::Space) => None,
            Screen::Title(dialog) | Screen::Paused(dialog) | Screen::Over(dialog) => {
                dialog.update()
            }
        };
        choice.into_iter().for_each(|choice| self.obey(choice));

        // The key that worked a dialog is not also the ship's.
        let no_keys = &Input::default();
        match self.screen {
            Screen::Playing => self.play(if choice.is_some() { no_keys } else { &input }, dt),
            Screen::Over(_) => self.advance(no_keys, dt),
            Screen::Paused(_) => {}
            Screen::Title(_) => {
                self.scenery.update(no_keys, dt);
                let events = self.scenery.take_events();
                self.view.update(&mut self.scenery, &events, dt);
            }
        }
        self.sounds.set_engine(matches!(self.screen, Screen::Playing) && self.field.is_thrusting());
    }

    fn draw(&mut self) {
        let mut vram = Framework::instance().video_memory();
        let canvas = &mut vram.canvas();
        match self.screen {
            Screen::Title(_) => self.view.draw_scenery(canvas, &self.scenery),
            _ => self.view.draw(canvas, &self.field, Records::load(self.field.mode()).score),
        }
        if let Screen::Title(dialog) | Screen::Paused(dialog) | Screen::Over(dialog) = &self.screen
        {
            dialog.draw(canvas);
        }
    }

    fn report(&self, report: &mut Report) {
        let (field, (position, angle)) = (&self.field, self.field.ship_pose());
        report.add("ship", format_args!("{:.2} {:.2}", position.x, position.y));
        report.add("angle", format_args!("{angle:.4}"));
        report.add("asteroids", field.count(Kind::is_rock));
        report.add("lasers", field.count(|kind| kind == Kind::Laser));
        report.add("score", field.tally().score);
        report.add("lives", field.tally().lives);
        report.add("wave", field.tally().wave);
        report.add_yes_no("over", field.is_over());
        report.add("mode", field.mode().name());
        report.add("best", Records::load(field.mode()).score);
    }
}
