//! Where the game's screen lies in a window of any size.

use crate::color::Color;
use crate::image::Image;
use crate::math::{Point, Rect, Vec2};
use crate::raster::{BlendMode, Canvas, Filter, Sprite, Transform};

/// The screen at the largest whole zoom that fits, centred; shrunk only if it does not fit at all.
#[derive(Clone, Copy)]
pub(super) struct Viewport {
    screen: Rect,
    area: Rect,
}

impl Viewport {
    pub fn fit(screen: Rect, window: Rect) -> Self {
        let room = f32::min(
            window.width as f32 / screen.width as f32,
            window.height as f32 / screen.height as f32,
        );
        let scale = if room >= 1.0 { room.floor() } else { room };
        let [width, height] =
            [screen.width, screen.height].map(|side| ((side as f32 * scale) as i32).max(1));
        let area =
            Rect::new((window.width - width) / 2, (window.height - height) / 2, width, height);
        Self { screen, area }
    }

    /// The framebuffer pixel under a pixel of the window.
    pub fn to_screen(self, point: Point) -> Point {
        let inside = point - self.area.top_left();
        let axis = |at: i32, side: i32, shown: i32| {
            (i64::from(at) * i64::from(side)).div_euclid(shown.into()) as i32
        };
        let x = axis(inside.x, self.screen.width, self.area.width);
        Point::new(x, axis(inside.y, self.screen.height, self.area.height))
    }

    pub fn draw(self, screen: &Image, window: &mut Canvas) {
        if self.area != window.bounds() {
            window.clear(Color::BLACK);
        }
        let (sprite, corner) = (Sprite::new(screen).mode(BlendMode::Opaque), self.area.top_left());
        if self.area.width >= self.screen.width {
            window.blit(sprite.zoom(self.area.width / self.screen.width), corner);
        } else {
            let scale = self.area.width as f32 / self.screen.width as f32;
            let shrunk = Transform::at(corner).pivot(Vec2::ZERO).scaled(scale);
            window.blit_transformed(sprite.filter(Filter::Bilinear), shrunk);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_mouse_follows_the_picture_into_a_resized_window() {
        // Zoom 3 fits, and leaves borders of 20 and 40 pixels.
        let viewport = Viewport::fit(Rect::new(0, 0, 320, 240), Rect::new(0, 0, 1000, 800));
        assert_eq!(viewport.to_screen(Point::new(20, 40)), Point::new(0, 0));
        assert_eq!(viewport.to_screen(Point::new(979, 759)), Point::new(319, 239));
        assert_eq!(viewport.to_screen(Point::new(19, 39)), Point::new(-1, -1));
    }
}
