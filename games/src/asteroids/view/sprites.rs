//! Loads the textures, and adds the right sprite components to each kind of actor.

use gamelib::actor::{Actor, AnimatedSprite, Component, Context, SpriteComponent};
use gamelib::{BlendMode, Canvas, Color, Random, Rect, Result, Texture};

use crate::asteroids::rules::{Kind, Mode, SIZE, Shield, Size, is_thrusting};
use crate::ui::texture;

/// The ship is drawn in front of the rocks and lasers, which have the default order.
const SHIP_ORDER: i32 = 150;
const ROCK_VARIANTS: i32 = 3;
const FLAME_FRAMES: u16 = 4;
const FLAME_FRAMES_PER_SECOND: f32 = 24.0;
/// A shield blinks for its last second, in periods of this many milliseconds.
const BLINK_MS: u128 = 200;
const FADE_IN_SECONDS: f32 = 0.4;

pub struct Sprites {
    pub ship: Texture,
    flame: Texture,
    shield: Texture,
    laser: Texture,
    saucer: Texture,
    bolt: Texture,
    /// There is one texture for each size, and the largest is first.
    rocks: [Texture; 3],
    pub explosion: Texture,
    pub spark: Texture,
}

impl Sprites {
    pub fn load() -> Result<Self> {
        Ok(Self {
            ship: texture!("asteroids/ship")?,
            flame: texture!("asteroids/flame")?,
            shield: texture!("asteroids/shield")?,
            laser: texture!("asteroids/laser")?,
            saucer: texture!("asteroids/saucer")?,
            bolt: texture!("asteroids/bolt")?,
            rocks: [
                texture!("asteroids/rocks-large")?,
                texture!("asteroids/rocks-medium")?,
                texture!("asteroids/rocks-small")?,
            ],
            explosion: texture!("asteroids/explosion")?,
            spark: texture!("asteroids/spark")?,
        })
    }

    pub fn add_to(&self, actor: &mut Actor, kind: Kind, mode: Mode, random: &mut Random) {
        match kind {
            Kind::Ship => {
                let flame = cell(&self.flame, 0, FLAME_FRAMES.into()).mode(glow(mode));
                let flame = AnimatedSprite::new(flame, FLAME_FRAMES, FLAME_FRAMES_PER_SECOND);
                actor.add(DrawnWhen { component: flame, when: is_thrusting });
                actor.add(SpriteComponent::new(&self.ship).order(SHIP_ORDER).wrap(SIZE));
                let shield = SpriteComponent::new(&self.shield).order(SHIP_ORDER).wrap(SIZE);
                actor.add(DrawnWhen { component: shield.mode(glow(mode)), when: shield_shows });
            }
            Kind::Laser => actor.add(SpriteComponent::new(&self.laser).mode(glow(mode)).wrap(SIZE)),
            Kind::Rock(size) => {
                let is_new_wave = size == Size::Large && mode == Mode::Modern;
                let variant = random.int(0..ROCK_VARIANTS);
                let mut sprite = cell(&self.rocks[size as usize], variant, ROCK_VARIANTS);
                if is_new_wave {
                    sprite.tint = Color::TRANSPARENT;
                    actor.add(FadeIn(0.0));
                }
                actor.add(sprite);
            }
            Kind::Saucer => actor.add(SpriteComponent::new(&self.saucer)),
            Kind::Bolt => actor.add(SpriteComponent::new(&self.bolt).mode(glow(mode))),
        }
    }
}

/// The blend mode of fire and light. Additive light is invisible on the pale classic background.
pub fn glow(mode: Mode) -> BlendMode {
    if mode == Mode::Classic { BlendMode::Alpha } else { BlendMode::Additive }
}

/// One of `count` pictures that lie side by side in `texture`.
#[track_caller]
pub fn cell(texture: &Texture, index: i32, count: i32) -> SpriteComponent {
    let whole = texture.bounds();
    let width = whole.width / count;
    SpriteComponent::new(texture).source(Rect { x: index * width, width, ..whole }).wrap(SIZE)
}

fn shield_shows(ship: &Actor) -> bool {
    let left = ship.get::<Shield>().map_or(0, |shield| shield.0.left().as_millis());
    left > 1000 || left % BLINK_MS > BLINK_MS / 2
}

/// Makes its actor's sprite appear gradually. It holds the opacity so far, from 0 to 1.
struct FadeIn(f32);

impl Component for FadeIn {
    fn update(&mut self, context: &mut Context) {
        self.0 = (self.0 + context.dt / FADE_IN_SECONDS).min(1.0);
        if let Some(sprite) = context.actor().get_mut::<SpriteComponent>() {
            sprite.tint = Color::WHITE.with_alpha((self.0 * 255.0) as u8);
        }
    }
}

/// Wraps another component, and draws it only while `when` returns true for the actor.
struct DrawnWhen<T> {
    component: T,
    when: fn(&Actor) -> bool,
}

impl<T: Component> Component for DrawnWhen<T> {
    fn update(&mut self, context: &mut Context) {
        self.component.update(context);
    }

    fn draw(&self, actor: &Actor, canvas: &mut Canvas) {
        if (self.when)(actor) {
            self.component.draw(actor, canvas);
        }
    }

    fn draw_order(&self) -> i32 {
        self.component.draw_order()
    }
}

#[cfg(test)]
mod tests {
    use gamelib::{Filter, Framework};

    use super::*;

    #[test]
    fn the_ship_is_drawn_at_order_150_the_rest_at_100_and_all_bilinear() {
        Framework::create(&crate::asteroids::config()).unwrap();
        let sprites = Sprites::load().unwrap();
        for (kind, order) in [(Kind::Ship, 150), (Kind::Rock(Size::Large), 100), (Kind::Laser, 100)]
        {
            let mut actor = Actor::at((0.0, 0.0));
            sprites.add_to(&mut actor, kind, Mode::Classic, &mut Random::new(0));
            let sprite = actor.get::<SpriteComponent>().unwrap();
            assert_eq!((sprite.draw_order, sprite.filter), (order, Filter::Bilinear), "{kind:?}");
        }
        Framework::destroy();
    }
}
