//! Turns keys, mouse and finger into a shot.

use std::f32::consts::TAU;

use gamelib::kit::Actions;
use gamelib::{Framework, Input, Key, Point, Vec2};

use super::controls::Action;
use super::layout;
use super::rules::billiards::{Billiards, Phase, Shot, Spin};
use super::rules::table::TABLE;

/// One tap of an arrow key turns the cue by this many degrees. Long shots need such small steps.
const FINEST_TURN: f32 = 0.1;
/// An arrow key that is held for more frames than this turns the cue continuously.
const TAP_FRAMES: u32 = 7;
/// The acceleration is in degrees per frame², and the top speed is in degrees per frame.
const TURN_ACCELERATION: f32 = 0.04;
const FASTEST_TURN: f32 = 3.0;
/// The power that an arrow key adds in one frame, and that one notch of the wheel adds.
const POWER_PER_FRAME: f32 = 0.015;
const POWER_PER_NOTCH: f32 = 0.05;
/// How far the mouse drags for no power, and for full power, in pixels.
const DRAG: (f32, f32) = (8.0, 160.0);
/// How fast the keys move the cue ball while it is being placed, in pixels per frame.
const HAND_SPEED: f32 = 3.0;

/// The state of the mouse between pressing its button and releasing it.
#[derive(Clone, Copy)]
struct Drag {
    start: Vec2,
    has_pulled: bool,
}

pub struct Cue {
    pub shot: Shot,
    turning_frames: u32,
    follows_mouse: bool,
    drag: Option<Drag>,
}

impl Cue {
    /// A cue that is ready for the break.
    pub fn new() -> Self {
        let shot = Shot { angle: 0.0, power: 1.0, spin: Spin::Center };
        Self { shot, turning_frames: 0, follows_mouse: false, drag: None }
    }

    /// Points at the nearest ball, with a medium stroke.
    pub fn prepare(&mut self, game: &Billiards) {
        let nearest = ways_to_balls(game).min_by(|a, b| a.length().total_cmp(&b.length()));
        let angle = nearest.map_or(0.0, Vec2::angle);
        self.shot = Shot { angle, power: 0.55, spin: Spin::Center };
        self.turning_frames = 0;
    }

    /// Follows a frame's input, and gives the shot if the player takes it.
    pub fn aim(
        &mut self,
        input: &Input,
        player: &Actions<Action>,
        game: &Billiards,
    ) -> Option<Shot> {
        self.aim_by_keys(player, game);
        self.aim_by_finger(input, game.cue_ball());
        let released = self.aim_by_mouse(input, game.cue_ball());
        self.shot.power = self.shot.power.clamp(0.0, 1.0);
        (released || player.is_triggered(Action::Shoot) && !input.is_double_press()).then(|| {
            self.drag = None;
            self.shot
        })
    }

    fn aim_by_keys(&mut self, player: &Actions<Action>, game: &Billiards) {
        let turn = player.between(Action::Right, Action::Left);
        let is_new = player.is_triggered(Action::Left) || player.is_triggered(Action::Right);
        self.turning_frames = if is_new || turn == 0.0 { 0 } else { self.turning_frames + 1 };
        let speed = self.turning_frames.saturating_sub(TAP_FRAMES) as f32 * TURN_ACCELERATION;
        let degrees = if is_new { FINEST_TURN } else { speed.min(FASTEST_TURN) };
        self.shot.angle = (self.shot.angle + turn * degrees.to_radians()) % TAU;
        self.follows_mouse &= turn == 0.0;
        if player.is_triggered(Action::NextBall) {
            self.turn_to_next_ball(game);
        }
        self.shot.power += player.between(Action::Down, Action::Up) * POWER_PER_FRAME;
        if player.is_triggered(Action::Spin) {
            self.shot.spin = self.shot.spin.next();
        }
    }

