//! A sprite: a part of a picture, and the options for drawing it.

use std::fmt;

use super::brush::BlendMode;
use crate::color::Color;
use crate::image::Image;
use crate::math::Rect;

/// How a picture is read between its pixels, when it is rotated, scaled or on a triangle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Filter {
    /// The pixel that the position falls in: crisp and blocky.
    #[default]
    Nearest,
    /// The four nearest pixels, weighted by distance and by alpha: smooth, with no dark fringe.
    /// Where all four are transparent it gives black, even in [`BlendMode::Opaque`].
    Bilinear,
}

/// A part of an [`Image`] and the way to draw it. Where a sprite is asked for, `&image` will do.
///
/// ```
/// use gamelib::{Image, Rect, Sprite};
/// let (sheet, mut screen) = (Image::new(64, 32), Image::new(320, 240));
/// let ghost = Sprite::new(&sheet).source(Rect::new(32, 0, 32, 32)).flip_x(true).opacity(128);
/// screen.canvas().blit(ghost, (10, 20));
/// ```
#[derive(Clone, Copy)]
pub struct Sprite<'a> {
    pub(super) image: &'a Image,
    pub(super) source: Rect,
    pub(super) mode: BlendMode,
    pub(super) tint: Color,
    pub(super) opacity: u8,
    pub(super) flip_x: bool,
    pub(super) flip_y: bool,
    pub(super) zoom: i32,
    pub(super) filter: Filter,
}

impl<'a> Sprite<'a> {
    /// The whole of `image`, alpha-blended.
    #[inline]
    pub fn new(image: &'a Image) -> Self {
        Self {
            image,
            source: image.bounds(),
            mode: BlendMode::Alpha,
            tint: Color::WHITE,
            opacity: 255,
            flip_x: false,
            flip_y: false,
            zoom: 1,
            filter: Filter::Nearest,
        }
    }

    /// Only this part of the image; it is cut to the image first. No pixel outside it ever shows.
    #[inline]
    pub fn source(self, area: Rect) -> Self {
        Self { source: area.intersection(self.image.bounds()), ..self }
    }

    /// How it combines with what is there.
    #[inline]
    pub fn mode(self, mode: BlendMode) -> Self {
        Self { mode, ..self }
    }

    /// Multiplies every channel: `(s·tint + 127) / 255`. White changes nothing.
    #[inline]
    pub fn tint(self, tint: Color) -> Self {
        Self { tint, ..self }
    }

    /// Multiplies alpha, from 0 (invisible) to 255 (unchanged).
    #[inline]
    pub fn opacity(self, opacity: u8) -> Self {
        Self { opacity, ..self }
    }

    /// Whether left and right change places.
    #[inline]
    pub fn flip_x(self, flip_x: bool) -> Self {
        Self { flip_x, ..self }
    }

    /// Whether top and bottom change places.
    #[inline]
    pub fn flip_y(self, flip_y: bool) -> Self {
        Self { flip_y, ..self }
    }

    /// Draws each pixel as a square of this side. Below 1, a blit draws nothing. A triangle or a
    /// stretched blit has its own size, and ignores the zoom.
    #[inline]
    pub fn zoom(self, zoom: i32) -> Self {
        Self { zoom, ..self }
    }

    /// How it is sampled when transformed. A plain blit never falls between pixels.
    #[inline]
    pub fn filter(self, filter: Filter) -> Self {
        Self { filter, ..self }
    }

    /// The size that a blit covers, as a rectangle at `(0, 0)`.
    pub fn bounds(self) -> Rect {
        let zoomed = |side: i32| side.saturating_mul(self.zoom.max(0));
        Rect::new(0, 0, zoomed(self.source.width), zoomed(self.source.height))
    }
}

impl<'a> From<&'a Image> for Sprite<'a> {
    #[inline]
    fn from(image: &'a Image) -> Self {
        Self::new(image)
    }
}

/// What a drawing call accepts as a picture: a [`Sprite`], an `&Image` or a `&Texture`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be drawn as a picture",
    note = "pass `&image`, `&texture` or a `Sprite`"
)]
pub trait IntoSprite<'a> {
    /// Makes the sprite. A type that cannot lend its image puts a clone of the image in `holder`.
    fn into_sprite<'s>(self, holder: &'s mut Option<Image>) -> Sprite<'s>
    where
        'a: 's;
}

impl<'a, T: Into<Sprite<'a>>> IntoSprite<'a> for T {
    #[inline]
    fn into_sprite<'s>(self, _: &'s mut Option<Image>) -> Sprite<'s>
    where
        'a: 's,
    {
        self.into()
    }
}

/// Names only what differs from [`Sprite::new`], because the inspector has one line for it.
impl fmt::Debug for Sprite<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plain = Sprite::new(self.image);
        write!(f, "{:?}", self.image)?;
        macro_rules! changed {
            ($($option:ident),*) => {$(
                if self.$option != plain.$option {
                    write!(f, " {}={:?}", stringify!($option), self.$option)?;
                }
            )*};
        }
        changed!(source, mode, tint, opacity, flip_x, flip_y, zoom, filter);
        Ok(())
    }
}
