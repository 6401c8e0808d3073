//! A sprite: a part of a picture, and the options for drawing it.

use std::fmt;

use super::brush::BlendMode;
use crate::color::Color;
use crate::image::Image;
use crate::math::Rect;

/// The way to read a picture between its pixels, when it is rotated, scaled or drawn on a triangle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Filter {
    /// Uses the pixel that contains the position. The result is sharp, with visible squares.
    #[default]
    Nearest,
    /// Mixes the four nearest pixels, so the result is smooth. The weights depend on distance and
    /// on alpha, so transparent pixels do not make the edges dark. If all four pixels are
    /// transparent, the colour is black, even in [`BlendMode::Opaque`].
    Bilinear,
}

/// A part of an [`Image`], together with the options for drawing it.
///
/// If you need no options, you can pass `&image` or `&texture` to a drawing call instead.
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
    pub(super) recolor: Recolor<'a>,
}

/// The options that change a sprite's pixels before the filter, the tint and the blend.
#[derive(Clone, Copy)]
pub(super) struct Recolor<'a> {
    pub palette_swap: &'a [(Color, Color)],
    pub flash: Color,
}

impl Recolor<'_> {
    pub const NONE: Self = Self { palette_swap: &[], flash: Color::TRANSPARENT };

    #[inline]
    pub fn is_none(self) -> bool {
        self.palette_swap.is_empty() && self.flash.alpha() == 0
    }
}

impl<'a> Sprite<'a> {
    /// Makes a sprite that shows the whole image, with [`BlendMode::Alpha`].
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
            recolor: Recolor::NONE,
        }
    }

    /// Selects a part of the image. `area` is clipped to the image. Pixels outside it never show.
    #[inline]
    pub fn source(self, area: Rect) -> Self {
        Self { source: area.intersection(self.image.bounds()), ..self }
    }

    /// Sets how the sprite is combined with the old pixels.
    #[inline]
    pub fn mode(self, mode: BlendMode) -> Self {
        Self { mode, ..self }
    }

    /// Multiplies each channel `s` by the tint: `(s·tint + 127) / 255`. White changes nothing.
    #[inline]
    pub fn tint(self, tint: Color) -> Self {
        Self { tint, ..self }
    }

    /// Paints the sprite in one colour, for example when an enemy is hit. The sprite keeps its
    /// shape, because the alpha of each pixel stays the same.
    ///
    /// The alpha `a` of `color` is the strength of the flash. Each channel `s` becomes
    /// `(color·a + s·(255 − a) + 127) / 255`. The tint is applied after the flash.
    ///
    /// ```
    /// use gamelib::{Color, Image, Sprite};
    /// let (slime, mut screen) = (Image::from_fn(1, 1, |_, _| Color::GREEN), Image::new(1, 1));
    /// screen.canvas().blit(Sprite::new(&slime).flash(Color::WHITE), (0, 0));
    /// assert_eq!(screen.pixel((0, 0)), Some(Color::WHITE));
    /// ```
    #[inline]
    pub fn flash(self, color: Color) -> Self {
        Self { recolor: Recolor { flash: color, ..self.recolor }, ..self }
    }

    /// Replaces colours of the picture. Each pair is an old colour and its new colour.
    ///
    /// A pixel must be exactly equal to the old colour, including its alpha. Only the first pair
    /// that matches is used, so two colours can be exchanged. The colours are replaced before all
    /// other options are applied. Each pair makes the drawing a little slower.
    ///
    /// ```
    /// use gamelib::{Color, Image, Sprite};
    /// const BLUE_TEAM: &[(Color, Color)] = &[(Color::RED, Color::BLUE)];
    /// let (player, mut screen) = (Image::from_fn(1, 1, |_, _| Color::RED), Image::new(1, 1));
    /// screen.canvas().blit(Sprite::new(&player).palette_swap(BLUE_TEAM), (0, 0));
    /// assert_eq!(screen.pixel((0, 0)), Some(Color::BLUE));
    /// ```
    #[inline]
    pub fn palette_swap(self, pairs: &'a [(Color, Color)]) -> Self {
        Self { recolor: Recolor { palette_swap: pairs, ..self.recolor }, ..self }
    }

    /// Multiplies the alpha by `opacity / 255`. An opacity of 0 is invisible; 255 changes nothing.
    #[inline]
    pub fn opacity(self, opacity: u8) -> Self {
        Self { opacity, ..self }
    }

    /// Swaps the left and the right of the sprite, if `flip_x` is `true`.
    #[inline]
    pub fn flip_x(self, flip_x: bool) -> Self {
        Self { flip_x, ..self }
    }

    /// Turns the sprite upside down, if `flip_y` is `true`.
    #[inline]
    pub fn flip_y(self, flip_y: bool) -> Self {
        Self { flip_y, ..self }
    }

    /// Draws each pixel as a square of `zoom` × `zoom` pixels. If `zoom` is less than 1, a blit
    /// draws nothing. `blit_stretched` and `texture_triangle` ignore the zoom.
    #[inline]
    pub fn zoom(self, zoom: i32) -> Self {
        Self { zoom, ..self }
    }

    /// Sets the filter for a rotated, scaled or stretched sprite. `blit` does not use the filter.
    #[inline]
    pub fn filter(self, filter: Filter) -> Self {
        Self { filter, ..self }
    }

    /// Returns the size that `blit` covers, as a rectangle at `(0, 0)`.
    pub fn bounds(self) -> Rect {
        let zoomed = |side: i32| side.saturating_mul(self.zoom.max(0));
        Rect::new(0, 0, zoomed(self.source.width), zoomed(self.source.height))
    }

    /// If the sprite has no tint, opacity, flip, zoom or new colours, this returns a copy in which
    /// those options are constants. The compiler can then leave out every test of them.
    #[inline]
    pub(super) fn without_effects(&self) -> Option<Self> {
        let Self { image, source, mode, tint, opacity, flip_x, flip_y, zoom, .. } = *self;
        let has_none = (tint, opacity, flip_x, flip_y, zoom)
            == (Color::WHITE, 255, false, false, 1)
            && self.recolor.is_none();
        has_none.then_some(Self { source, mode, ..Self::new(image) })
    }
}

impl From<&Self> for Sprite<'_> {
    #[inline]
    fn from(sprite: &Self) -> Self {
        *sprite
    }
}

impl<'a> From<&'a Image> for Sprite<'a> {
    #[inline]
    fn from(image: &'a Image) -> Self {
        Self::new(image)
    }
}

/// A picture that a drawing call accepts: a [`Sprite`], an `&Image` or a `&Texture`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be drawn as a picture",
    note = "pass `&image`, `&texture` or a `Sprite`"
)]
pub trait IntoSprite<'a> {
    /// Makes the sprite. A type that cannot borrow its image puts a clone of the image in `holder`.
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

/// Shows only the options that differ from [`Sprite::new`], to fit on one line of the inspector.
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
        let Recolor { palette_swap, flash } = self.recolor;
        if flash.alpha() > 0 {
            write!(f, " flash={flash:?}")?;
        }
        match palette_swap {
            [] => {}
            [pair] => write!(f, " palette_swap={pair:?}")?,
            [pair, rest @ ..] => write!(f, " palette_swap={pair:?} and {} more", rest.len())?,
        }
        Ok(())
    }
}
