//! Fits the game's screen into a window of any size, and finds the rows that have changed.

use crate::color::Color;
use crate::framework::Framework;
use crate::image::Image;
use crate::math::{Point, Rect, Vec2};
use crate::raster::{BlendMode, Canvas, Filter, Sprite, Transform};

/// Shows the screen in the centre of the window, at the largest whole zoom that fits. The screen is
/// shrunk only if it is larger than the window.
pub(super) struct Viewport {
    /// An opaque copy of the screen, from the last call to `update`.
    screen: Image,
    window: Rect,
    area: Rect,
}

impl Viewport {
    pub fn new(screen: Image) -> Self {
        Self { window: Rect::default(), area: screen.bounds(), screen }
    }

    /// Copies the screen, and returns the part of the window that has changed.
    ///
    /// The rows are compared before they are zoomed, so a larger window does not make this slower.
    pub fn update(&mut self, framework: &Framework, window: Rect) -> Rect {
        if self.screen.bounds() != framework.bounds() {
            *self = Self::new(framework.screenshot());
        }
        let (pixels, width) = (framework.video_memory(), self.screen.width());
        let (mut top, mut bottom) = (i32::MAX, 0);
        let rows = self.screen.pixels_mut().chunks_exact_mut(width).zip(pixels.chunks_exact(width));
        for (y, (old, new)) in (0..).zip(rows) {
            let mut difference = 0;
            for (old, new) in old.iter_mut().zip(new) {
                difference |= *old ^ (new | Color::BLACK.0);
                *old = new | Color::BLACK.0;
            }
            if difference != 0 {
                (top, bottom) = (top.min(y), y + 1);
            }
        }
        if std::mem::replace(&mut self.window, window) != window {
            self.place_in(window);
            return window;
        }
        match self.zoom() {
            _ if bottom == 0 => Rect::default(),
            0 => self.area,
            zoom => {
                Rect { y: self.area.y + top * zoom, height: (bottom - top) * zoom, ..self.area }
            }
        }
    }

    pub fn place_in(&mut self, window: Rect) {
        self.area = fit(self.screen.bounds(), window);
    }

    /// The zoom is 0 if the screen is shrunk.
    fn zoom(&self) -> i32 {
        self.area.width / self.screen.bounds().width
    }

    /// Converts a position in the window to a position on the screen.
    pub fn to_screen(&self, point: Point) -> Point {
        let (inside, screen) = (point - self.area.top_left(), self.screen.bounds());
        let axis = |at: i32, side: i32, shown: i32| {
            (i64::from(at) * i64::from(side)).div_euclid(shown.into()) as i32
        };
        let x = axis(inside.x, screen.width, self.area.width);
        Point::new(x, axis(inside.y, screen.height, self.area.height))
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let Self { window, area, .. } = *self;
        let sprite = Sprite::new(&self.screen).mode(BlendMode::Opaque);
        if self.zoom() == 0 {
            let scale = area.width as f32 / self.screen.width() as f32;
            let shrunk = Transform::at(area.top_left()).pivot(Vec2::ZERO).scaled(scale);
            canvas.fill_rect(window, Color::BLACK);
            return canvas.blit_transformed(sprite.filter(Filter::Bilinear), shrunk);
        }
        canvas.blit(sprite.zoom(self.zoom()), area.top_left());
        for border in [
            Rect { height: area.y, ..window },
            Rect { y: area.bottom(), ..window },
            Rect { width: area.x, ..window },
            Rect { x: area.right(), ..window },
        ] {
            canvas.fill_rect(border, Color::BLACK);
        }
    }
}

pub(super) fn fit(screen: Rect, window: Rect) -> Rect {
    let room = f32::min(
        window.width as f32 / screen.width as f32,
        window.height as f32 / screen.height as f32,
    );
    let scale = if room >= 1.0 { room.floor() } else { room };
    let [width, height] =
        [screen.width, screen.height].map(|side| ((side as f32 * scale) as i32).max(1));
    Rect::new((window.width - width) / 2, (window.height - height) / 2, width, height)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::framework::Config;

    /// For a screen of 320×240, zoom 3 fits, and leaves borders of 20 and 40 pixels.
    const WINDOW: Rect = Rect::new(0, 0, 1000, 800);

    fn shown() -> (Framework, Viewport) {
        let framework = Framework::create(&Config::new("test", 320, 240)).unwrap();
        let mut viewport = Viewport::new(framework.screenshot());
        assert_eq!(viewport.update(&framework, WINDOW), WINDOW);
        (framework, viewport)
    }

    #[test]
    fn the_mouse_follows_the_picture_into_a_resized_window() {
        let (_, viewport) = shown();
        assert_eq!(viewport.to_screen(Point::new(20, 40)), Point::new(0, 0));
        assert_eq!(viewport.to_screen(Point::new(979, 759)), Point::new(319, 239));
        assert_eq!(viewport.to_screen(Point::new(19, 39)), Point::new(-1, -1));
    }

    #[test]
    fn only_the_rows_that_changed_are_out_of_date() {
        let (framework, mut viewport) = shown();
        for y in [10, 12] {
            framework.video_memory()[y * 320 + 7] = 0xFF;
        }
        assert_eq!(viewport.update(&framework, WINDOW), Rect::new(20, 70, 960, 9));
        assert!(viewport.update(&framework, WINDOW).is_empty());
    }
}
