//! Fits a world of a fixed size into the room that a phone has for it.
//!
//! The rules must not change with the screen, so the world is drawn at its own size and then
//! scaled. Scaled text would be too small, so a game draws its text afterwards, at
//! [`Playfield::to_screen`].

use std::f32::consts::FRAC_PI_2;

use gamelib::{Canvas, Filter, Framework, Image, Point, Rect, Sprite, Transform, Vec2};

#[derive(Clone, Copy)]
pub struct Playfield {
    world: Rect,
    center: Vec2,
    scale: f32,
    angle: f32,
}

impl Playfield {
    /// Scales the world to fit `room`, and turns it by 90° if it is larger that way. On a screen of
    /// the usual size, the world is unchanged.
    pub fn fit(world: Rect, room: Rect) -> Self {
        let lying = Self::unturned(world, room);
        let scale = scale_to_fit(Rect::new(0, 0, world.height, world.width), room);
        let stands = Framework::instance().is_compact() && scale > lying.scale;
        if stands { Self { scale, angle: FRAC_PI_2, ..lying } } else { lying }
    }

    pub fn unturned(world: Rect, room: Rect) -> Self {
        let room = if Framework::instance().is_compact() { room } else { world };
        Self { world, center: room.center().into(), scale: scale_to_fit(world, room), angle: 0.0 }
    }

    /// Where the world is on the screen.
    pub fn area(self) -> Rect {
        let size = Vec2::new(self.world.width as f32, self.world.height as f32);
        let size = (size.rotated(self.angle) * self.scale).round();
        Rect::centered_at(self.center.round(), size.x.abs(), size.y.abs())
    }

    pub fn to_screen(self, place: Vec2) -> Vec2 {
        match self.is_as_drawn() {
            true => place,
            false => self.center + (place - self.middle()).rotated(self.angle) * self.scale,
        }
    }

    pub fn to_world(self, pixel: Point) -> Vec2 {
        match self.is_as_drawn() {
            true => pixel.into(),
            false => {
                self.middle() + (Vec2::from(pixel) - self.center).rotated(-self.angle) / self.scale
            }
        }
    }

    /// `paint` draws in the world's own pixels.
    #[track_caller]
    pub fn draw(self, canvas: &mut Canvas, paint: impl FnOnce(&mut Canvas)) {
        if self.is_as_drawn() {
            return paint(canvas);
        }
        let mut picture = Image::new(self.world.width as usize, self.world.height as usize);
        paint(&mut picture.canvas().translated(Point::ZERO - self.world.top_left()));
        let place = Transform::at(self.center).rotated(self.angle).scaled(self.scale);
        canvas.blit_transformed(Sprite::new(&picture).filter(Filter::Bilinear), place);
    }

    fn middle(self) -> Vec2 {
        self.world.center().into()
    }

    fn is_as_drawn(self) -> bool {
        (self.center, self.scale, self.angle) == (self.middle(), 1.0, 0.0)
    }
}

fn scale_to_fit(world: Rect, room: Rect) -> f32 {
    f32::min(room.width as f32 / world.width as f32, room.height as f32 / world.height as f32)
}

/// The screen without its top `rows` and its bar of keys.
pub fn room_below(rows: i32) -> Rect {
    let screen = Framework::instance().bounds();
    Rect { y: rows, height: screen.height - rows - gamelib::ui::KEY_BAR_HEIGHT, ..screen }
}

#[cfg(test)]
mod tests {
    use gamelib::{Config, Event};

    use super::*;

    #[test]
    fn on_an_upright_screen_the_right_of_the_world_is_at_the_top() {
        let framework = Framework::create(&Config::new("test", 800, 600).compact()).unwrap();
        framework.step(&mut || {}, &[Event::Compact(Some([400, 400]))]);
        let playfield = Playfield::fit(Rect::new(100, 0, 800, 400), Rect::new(0, 0, 200, 400));
        assert_eq!(playfield.to_screen(Vec2::new(900.0, 0.0)).round(), Point::new(0, 0));
        assert_eq!(playfield.to_world(Point::new(200, 400)).round(), Point::new(100, 400));
    }
}
