//! Sprites that are rotated, scaled or stretched: a convex shape, painted with a mapped picture.

use super::convex::HalfPlane;
use crate::math::Rect;
use crate::raster::canvas::Canvas;
use crate::raster::dispatch::dispatch;
use crate::raster::equations::plane::Plane;
use crate::raster::paint::Paint;
use crate::raster::plain;
use crate::raster::sprite::{IntoSprite, Sprite};
use crate::raster::transform::{Transform, extent, stretch};

impl Canvas<'_> {
    /// Draws a sprite scaled to fill `area` exactly, whatever its zoom, and sampled by its filter.
    /// Steps are rounded to 1/65536 of a source pixel.
    ///
    /// ```
    /// use gamelib::{Color, Image, Rect};
    /// let flag = Image::from_fn(2, 1, |x, _| [Color::WHITE, Color::BLACK][x as usize]);
    /// let mut screen = Image::new(8, 8);
    /// screen.canvas().blit_stretched(&flag, Rect::new(1, 1, 6, 4));
    /// assert_eq!([screen.pixel((3, 4)), screen.pixel((4, 4))], [Color::WHITE, Color::BLACK].map(Some));
    /// ```
    #[track_caller]
    pub fn blit_stretched<'i>(&mut self, sprite: impl IntoSprite<'i>, area: Rect) {
        let mut holder = None;
        let sprite = sprite.into_sprite(&mut holder);
        dispatch!(self, blit_stretched(sprite, area), self.paint_stretched(&sprite, area));
    }

    fn paint_stretched(&mut self, sprite: &Sprite, area: Rect) {
        if let Some(planes) = stretch(sprite, area, self.surface.origin) {
            self.paint_convex(&Paint::mapped(sprite, planes), self.clip_rect(area), &[]);
        }
    }

    /// Draws a sprite rotated and scaled, at a position between pixels.
    ///
    /// The pixel whose centre is `P` samples the sprite at `pivot + R⁻¹·(P − position) / scale`,
    /// and is drawn if that is inside the source rectangle. That edge is hard: for a smooth
    /// outline, leave a transparent border in the picture. Steps are rounded to 1/65536 of a source
    /// pixel.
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

    fn paint_transformed(&mut self, sprite: &Sprite, transform: &Transform) {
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
