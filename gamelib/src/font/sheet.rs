//! Fonts: where the picture of each character comes from.

use std::fmt;
use std::panic::RefUnwindSafe;
use std::path::Path;
use std::sync::Arc;

use super::built_in::{self, FIRST_CODE, GLYPH_WIDTH, GLYPHS_PER_ROW};
use super::glyphs::{Cache, Glyph, Glyphs};
use super::truetype;
use crate::color::Color;
use crate::error::{Error, Result};
use crate::image::Image;
use crate::load;
use crate::math::Rect;
use crate::raster::Mask;

/// The largest font file that we open, in bytes.
const LARGEST_FILE: u64 = 256 << 20;

/// A font: the pictures of the characters, which are called *glyphs*.
///
/// `Font::default()` is the built-in font. Cloning a font is cheap.
///
/// If a font lacks a character, the glyph of the built-in font is scaled and used instead. The
/// built-in font has ASCII, common signs and a few simple pictures for emoji. With the default
/// feature `unifont`, it also has Hangul, kana, Han, accented Latin and more from GNU Unifont.
#[derive(Clone, Default)]
pub struct Font(Option<(Arc<dyn Glyphs>, i32)>);

pub(super) enum Picture<'a> {
    /// A glyph of the built-in font.
    Bits(&'a Mask),
    Own(&'a Glyph),
}

impl Font {
    pub(super) const BUILT_IN: &'static Self = &Self(None);

    /// If `own` returns `None` for a character, the font uses the glyph of the built-in font.
    fn new(
        height: i32,
        own: impl Fn(&str) -> Option<Glyph> + Send + Sync + RefUnwindSafe + 'static,
    ) -> Self {
        let make = move |text: &str| own(text).unwrap_or_else(|| Glyph::fallback(text, height));
        Self(Some((Arc::new(Cache::new(make)), height)))
    }

    /// Makes a font from an image that has 16 glyphs in each row. Each row is `glyph_height` pixels
    /// high. The first glyph is the space, which has the code 32.
    ///
    /// Draw white glyphs on a transparent or black background. The text's colour tints them.
    pub fn from_sheet(sheet: &Image, glyph_height: usize) -> Result<Self> {
        let Rect { width, height, .. } = sheet.bounds();
        let is_height_valid = (1..=sheet.height()).contains(&glyph_height);
        if width == 0 || width % GLYPHS_PER_ROW != 0 || !is_height_valid {
            return Err(Error::new(format!(
                "a {width}×{height} font sheet cannot hold rows of {GLYPHS_PER_ROW} glyphs \
                 that are {glyph_height} high: make its width a multiple of {GLYPHS_PER_ROW}"
            )));
        }
        let mut sheet = sheet.clone();
        if sheet.pixels().iter().all(|&pixel| Color(pixel).alpha() == 255) {
            for pixel in sheet.pixels_mut() {
                let [_, red, green, blue] = Color(*pixel).channels();
                *pixel = Color::WHITE.with_alpha(red.max(green).max(blue)).0;
            }
        }
        let cell = Rect::new(0, 0, width / GLYPHS_PER_ROW, glyph_height as i32);
        let count = GLYPHS_PER_ROW * (height / cell.height);
        let own = move |cluster: &str| {
            let code = built_in::characters(cluster).next()? as i32;
            let index = Some(code - FIRST_CODE).filter(|index| (0..count).contains(index))?;
            let (column, row) = (index % GLYPHS_PER_ROW, index / GLYPHS_PER_ROW);
            let image = sheet.cropped(cell.moved((column * cell.width, row * cell.height)));
            let is_drawn = index == 0 || image.pixels().iter().any(|&it| Color(it).alpha() > 0);
            is_drawn.then(|| Glyph::filling(image, 1))
        };
        Ok(Self::new(cell.height, own))
    }

    /// Makes a font from the bytes of a TrueType or OpenType file. It needs the `truetype` feature.
    ///
    /// `size` is the font size in pixels, as in CSS, from 1 to 512. Each glyph becomes a smooth
    /// image when it is drawn for the first time. Hinting, kerning and shaping are not supported.
    #[track_caller]
    pub fn from_truetype(bytes: &[u8], size: u32) -> Result<Self> {
        Self::decode_truetype(bytes, size).map_err(Error::at_caller())
    }

    fn decode_truetype(bytes: &[u8], size: u32) -> Result<Self> {
        truetype::read(bytes, size).map(|(height, own)| Self::new(height, own))
    }

    /// Loads a font from a file of at most 256 MiB. See [`Font::from_truetype`].
    pub fn load_truetype(path: impl AsRef<Path>, size: u32) -> Result<Self> {
        let path = path.as_ref();
        let font = load::read(path, LARGEST_FILE).and_then(|it| Self::decode_truetype(&it, size));
        font.map_err(|cause| Error::in_file(path, cause))
    }

    /// Removes the empty columns beside each glyph, and puts `gap` pixels after each glyph.
    ///
    /// ```
    /// use gamelib::{Color, Font, TextStyle};
    /// let font = Font::default().proportional(1);
    /// let style = TextStyle::new(Color::WHITE).font(&font);
    /// assert_eq!((style.measure("!").width, style.measure("H").width), (3, 8));
    /// ```
    pub fn proportional(self, gap: i32) -> Self {
        Self::new(self.height(), move |cluster| match &self.0 {
            Some((glyphs, _)) => Some(glyphs.get(cluster).trimmed(gap)),
            None => Some(Glyph::fallback(cluster, built_in::GLYPH_HEIGHT).trimmed(gap)),
        })
    }

    pub(super) fn height(&self) -> i32 {
        self.0.as_ref().map_or(built_in::GLYPH_HEIGHT, |&(_, height)| height)
    }

    /// Calls `draw` with the picture of a character and its accents, and its width in pixels.
    #[inline]
    pub(super) fn with_glyph<T>(&self, cluster: &str, draw: impl FnOnce(Picture, i32) -> T) -> T {
        let (composed, own);
        let (picture, width) = match (&self.0, cluster.as_bytes()) {
            (None, &[code @ b' '..=b'~']) => (Picture::Bits(built_in::ascii(code)), GLYPH_WIDTH),
            (None, _) => {
                composed = built_in::mask_of(cluster);
                (Picture::Bits(&composed.0), composed.1)
            }
            (Some((glyphs, _)), _) => {
                own = glyphs.get(cluster);
                (Picture::Own(&own), own.advance)
            }
        };
        draw(picture, width)
    }
}

impl fmt::Debug for Font {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "font of {} pixels", self.height())
    }
}
