//! Ready-made components that draw pictures.

use std::panic::Location;

use super::{Actor, Component, Context, DEFAULT_ORDER};
use crate::color::Color;
use crate::math::{Rect, Vec2};
use crate::raster::{BlendMode, Canvas, Filter, Sprite, Transform};
use crate::texture::Texture;

/// A component that draws a picture with its actor's position, rotation and scale. The picture
/// should face right.
#[derive(Clone, Debug)]
pub struct SpriteComponent {
    /// The picture.
    pub texture: Texture,
    /// The part of the picture to draw. The default is the whole picture.
    pub source: Rect,
    /// Components with lower numbers are drawn first. The default is 100.
    pub draw_order: i32,
    /// The picture is multiplied by this colour. A lower alpha makes the picture more transparent.
    /// The default is white.
    pub tint: Color,
    /// The blend mode. The default is [`BlendMode::Alpha`].
    pub mode: BlendMode,
    /// The filter. The default is [`Filter::Bilinear`].
    pub filter: Filter,
    /// Whether the picture is mirrored horizontally, for example when the actor walks left.
    pub flip_x: bool,
    /// Whether the picture is mirrored vertically.
    pub flip_y: bool,
    /// The size of the world, if its opposite edges are connected. A sprite that crosses one edge
    /// is then also drawn at the opposite edge.
    pub wrap: Option<Vec2>,
    /// The line of the game that created the component. The inspector shows this line.
    caller: &'static Location<'static>,
}

impl SpriteComponent {
    /// Creates a component that draws the whole texture.
    #[track_caller]
    pub fn new(texture: &Texture) -> Self {
        Self {
            texture: texture.clone(),
            source: texture.image().bounds(),
            draw_order: DEFAULT_ORDER,
            tint: Color::WHITE,
            mode: BlendMode::Alpha,
            filter: Filter::Bilinear,
            flip_x: false,
            flip_y: false,
            wrap: None,
            caller: Location::caller(),
        }
    }

    /// Sets the part of the picture to draw.
    pub fn source(self, source: Rect) -> Self {
        Self { source, ..self }
    }

    /// Sets the draw order.
    pub fn order(self, draw_order: i32) -> Self {
        Self { draw_order, ..self }
    }

    /// Sets the blend mode.
    pub fn mode(self, mode: BlendMode) -> Self {
        Self { mode, ..self }
    }

    /// Sets the filter. [`Filter::Nearest`] keeps pixel art sharp.
    pub fn filter(self, filter: Filter) -> Self {
        Self { filter, ..self }
    }

    /// Sets the size of a world whose opposite edges are connected.
    pub fn wrap(self, size: Vec2) -> Self {
        Self { wrap: Some(size), ..self }
    }
}

impl Component for SpriteComponent {
    fn draw(&self, actor: &Actor, canvas: &mut Canvas) {
        let image = self.texture.image();
        let sprite =
            Sprite::new(&image).source(self.source).flip_x(self.flip_x).flip_y(self.flip_y);
        let sprite = sprite.tint(self.tint).mode(self.mode).filter(self.filter);
        let reach = self.source.size().length() * actor.scale.abs() / 2.0;
        let positions = |at: f32, side: Option<f32>| {
            let past_start = side.filter(|_| at < reach).map(|side| at + side);
            let past_end = side.filter(|side| at > side - reach).map(|side| at - side);
            [Some(at), past_start, past_end].into_iter().flatten()
        };
        for y in positions(actor.position.y, self.wrap.map(|world| world.y)) {
            for x in positions(actor.position.x, self.wrap.map(|world| world.x)) {
                let placed = Transform::at((x, y)).rotated(actor.rotation).scaled(actor.scale);
                canvas.on_behalf_of(self.caller).blit_transformed(sprite, placed);
            }
        }
    }

    fn draw_order(&self) -> i32 {
        self.draw_order
    }
}

/// A component that shows the frames of an animation one after another. The frames are in one row
/// of the texture. The source rectangle of the sprite is the first frame.
#[derive(Clone, Debug)]
pub struct AnimatedSprite {
    /// The sprite that draws each frame.
    pub sprite: SpriteComponent,
    /// The speed of the animation.
    pub frames_per_second: f32,
    first: Rect,
    count: u16,
    frames_shown: f32,
    is_once: bool,
}

impl AnimatedSprite {
    /// Creates an animation that repeats `count` frames.
    pub fn new(sprite: SpriteComponent, count: u16, frames_per_second: f32) -> Self {
        let (first, count) = (sprite.source, count.max(1));
        Self { sprite, frames_per_second, first, count, frames_shown: 0.0, is_once: false }
    }

    /// Makes the animation play only once, and then kill its actor. This is useful for explosions.
    pub fn once(self) -> Self {
        Self { is_once: true, ..self }
    }
}

impl Component for AnimatedSprite {
    fn update(&mut self, context: &mut Context) {
        self.frames_shown += self.frames_per_second * context.dt;
        if self.is_once && self.frames_shown >= self.count.into() {
            context.actor().kill();
        }
        self.frames_shown = self.frames_shown.rem_euclid(self.count.into());
        let frame = (self.frames_shown as u16).min(self.count - 1);
        self.sprite.source = self.first.moved((self.first.width.saturating_mul(frame.into()), 0));
    }

    fn draw(&self, actor: &Actor, canvas: &mut Canvas) {
        self.sprite.draw(actor, canvas);
    }

    fn draw_order(&self) -> i32 {
        self.sprite.draw_order
    }
}
