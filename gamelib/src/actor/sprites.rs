//! Stock components that draw.

use std::panic::Location;

use super::{Actor, Component, Context, DEFAULT_ORDER};
use crate::color::Color;
use crate::math::{Rect, Vec2};
use crate::raster::{BlendMode, Canvas, Filter, Sprite, Transform};
use crate::texture::Texture;

/// Draws a picture at its actor's position, rotation and scale. The picture should face right.
#[derive(Clone, Debug)]
pub struct SpriteComponent {
    /// The picture.
    pub texture: Texture,
    /// The part of it to draw; at first, all.
    pub source: Rect,
    /// Lower is drawn first; at first, 100.
    pub draw_order: i32,
    /// Multiplies the picture, and its alpha fades it; at first, white.
    pub tint: Color,
    /// At first, [`BlendMode::Alpha`].
    pub mode: BlendMode,
    /// At first, [`Filter::Bilinear`].
    pub filter: Filter,
    /// Whether left and right change places, for an actor that walks left.
    pub flip_x: bool,
    /// Whether top and bottom change places.
    pub flip_y: bool,
    /// The size of a world that wraps around. A sprite over one edge then shows at the other too.
    pub wrap: Option<Vec2>,
    /// The line of the game that made it, for the inspector to show.
    author: &'static Location<'static>,
}

impl SpriteComponent {
    /// The whole of `texture`.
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
            author: Location::caller(),
        }
    }

    /// The same with another source rectangle.
    pub fn source(self, source: Rect) -> Self {
        Self { source, ..self }
    }

    /// The same with another draw order.
    pub fn order(self, draw_order: i32) -> Self {
        Self { draw_order, ..self }
    }

    /// The same with another blend mode.
    pub fn mode(self, mode: BlendMode) -> Self {
        Self { mode, ..self }
    }

    /// The same with another filter. [`Filter::Nearest`] keeps pixel art crisp.
    pub fn filter(self, filter: Filter) -> Self {
        Self { filter, ..self }
    }

    /// The same in a world of this size that wraps around.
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
        let size = Vec2::new(self.source.width as f32, self.source.height as f32);
        let reach = size.length() * actor.scale.abs() / 2.0;
        let places = |at: f32, side: Option<f32>| {
            let past_start = side.filter(|_| at < reach).map(|side| at + side);
            let past_end = side.filter(|side| at > side - reach).map(|side| at - side);
            [Some(at), past_start, past_end].into_iter().flatten()
        };
        for y in places(actor.position.y, self.wrap.map(|world| world.y)) {
            for x in places(actor.position.x, self.wrap.map(|world| world.x)) {
                let placed = Transform::at((x, y)).rotated(actor.rotation).scaled(actor.scale);
                canvas.on_behalf_of(self.author).blit_transformed(sprite, placed);
            }
        }
    }

    fn draw_order(&self) -> i32 {
        self.draw_order
    }
}

/// A sprite that shows one frame after another. They lie side by side in the texture, the first
/// at the sprite's source rectangle.
#[derive(Clone, Debug)]
pub struct AnimatedSprite {
    /// How each frame is drawn.
    pub sprite: SpriteComponent,
    /// The speed.
    pub frames_per_second: f32,
    first: Rect,
    count: u16,
    frames_shown: f32,
    is_once: bool,
}

impl AnimatedSprite {
    /// Loops over `count` frames.
    pub fn new(sprite: SpriteComponent, count: u16, frames_per_second: f32) -> Self {
        let (first, count) = (sprite.source, count.max(1));
        Self { sprite, frames_per_second, first, count, frames_shown: 0.0, is_once: false }
    }

    /// Plays once and then kills its actor, as an explosion does.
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
