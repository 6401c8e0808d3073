//! Connects the controls, the rules, the sounds, the picture and the menus.

use gamelib::ui::draw_keys;
use gamelib::{Framework, Game, Music, Random, Report, Result};

use super::controls::{self, Controls};
use super::rules::{Engine, Mode, Phase, Tally};
use super::sounds;
use super::view::View;
use crate::ui::{Menus, Request, Screen, best_score, keep_best_score};

pub struct Tetris {
    menus: Menus,
    engine: Engine,
    /// Gives each game its seed.
    seeds: Random,
    /// The best score when this game began.
    score_to_beat: u64,
    controls: Controls,
    tune: Music,
    view: View,
}

impl Tetris {
    pub fn new(mode: Mode, skips_title: bool) -> Result<Self> {
        let mut seeds = Framework::instance().random();
        Ok(Self {
            menus: Menus::new("TETRIS", describe_records, mode, skips_title),
            engine: Engine::new(mode, seeds.bits()),
            seeds,
            score_to_beat: best(mode),
            controls: Controls::default(),
            tune: Music::from_mml(include_str!("../../../assets/tetris/tune.mml"))?,
            view: View::new()?,
        })
    }

    fn reset(&mut self, mode: Mode) {
        self.engine = Engine::new(mode, self.seeds.bits());
        self.score_to_beat = best(mode);
        self.controls = Controls::default();
        self.view.reset();
    }

    fn play(&mut self) {
        let framework = Framework::instance();
        let (input, elapsed) = (framework.input(), framework.previous_frame_interval());
        if self.engine.phase != Phase::Over && self.menus.pause_if_asked(&input) {
            return;
        }
        framework.hide_cursor();

        for action in self.controls.actions(self.engine.mode, &input, elapsed) {
            self.engine.act(action);
        }
        self.engine.advance(elapsed);
        let events = self.engine.take_events();
        events.iter().for_each(|&event| sounds::play(event));
        self.view.update(&self.engine, &events, framework.dt());

        let Tally { score, lines, pieces, .. } = self.engine.tally;
        keep_best_score(self.engine.mode.best_key(), score);
        if self.view.has_shown_the_end() {
            let summary = format!("Score {score}   Lines {lines}   Pieces {pieces}");
            self.menus.show_ending("Game over", &summary, score > self.score_to_beat);
        }
    }
}

fn best(mode: Mode) -> u64 {
    best_score(mode.best_key())
}

fn describe_records() -> String {
    Mode::ALL.map(|mode| format!("{} {}", mode.name(), best(mode))).join(", ")
}

impl Game for Tetris {
    fn update(&mut self) {
        self.menus.play_tune(&self.tune);
        if self.menus.screen() == Screen::Playing {
            self.play();
        } else if let Some(Request::NewGame(mode)) = self.menus.update() {
            self.reset(mode);
        }
    }

    fn draw(&mut self) {
        let framework = Framework::instance();
        let mut vram = framework.video_memory();
        let canvas = &mut vram.canvas();
        let mode = self.engine.mode;
        framework.show_controls(controls::on_screen(mode));
        match self.menus.screen() {
            Screen::Title => self.view.draw_title(canvas, framework.time().as_secs_f32()),
            _ => self.view.draw(canvas, &self.engine, best(mode)),
        }
        match self.menus.screen() {
            Screen::Playing => draw_keys(canvas, controls::help(mode)),
            _ => self.menus.draw(canvas),
        }
    }

    fn report(&self, report: &mut Report) {
        let tally = &self.engine.tally;
        report.add("score", tally.score);
        report.add("lines", tally.lines);
        report.add("pieces", tally.pieces);
        report.add_yes_no("over", self.engine.phase == Phase::Over);
        report.add("mode", self.engine.mode.name());
        report.add("best", best(self.engine.mode));
    }
}
