//! The background: a faint nebula, and stars that drift and twinkle. Near stars move fastest.

use gamelib::ui::palette::{BLUE, PAPER, SAND};
use gamelib::{
    BlendMode, Canvas, Color, Image, Point, Random, Rect, Result, Sprite, Texture, Vec2, math,
};

use crate::asteroids::rules::SIZE;
use crate::ui::{Prepared, texture};

const STARS: usize = 220;
/// The speed of the nearest stars, in pixels per second.
const DRIFT: f32 = 7.0;
/// Stars wrap this many pixels outside the screen, so that the player never sees one jump.
const MARGIN: f32 = 8.0;

struct Star {
    position: Vec2,
    /// It is 0 for a far and faint star, and 1 for the nearest.
    nearness: f32,
    color: Color,
}

pub struct Sky {
    /// A small picture, enlarged to the screen.
    nebula: Prepared<Image>,
    stars: Vec<Star>,
}

impl Sky {
    pub fn load() -> Result<Self> {
        let mut random = Random::new(1);
        let star = |_| Star {
            position: Vec2::new(random.float(0.0..SIZE.x), random.float(0.0..SIZE.y)),
            nearness: math::pow(random.float(0.0..1.0), 3.0),
            color: BLUE.lerp(SAND, random.float(0.0..1.0)).lerp(PAPER, 0.6),
        };
        let enlarge = |small: &Image| small.resized(SIZE.x as usize, SIZE.y as usize);
        let nebula = Prepared::new(texture!("asteroids/sky")?, enlarge);
        Ok(Self { nebula, stars: (0..STARS).map(star).collect() })
    }

    pub fn update(&mut self, dt: f32) {
        self.nebula.refresh();
        for star in &mut self.stars {
            star.position.x -= DRIFT * (0.2 + 0.8 * star.nearness) * dt;
            if star.position.x < -MARGIN {
                star.position.x += SIZE.x + 2.0 * MARGIN;
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, halo: &Texture) {
        let halo = halo.image();
        canvas.blit(Sprite::new(self.nebula.get()).mode(BlendMode::Opaque), Point::ZERO);
        for star in &self.stars {
            let twinkle = 0.8 + 0.2 * math::sin(star.position.x + star.position.y);
            let color = star.color.with_alpha(((100.0 + 130.0 * star.nearness) * twinkle) as u8);
            let (at, side) = (star.position.round(), if star.nearness > 0.3 { 2 } else { 1 });
            canvas.fill_rect(Rect::centered_at(at, side, side), color);
            if star.nearness > 0.8 {
                let glow = Sprite::new(&halo).mode(BlendMode::Additive).tint(color).opacity(60);
                canvas.blit(glow, at - halo.bounds().center());
            }
        }
    }
}
