//! Rotated, scaled and stretched sprites. Each is a convex shape that is filled with a picture.

use super::convex::HalfPlane;
use crate::math::Rect;
use crate::raster::brush::BlendMode;
use crate::raster::canvas::Canvas;
use crate::raster::dispatch::dispatch;
use crate::raster::equations::plane::Plane;
use crate::raster::paint::Paint;
use crate::raster::plain;
use crate::raster::sprite::{IntoSprite, Sprite};
use crate::raster::transform::{Transform, extent, stretch};

impl Canvas<'_> {
    /// Stretches a sprite to fill `area` exactly. It uses the sprite's filter, but not its zoom.
    ///
    /// The step from one pixel to the next is rounded to 1/65536 of a sprite's pixel.
    ///
    /// ```
    /// use gamelib::{Color, Image, Rect};
    /// let flag = Image::from_fn(2, 1, |x, _| [Color::WHITE, Color::BLACK][x as usize]);
    /// let mut screen = Image::new(8, 8);
    /// screen.canvas().blit_stretched(&flag, Rect::new(1, 1, 6, 4));
    /// assert_eq!(screen.pixel((3, 4)), Some(Color::WHITE));
    /// assert_eq!(screen.pixel((4, 4)), Some(Color::BLACK));
    /// ```
    #[track_caller]
    pub fn blit_stretched<'i>(&mut self, sprite: impl IntoSprite<'i>, area: Rect) {
        let mut holder = None;
        let sprite = sprite.into_sprite(&mut holder);
        dispatch!(self, blit_stretched(sprite, area), self.paint_stretched(&sprite, area));
    }

    pub(super) fn paint_stretched(&mut self, sprite: &Sprite, area: Rect) {
        // At the sprite's own size, a blit is much faster. The smooth filter changes only the
        // colour of transparent texels then, and only the opaque mode shows that colour.
        let unzoomed = sprite.zoom(1);
        if unzoomed.bounds().moved(area.top_left()) == area && sprite.mode != BlendMode::Opaque {
            self.paint_sprite(&unzoomed, area.top_left());
        } else if let Some(planes) = stretch(sprite, area, self.surface.origin) {
            self.paint_convex(&Paint::mapped(sprite, planes), self.clip_rect(area), &[]);
        }
    }

    /// Draws a rotated and scaled sprite. Its position can be between pixels.
    ///
    /// The pixel with the centre `P` shows the sprite at `pivot + R⁻¹·(P − position) / scale`,
    /// where `R` is the rotation. The pixel is drawn only if that point is inside the sprite. The
    /// step from one pixel to the next is rounded to 1/65536 of a sprite's pixel.
    ///
    /// The edge of the sprite is hard. For a smooth edge, give the picture a transparent border and
    /// use [`Filter::Bilinear`](crate::Filter::Bilinear).
    #[track_caller]
    pub fn blit_transformed<'i>(&mut self, sprite: impl IntoSprite<'i>, transform: Transform) {
        let mut holder = None;
        let sprite = sprite.into_sprite(&mut holder);
        dispatch!(
            self,
            blit_transformed(sprite, transform),
            self.paint_transformed(&sprite, &transform)
        );
    }

    pub(super) fn paint_transformed(&mut self, sprite: &Sprite, transform: &Transform) {
        let Some([u, v]) = transform.inverse(sprite, self.surface.origin) else { return };
        let source = sprite.source;
        let [width, height] = [source.width, source.height].map(|n| i64::from(n) * Plane::ONE);
        let sides = [
            HalfPlane::at_least(u, 0),
            HalfPlane::at_least(v, 0),
            HalfPlane::at_least(u, width).opposite(),
            HalfPlane::at_least(v, height).opposite(),
        ];
        let [_, rows] = extent([u, v], [width, height]);
        let area = self.clip_box([0, rows.start], [i32::MAX.into(), rows.end - rows.start]);
        self.paint_convex(&Paint::mapped(sprite, [u, v]), area, &sides);
    }
}