    /// Turns counter-clockwise until the cue points at another ball.
    fn turn_to_next_ball(&mut self, game: &Billiards) {
        let just_past = self.shot.angle + FINEST_TURN.to_radians();
        let turn = |angle: &f32| (angle - just_past).rem_euclid(TAU);
        let next = ways_to_balls(game).map(Vec2::angle).min_by(|a, b| turn(a).total_cmp(&turn(b)));
        self.shot.angle = next.unwrap_or(self.shot.angle);
        self.follows_mouse = false;
    }

    /// A finger hides what it points at, so touching only aims. A separate button shoots.
    fn aim_by_finger(&mut self, input: &Input, cue_ball: Vec2) {
        let Some(touch) = input.touch() else { return };
        let place = layout::table().to_world(touch.position);
        if layout::power_target().contains(touch.start) {
            self.set_power(touch.position);
        } else if input.tap().is_some_and(|at| layout::spin_button().contains(at)) {
            self.shot.spin = self.shot.spin.next();
        } else if layout::table().area().contains(touch.start) && place != cue_ball {
            (self.shot.angle, self.follows_mouse) = ((place - cue_ball).angle(), false);
        }
    }

    fn set_power(&mut self, on_meter: Point) {
        let meter = layout::power_meter();
        self.shot.power = (on_meter.x as f32 - meter.x as f32) / meter.width as f32;
    }

    /// Returns whether the player has just released the button to shoot.
    fn aim_by_mouse(&mut self, input: &Input, cue_ball: Vec2) -> bool {
        let (mouse, is_pressed) = (input.mouse(), input.is_key_triggered(Key::MouseLeft));
        let pointer = layout::table().to_world(mouse.position);
        let is_over_table = TABLE.contains(pointer.round());
        self.shot.power += mouse.wheel as f32 * POWER_PER_NOTCH;
        if self.drag.is_none() {
            self.follows_mouse |= mouse.moved;
            if self.follows_mouse && is_over_table && pointer != cue_ball {
                self.shot.angle = (pointer - cue_ball).angle();
            }
            if is_pressed && is_over_table {
                self.drag = Some(Drag { start: pointer, has_pulled: false });
            } else if is_pressed && layout::spin_button().contains(mouse.position) {
                self.shot.spin = self.shot.spin.next();
            } else if input.is_key_on(Key::MouseLeft)
                && layout::power_target().contains(mouse.position)
            {
                self.set_power(mouse.position);
            }
        }

        let Some(drag) = &mut self.drag else { return false };
        let pull = (pointer.distance(drag.start) - DRAG.0) / (DRAG.1 - DRAG.0);
        drag.has_pulled |= pull > 0.0;
        if drag.has_pulled {
            self.shot.power = pull;
        }
        let is_taken_back = drag.has_pulled && pull <= 0.0;
        let is_released = input.is_key_released(Key::MouseLeft);
        // The button may also have been released during a pause.
        if is_released || !input.is_key_on(Key::MouseLeft) {
            self.drag = None;
        }
        is_released && !is_taken_back
    }
}

/// Moves the cue ball while it is being placed, and puts it down when the player confirms.
pub fn place_cue_ball(input: &Input, player: &Actions<Action>, game: &mut Billiards) {
    let is_clicked = input.is_key_triggered(Key::MouseLeft);
    let step = Vec2::new(
        player.between(Action::Left, Action::Right),
        player.between(Action::Up, Action::Down),
    );
    let mouse = (input.mouse().moved || is_clicked).then_some(input.mouse().position);
    game.hold_cue_ball(match input.touch().map(|touch| touch.position).or(mouse) {
        Some(pixel) => layout::table().to_world(pixel),
        None => game.cue_ball() + step * HAND_SPEED,
    });
    if is_clicked || player.is_triggered(Action::Shoot) || player.is_triggered(Action::NextBall) {
        game.place_cue_ball();
        // In a replay of version 1, no press is consumed.
        if Framework::instance().replay_version() >= 2 && game.phase == Phase::Aiming {
            Framework::instance().consume_presses();
        }
    }
}

fn ways_to_balls(game: &Billiards) -> impl Iterator<Item = Vec2> {
    game.world.bodies.iter().skip(1).map(|ball| ball.position - game.cue_ball())
}
