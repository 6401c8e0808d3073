//! Builds actors from components. Control the rocket with the arrow keys, and collect the stars.

use gamelib::actor::{
    Actor, ActorId, CircleCollider, Component, Context, InputComponent, Mover, SpriteComponent,
    World,
};
use gamelib::{Asset, Color, Config, Filter, Framework, Game, Rect};

const SPRITES: Asset = Asset::new("sprites", include_bytes!("../assets/sprites.dds"));

/// Removes its actor (a star) when the collector (the rocket) touches it.
struct Collectable {
    collector: ActorId,
}

impl Component for Collectable {
    fn update(&mut self, context: &mut Context) {
        let Some(star) = context.world.get(context.id) else { return };
        let Some(collector) = context.world.get(self.collector) else { return };
        if star.touches(collector) {
            context.actor().kill();
        }
    }
}

struct Space(World);

impl Space {
    fn new() -> gamelib::Result<Self> {
        let (framework, mut world) = (Framework::instance(), World::new());
        let texture = framework.texture(SPRITES)?;
        let picture =
            |cell: i32| SpriteComponent::new(&texture).source(Rect::new(32 * cell, 0, 32, 32));
        let rocket = world.spawn(
            Actor::at((60.0, 120.0))
                .scaled(1.5)
                .with(picture(1).order(150).filter(Filter::Bilinear))
                .with(InputComponent::new(150.0, 4.0))
                .with(Mover::default())
                .with(CircleCollider::new(10.0)),
        );
        let mut random = framework.random();
        for _ in 0..12 {
            let star = Actor::at((random.float(120.0..380.0), random.float(40.0..220.0)));
            let mut sprite = picture(2);
            (sprite.flip_x, sprite.flip_y) = (random.chance(0.5), random.chance(0.5));
            let spinning = star.with(sprite).with(Mover::new(0.0, random.float(-2.0..2.0)));
            world.spawn(
                spinning.with(CircleCollider::new(10.0)).with(Collectable { collector: rocket }),
            );
        }
        Ok(Self(world))
    }
}

impl Game for Space {
    fn update(&mut self) {
        let framework = Framework::instance();
        self.0.update(&framework.input(), framework.dt());
    }

    fn draw(&mut self) {
        let mut vram = Framework::instance().video_memory();
        let mut canvas = vram.canvas();
        canvas.clear(Color(0xFF18_1C30));
        self.0.draw_by_y(&mut canvas);
        canvas.draw_string(8, 8, &format!("{} left", self.0.actors_with::<Collectable>().count()));
    }
}

fn main() -> gamelib::Result<()> {
    gamelib::run(Config::new("actors", 400, 240), Space::new)
}
