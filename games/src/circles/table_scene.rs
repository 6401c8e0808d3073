//! A game of billiards as it is played: the rules, the cue, the sounds and the picture together.

use gamelib::{Canvas, Input, Result};

use super::balls::Balls;
use super::cue::{self, Cue};
use super::overlay::Overlay;
use super::rules::billiards::{Billiards, CUE_BALL, Event, Phase};
use super::sounds::Sounds;
use super::table_view::{self, TableView};
use crate::ui::{draw_backdrop, draw_keys};

/// A velocity arrow reaches to where the ball would be in this many ticks.
const VELOCITY_TICKS: f32 = 8.0;
const AIMING_KEYS: [(&str, &str); 7] = [
    ("←→", "aim"),
    ("Enter", "next ball"),
    ("↑↓", "power"),
    ("Bksp", "spin"),
    ("Space", "shoot"),
    ("Tab", "physics"),
    ("Esc", "pause"),
];
const PLACING_KEYS: [(&str, &str); 3] =
    [("←→↑↓", "move the cue ball"), ("Space", "put it down"), ("Esc", "pause")];

pub struct TableScene {
    pub game: Billiards,
    cue: Cue,
    balls: Balls,
    overlay: Overlay,
    view: TableView,
    sounds: Sounds,
}

impl TableScene {
    pub fn new(game: Billiards) -> Result<Self> {
        let (balls, view) = (Balls::new()?, TableView::new()?);
        Ok(Self {
            game,
            cue: Cue::new(),
            balls,
            overlay: Overlay::default(),
            view,
            sounds: Sounds::new(),
        })
    }

    pub fn start(&mut self, game: Billiards) {
        (self.game, self.cue, self.overlay) = (game, Cue::new(), Overlay::default());
        self.balls.reset();
    }

    pub fn update(&mut self, input: &Input) {
        let phase = self.game.phase;
        match phase {
            Phase::Placing => cue::place_cue_ball(input, &mut self.game),
            Phase::Aiming => self.aim(input),
            Phase::Rolling => self.roll(),
            Phase::Cleared => {}
        }
        self.balls.update(&self.game);
        match self.game.phase {
            unchanged if unchanged == phase => {}
            Phase::Aiming => self.cue.prepare(&self.game),
            Phase::Cleared => self.sounds.play_fanfare(),
            Phase::Placing | Phase::Rolling => {}
        }
    }

    fn aim(&mut self, input: &Input) {
        if let Some(shot) = self.cue.aim(input, &self.game) {
            self.sounds.play_stroke(shot.power);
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
                    match number {
                        CUE_BALL => self.sounds.play_scratch(),
                        _ => self.sounds.play_pocket(),
                    }
                }
            }
        }
        self.sounds.play_loudest(&bumps);
    }

    /// The table and the balls alone.
    pub fn draw_table(&self, canvas: &mut Canvas) {
        draw_backdrop(canvas);
        self.view.draw_table(canvas);
        self.balls.draw(canvas, &self.game);
    }

    pub fn draw(&self, canvas: &mut Canvas, best: Option<u32>, shows_physics: bool) {
        let (game, shot) = (&self.game, self.cue.shot);
        self.draw_table(canvas);
        table_view::draw_scores(canvas, game, best);
        self.balls.draw_tray(canvas, game);
        if game.phase == Phase::Placing {
            table_view::draw_ball_in_hand(canvas, game);
        } else {
            table_view::draw_stroke(canvas, shot);
        }
        if game.phase == Phase::Aiming {
            table_view::draw_guide(canvas, game, shot);
            self.view.draw_cue(canvas, game.cue_ball(), shot);
        }
        if shows_physics {
            self.overlay.draw(canvas, &game.world.bodies, VELOCITY_TICKS);
        }
        draw_keys(canvas, if game.phase == Phase::Placing { &PLACING_KEYS } else { &AIMING_KEYS });
    }
}
