//! The billiards scene, which connects the rules, the cue, the sounds and the picture.

use gamelib::kit::Actions;
use gamelib::{Canvas, Input, Result};

use super::balls::Balls;
use super::controls::Action;
use super::cue::{self, Cue};
use super::layout;
use super::overlay::Overlay;
use super::rules::billiards::{Billiards, CUE_BALL, Event, Phase};
use super::sounds;
use super::table_view::{self, TableView};
use crate::ui::{draw_backdrop, is_compact};

/// A velocity arrow reaches to where the ball would be in this many ticks.
const VELOCITY_TICKS: f32 = 8.0;

pub struct TableScene {
    pub game: Billiards,
    cue: Cue,
    balls: Balls,
    overlay: Overlay,
    view: TableView,
}

impl TableScene {
    pub fn new(game: Billiards) -> Result<Self> {
        let (balls, view) = (Balls::new()?, TableView::new()?);
        Ok(Self { game, cue: Cue::new(), balls, overlay: Overlay::default(), view })
    }

    pub fn start(&mut self, game: Billiards) {
        (self.game, self.cue, self.overlay) = (game, Cue::new(), Overlay::default());
        self.balls.reset();
        if self.game.shots > 0 {
            self.cue.prepare(&self.game);
        }
    }

    pub fn update(&mut self, input: &Input, player: &Actions<Action>) {
        let phase = self.game.phase;
        match phase {
            Phase::Placing => cue::place_cue_ball(input, player, &mut self.game),
            Phase::Aiming => self.aim(input, player),
            Phase::Rolling => self.roll(),
            Phase::Cleared => {}
        }
        self.balls.update(&self.game);
        match self.game.phase {
            unchanged if unchanged == phase => {}
            Phase::Aiming => self.cue.prepare(&self.game),
            Phase::Cleared => sounds::play_fanfare(),
            Phase::Placing | Phase::Rolling => {}
        }
    }

    fn aim(&mut self, input: &Input, player: &Actions<Action>) {
        if let Some(shot) = self.cue.aim(input, player, &self.game) {
            sounds::play_stroke(shot.power);
            self.overlay = Overlay::default();
            self.game.shoot(shot);
        }
    }

    fn roll(&mut self) {
        let mut bumps = Vec::new();
        for event in self.game.tick() {
            match event {
                Event::Bumped(bump) => {
                    self.overlay.note(bump.contact);
                    bumps.push(bump);
                }
                Event::Pocketed { number, from, pocket } => {
                    self.balls.sink(number, from, pocket);
                    sounds::play_pocket(number == CUE_BALL);
                }
            }
        }
        sounds::play_loudest(&bumps);
    }

    /// Draws the table and the balls. Then `more` draws over them, in the table's coordinates.
    pub fn draw_table(&self, canvas: &mut Canvas, more: impl Fn(&mut Canvas)) {
        draw_backdrop(canvas);
        layout::table().draw(canvas, |canvas| {
            self.view.draw_table(canvas);
            self.balls.draw(canvas, &self.game);
            more(canvas);
        });
    }

    pub fn draw(&self, canvas: &mut Canvas, best: Option<u32>, shows_physics: bool) {
        if is_compact() {
            self.draw_table(canvas, |canvas| self.draw_aim(canvas, shows_physics));
            self.draw_scores(canvas, best);
            self.balls.draw_tray(canvas, &self.game);
        } else {
            // In this layout the cue is drawn over the scores.
            self.draw_table(canvas, |canvas| self.draw_scores(canvas, best));
            self.balls.draw_tray(canvas, &self.game);
            self.draw_aim(canvas, shows_physics);
        }
    }

    fn draw_scores(&self, canvas: &mut Canvas, best: Option<u32>) {
        table_view::draw_scores(canvas, &self.game, best);
        match self.game.phase {
            Phase::Placing => table_view::draw_scratch(canvas),
            _ => table_view::draw_stroke(canvas, self.cue.shot),
        }
    }

    fn draw_aim(&self, canvas: &mut Canvas, shows_physics: bool) {
        let (game, shot) = (&self.game, self.cue.shot);
        if game.phase == Phase::Placing {
            table_view::draw_ball_in_hand(canvas, game);
        } else if game.phase == Phase::Aiming {
            table_view::draw_guide(canvas, game, shot);
            self.view.draw_cue(canvas, game.cue_ball(), shot);
        }
        if shows_physics {
            self.overlay.draw(canvas, &game.world.bodies, VELOCITY_TICKS);
        }
    }
}
