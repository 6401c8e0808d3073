//! Panels of any size, made from one small picture.

use crate::math::Rect;
use crate::raster::canvas::Canvas;
use crate::raster::dispatch::dispatch;
use crate::raster::equations::nine_slice::for_each_part;
use crate::raster::plain;
use crate::raster::sprite::IntoSprite;

impl Canvas<'_> {
    /// Fills `area` with a sprite, without stretching its corners. Use it for panels and buttons.
    ///
    /// The corners are squares of `border` × `border` pixels of the sprite. They are drawn with the
    /// sprite's zoom. The four edges and the middle are stretched to fill the rest of `area`.
    ///
    /// If `area` is too small for the corners, they shrink. If `border` leaves no middle in the
    /// sprite, the largest border that leaves a middle is used.
    ///
    /// ```
    /// use gamelib::{Color, Image, Rect};
    /// let mut frame = Image::from_fn(3, 3, |_, _| Color::WHITE);
    /// frame.canvas().draw_pixel((1, 1), Color::BLACK);
    /// let mut screen = Image::new(40, 20);
    /// screen.canvas().blit_nine_slice(&frame, 1, Rect::new(0, 0, 40, 20));
    /// assert_eq!(screen.pixel((0, 10)), Some(Color::WHITE));
    /// assert_eq!(screen.pixel((1, 10)), Some(Color::BLACK));
    /// ```
    #[track_caller]
    pub fn blit_nine_slice<'i>(&mut self, sprite: impl IntoSprite<'i>, border: i32, area: Rect) {
        let mut holder = None;
        let sprite = sprite.into_sprite(&mut holder);
        dispatch!(self, blit_nine_slice(sprite, border, area), {
            for_each_part(sprite, border, area, |part, area| self.paint_stretched(&part, area))
        });
    }
}
