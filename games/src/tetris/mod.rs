//! Tetris, by today's rules or the classic ones.
//!
//! `controls` turns keys into actions, `rules` turns actions into events, and `sounds` and `view`
//! show those to the player. This file moves between the menus and the game.

mod controls;
mod menus;
mod rules;
mod sounds;
mod view;

use gamelib::{Config, Framework, Game, Key, Launch, Random, Report, Result};

use crate::ui::{Dialog, draw_keys};
use controls::Controls;
use menus::Choice;
use rules::{Engine, Mode, Phase};
use sounds::Sounds;
use view::View;

/// The game's name, screen and options.
pub fn config() -> Config {
    use Key::{C, Down, Escape, Left, Right, Space, Up, Z};
    Config::new("tetris", 800, 600)
        .title("Tetris")
        .about("Fit the falling pieces into full rows.")
        .version(env!("CARGO_PKG_VERSION"))
        .examples("tetris\ntetris --mode classic --play\ntetris --demo")
        .demo(include_str!("../../../assets/tetris/demo.replay"))
        .touch_keys(&[Left, Right, Down, Up, Z, C, Space, Escape])
        .option("mode", "NAME", "The rules: modern (the default) or classic")
}

/// Plays until the player quits.
pub fn run(launch: Launch) -> Result<Report> {
    let mode = launch.option("mode")?.unwrap_or(Mode::Modern);
    let screen = |skip| if skip { Screen::Playing } else { Screen::Title(menus::title(mode)) };
    let skip_title = launch.flag("play");
    launch.run(|| Tetris::new(mode, screen(skip_title)))
}

enum Screen {
    Title(Dialog<Choice>),
    Playing,
    Paused(Dialog<Choice>),
    Over(Dialog<Choice>),
}

struct Tetris {
    screen: Screen,
    engine: Engine,
    /// Gives each game its seed.
    seeds: Random,
    /// The best score when this game began.
    score_to_beat: u64,
    controls: Controls,
    sounds: Sounds,
    view: View,
}

impl Tetris {
    fn new(mode: Mode, screen: Screen) -> Result<Self> {
        let mut seeds = Framework::instance().random();
        Ok(Self {
            screen,
            engine: Engine::new(mode, seeds.bits()),
            seeds,
            score_to_beat: menus::best_score(mode),
            controls: Controls::default(),
            sounds: Sounds::new(),
            view: View::new()?,
        })
    }

    fn reset(&mut self, mode: Mode) {
        self.engine = Engine::new(mode, self.seeds.bits());
        self.score_to_beat = menus::best_score(mode);
        self.controls = Controls::default();
        self.view.reset();
    }

    fn play(&mut self, framework: &Framework) {
        let (input, elapsed) = (framework.input(), framework.previous_frame_interval());
        let pause = input.is_key_triggered(Key::Escape) || input.is_key_triggered(Key::P);
        if pause && self.engine.phase() != Phase::Over {
            self.screen = Screen::Paused(menus::pause());
            return;
        }

        for action in self.controls.actions(self.engine.mode(), &input, elapsed) {
            self.engine.act(action);
        }
        self.engine.advance(elapsed);
        let events = self.engine.take_events();
        events.iter().for_each(|&event| self.sounds.play(event));
        self.view.update(&self.engine, &events, framework.dt());

        menus::keep_best_score(self.engine.mode(), self.engine.tally().score);
        if self.view.has_shown_the_end() {
            self.screen = Screen::Over(menus::game_over(self.engine.tally(), self.score_to_beat));
        }
    }

    fn obey(&mut self, choice: Choice) {
        let mode = self.engine.mode();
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
                    menus::show_mode(dialog, self.engine.mode());
                }
            }
            Choice::Quit => Framework::instance().request_end(),
        }
    }
}

impl Game for Tetris {
    fn update(&mut self) {
        let framework = Framework::instance();
        match &mut self.screen {
            Screen::Playing => self.play(&framework),
            // A player who is still hammering Space should get to read the score.
            Screen::Over(_) if framework.is_key_triggered(Key::Space) => {}
            Screen::Title(dialog) | Screen::Paused(dialog) | Screen::Over(dialog) => {
                if let Some(choice) = dialog.update() {
                    self.obey(choice);
                }
            }
        }
    }

    fn draw(&mut self) {
        let framework = Framework::instance();
        let mut vram = framework.video_memory();
        let canvas = &mut vram.canvas();
        let mode = self.engine.mode();
        match self.screen {
            Screen::Title(_) => self.view.draw_title(canvas, framework.time().as_secs_f32()),
            _ => self.view.draw(canvas, &self.engine, menus::best_score(mode)),
        }
        match &self.screen {
            Screen::Playing => draw_keys(canvas, controls::help(mode)),
            Screen::Title(dialog) | Screen::Paused(dialog) | Screen::Over(dialog) => {
                dialog.draw(canvas);
            }
        }
    }

    fn report(&self, report: &mut Report) {
        let tally = self.engine.tally();
        report.add("score", tally.score);
        report.add("lines", tally.lines);
        report.add("pieces", tally.pieces);
        report.add_yes_no("over", self.engine.phase() == Phase::Over);
        report.add("mode", self.engine.mode().name());
        report.add("best", menus::best_score(self.engine.mode()));
    }
}
