//! The picture, from back to front: the sky, the keys, the actors, explosions and the totals.

mod effects;
mod hud;
mod sky;
mod sprites;

use gamelib::actor::World;
use gamelib::kit::Camera;
use gamelib::ui::palette::INK;
use gamelib::{Canvas, Color, Input, Random, Rect, Result};

use super::controls::CONTROLS;
use super::rules::{Event, Field, Mode, SIZE};
use crate::ui::is_compact;
use hud::Hud;
use sky::Sky;
use sprites::Sprites;

const WORLD: Rect = Rect::new(0, 0, SIZE.x as i32, SIZE.y as i32);
const CLASSIC_BACKGROUND: Color = Color::rgb(220, 220, 220);

pub struct View {
    sprites: Sprites,
    sky: Sky,
    hud: Hud,
    /// Explosions have a world and random numbers of their own, so they cannot affect the rules.
    effects: World,
    random: Random,
}

impl View {
    pub fn new() -> Result<Self> {
        let (sprites, sky) = (Sprites::load()?, Sky::load()?);
        Ok(Self {
            sprites,
            sky,
            hud: Hud::default(),
            effects: World::new(),
            random: Random::new(0),
        })
    }

    pub fn reset(&mut self) {
        (self.effects, self.hud) = (World::new(), Hud::default());
    }

    pub fn update(&mut self, field: &mut Field, events: &[Event], dt: f32) {
        self.sky.update(dt);
        self.hud.update(field, events, dt);
        self.effects.update(&Input::default(), dt);
        let mode = field.mode;
        for &event in events {
            match event {
                Event::Appeared { id, kind, .. } => {
                    if let Some(actor) = field.world.get_mut(id) {
                        self.sprites.add_to(actor, kind, mode, &mut self.random);
                    }
                }
                Event::Exploded { kind, at, points } => {
                    let blast = effects::explosion(kind, at, mode, &self.sprites, &mut self.random);
                    let label =
                        (mode == Mode::Modern && points > 0).then(|| effects::label(at, points));
                    for actor in blast.into_iter().chain(label) {
                        self.effects.spawn(actor);
                    }
                }
                Event::WaveBegan | Event::WaveCleared | Event::ExtraLife => {}
            }
        }
    }

    pub fn draw_scenery(&self, canvas: &mut Canvas, scenery: &Field) {
        playfield(canvas).draw(canvas, |canvas| {
            self.sky.draw(canvas, &self.sprites.spark);
            scenery.world.draw(canvas);
        });
    }

    pub fn draw(&self, canvas: &mut Canvas, field: &Field, best: u64) {
        let playfield = playfield(canvas);
        playfield.draw(canvas, |canvas| {
            match field.mode {
                Mode::Modern => self.sky.draw(&mut canvas.named("sky"), &self.sprites.spark),
                Mode::Classic => canvas.clear(CLASSIC_BACKGROUND),
            }
            // The field fills the screen. The bar is drawn first, so that it hides no rock.
            if !is_compact() {
                CONTROLS.show(&mut canvas.named("keys"));
            }
            field.world.draw(&mut canvas.named("field"));
            self.effects.draw(&mut canvas.named("explosions"));
        });
        if is_compact() {
            CONTROLS.show(canvas);
        }
        effects::draw_labels_on_phone(canvas, &self.effects, &playfield);
        self.hud.draw(
            &mut canvas.named("totals").sub_canvas(playfield.area()),
            field,
            best,
            &self.sprites.ship,
        );
    }
}

/// Fits the field to the screen. On a phone, it also clears the area around the field.
fn playfield(canvas: &mut Canvas) -> Camera {
    if is_compact() {
        canvas.clear(INK);
    }
    crate::ui::playfield(WORLD, canvas.bounds())
}
