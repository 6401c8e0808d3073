//! Fits a world of a fixed size into the room that a phone has for it.
//!
//! The rules must not change with the screen, so the world is drawn at its own size and then
//! scaled. Scaled text would be too small, so a game draws its text afterwards, at
//! [`Playfield::to_screen`].

use gamelib::kit::Camera;
use gamelib::{Canvas, Framework, Point, Rect, Vec2};

#[derive(Clone, Copy)]
pub struct Playfield {
    world: Rect,
    room: Rect,
    fit: fn(Rect, Rect) -> Camera,
}

impl Playfield {
    /// Scales the world to fit `room`, and turns it by 90° if it is larger that way. On a screen of
    /// the usual size, the world is unchanged.
    pub fn fit(world: Rect, room: Rect) -> Self {
        Self { fit: Camera::fit, ..Self::unturned(world, room) }
    }

    pub fn unturned(world: Rect, room: Rect) -> Self {
        let room = if Framework::instance().is_compact() { room } else { world };
        Self { world, room, fit: Camera::fit_upright }
    }

    /// Where the world is on the screen.
    pub fn area(self) -> Rect {
        self.camera().area()
    }

    pub fn to_screen(self, place: Vec2) -> Vec2 {
        self.camera().to_screen_exact(place)
    }

    pub fn to_world(self, pixel: Point) -> Vec2 {
        self.camera().to_world(pixel)
    }

    /// `paint` draws in the world's own pixels.
    #[track_caller]
    pub fn draw(self, canvas: &mut Canvas, paint: impl FnMut(&mut Canvas)) {
        self.camera().draw(canvas, paint);
    }

    fn camera(self) -> Camera {
        (self.fit)(self.world, self.room)
    }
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
