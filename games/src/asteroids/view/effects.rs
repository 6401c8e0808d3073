//! The actors of an explosion: a ball of fire, sparks, and the points that it earned.

use std::f32::consts::TAU;
use std::ops::Range;
use std::time::Duration;

use gamelib::actor::{Actor, AnimatedSprite, Component, Context, SpriteComponent, World};
use gamelib::kit::Camera;
use gamelib::ui::palette::{CYAN, GOLD, GREEN, ORANGE, PAPER};
use gamelib::{Align, Canvas, Random, TextStyle, Vec2, kit::Timer};

use super::sprites::{Sprites, cell, glow};
use crate::asteroids::rules::{Inertia, Kind, Lifetime, Mode, SIZE, Size};
use crate::ui::is_compact;

const FIRE_FRAMES: u16 = 12;
const FIRE_FRAMES_PER_SECOND: f32 = 26.0;
/// The speed of a spark, in pixels per second.
const SPARK_SPEED: Range<f32> = 60.0..340.0;
const SPARK_DRAG: f32 = 2.0;
const SPARK_SECONDS: Range<f32> = 0.4..1.0;
/// Sparks and labels fade away in the last part of their lives.
const FADE_TIME: Duration = Duration::from_millis(400);
const LABEL_TIME: Duration = Duration::from_millis(900);
const LABEL_VELOCITY: Vec2 = Vec2::new(0.0, -36.0);

pub fn explosion(
    kind: Kind,
    at: Vec2,
    mode: Mode,
    sprites: &Sprites,
    random: &mut Random,
) -> Vec<Actor> {
    let (scale, sparks, color) = match kind {
        Kind::Ship => (2.8, 48, CYAN),
        Kind::Saucer => (1.9, 30, GREEN),
        Kind::Rock(Size::Large) => (2.0, 22, ORANGE),
        Kind::Rock(Size::Medium) => (1.4, 14, ORANGE),
        Kind::Rock(Size::Small) | Kind::Laser | Kind::Bolt => (0.9, 8, GOLD),
    };
    let fire = cell(&sprites.explosion, 0, FIRE_FRAMES.into()).mode(glow(mode));
    let fire = AnimatedSprite::new(fire, FIRE_FRAMES, FIRE_FRAMES_PER_SECOND).once();
    let mut actors = vec![Actor::at(at).rotated(random.float(0.0..TAU)).scaled(scale).with(fire)];
    actors.extend((0..sparks).map(|_| {
        let velocity = Vec2::from_angle(random.float(0.0..TAU)) * random.float(SPARK_SPEED);
        let mut sprite = SpriteComponent::new(&sprites.spark).mode(glow(mode)).wrap(SIZE);
        sprite.tint = color.lerp(PAPER, random.float(0.0..0.5));
        Actor::at(at)
            .scaled(random.float(0.4..0.9))
            .with(Inertia { drag: SPARK_DRAG, ..Inertia::drifting(velocity) })
            .with(Lifetime(Timer::new(random.float(SPARK_SECONDS))))
            .with(sprite)
            .with(FadeOut)
    }));
    actors
}

pub fn label(at: Vec2, points: u64) -> Actor {
    Actor::at(at)
        .with(Inertia::drifting(LABEL_VELOCITY))
        .with(Lifetime(LABEL_TIME.into()))
        .with(Label(points.to_string()))
}

fn opacity(actor: &Actor) -> u8 {
    actor
        .get::<Lifetime>()
        .map_or(255, |it| (it.0.left().div_duration_f32(FADE_TIME) * 255.0) as u8)
}

struct FadeOut;

impl Component for FadeOut {
    fn update(&mut self, context: &mut Context) {
        let opacity = opacity(context.actor());
        if let Some(sprite) = context.actor().get_mut::<SpriteComponent>() {
            sprite.tint = sprite.tint.with_alpha(opacity);
        }
    }
}

struct Label(String);

impl Label {
    fn draw_at(&self, canvas: &mut Canvas, position: Vec2, opacity: u8) {
        let style = TextStyle::new(PAPER.faded(opacity)).align(Align::Center);
        canvas.draw_text(position.round(), &self.0, style);
    }
}

impl Component for Label {
    fn draw(&self, actor: &Actor, canvas: &mut Canvas) {
        if !is_compact() {
            self.draw_at(canvas, actor.position, opacity(actor));
        }
    }
}

/// On a phone the world is scaled and rotated. The labels must stay upright and readable.
pub fn draw_labels_on_phone(canvas: &mut Canvas, effects: &World, playfield: &Camera) {
    for (_, actor, label) in effects.actors_with::<Label>().filter(|_| is_compact()) {
        label.draw_at(canvas, playfield.to_screen_exact(actor.position), opacity(actor));
    }
}
