//! Connects the controls, the rules, the sounds, the picture and the menus.

use gamelib::kit::{Change, Controls, Menu, Playable};
use gamelib::{Canvas, Framework, Music, Random, Report, Result};

use super::rules::{Action, AutoRepeat, Engine, Mode, Phase, Tally};
use super::view::View;
use super::{controls, sounds};
use crate::ui::{best_score, keep_best_score, score_ending};

pub struct Tetris {
    engine: Engine,
    /// Gives each game its seed.
    seeds: Random,
    has_beaten_best: bool,
    repeat: AutoRepeat,
    tune: Music,
    view: View,
}

impl Tetris {
    pub fn new(mode: Mode) -> Result<Self> {
        let mut seeds = Framework::instance().random();
        Ok(Self {
            engine: Engine::new(mode, seeds.bits()),
            seeds,
            has_beaten_best: false,
            repeat: AutoRepeat::default(),
            tune: Music::from_mml(include_str!("../../../assets/tetris/tune.mml"))?,
            view: View::new()?,
        })
    }

    fn switch_mode(&mut self) -> Change<Self> {
        self.engine.mode = self.engine.mode.other();
        self.reset();
        Change::stay()
    }
}

fn best(mode: Mode) -> u64 {
    best_score(mode.best_key())
}

impl Playable for Tetris {
    type Action = Action;

    fn controls(&self) -> Controls<Action> {
        controls::of(self.engine.mode)
    }

    fn title_menu(&self) -> Menu<Self> {
        let mode = format!("Mode: {}", self.engine.mode.name());
        let records = Mode::ALL.map(|mode| format!("{} {}", mode.name(), best(mode))).join(", ");
        Menu::usual_title("TETRIS", &[("Play", Self::play), (&mode, Self::switch_mode)])
            .message(format!("Best: {records}"))
    }

    fn tune(&self) -> Option<&Music> {
        Some(&self.tune)
    }

    fn reset(&mut self) {
        self.engine = Engine::new(self.engine.mode, self.seeds.bits());
        (self.has_beaten_best, self.repeat) = (false, AutoRepeat::default());
        self.view.reset();
    }

    fn update(&mut self) -> Change<Self> {
        let (framework, mode) = (Framework::instance(), self.engine.mode);
        let (input, elapsed) = (framework.input(), framework.previous_frame_interval());
        if input.wants_pause() && self.engine.phase != Phase::Over {
            return self.pause();
        }
        framework.hide_cursor();

        let player = self.controls().read(&input);
        let held =
            (mode == Mode::Modern).then(|| controls::held(&player, &mut self.repeat, elapsed));
        held.into_iter().flatten().chain(player.presses()).for_each(|it| self.engine.act(it));
        self.engine.advance(elapsed);
        let events = self.engine.take_events();
        events.iter().for_each(|&event| sounds::play(event));
        self.view.update(&self.engine, &events, framework.dt());

        let Tally { score, lines, pieces, .. } = self.engine.tally;
        self.has_beaten_best |= keep_best_score(mode.best_key(), score);
        if !self.view.has_shown_the_end() {
            return Change::stay();
        }
        let summary = format!("Score {score}   Lines {lines}   Pieces {pieces}");
        self.end(score_ending("Game over", &summary, self.has_beaten_best && score >= best(mode)))
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.view.draw(canvas, &self.engine, best(self.engine.mode));
        self.controls().show(canvas);
    }

    fn draw_title(&mut self, canvas: &mut Canvas) {
        self.view.draw_title(canvas, Framework::instance().time().as_secs_f32());
    }

    fn snapshot(&self) -> Option<Vec<i32>> {
        self.engine.to_numbers()
    }

    fn restore(&mut self, numbers: &[i32]) -> Option<()> {
        self.engine = Engine::from_numbers(numbers, self.seeds.bits())?;
        Some(())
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
