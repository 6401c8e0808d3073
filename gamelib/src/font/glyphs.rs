//! A font's glyphs as images. Each image is made when its glyph is drawn for the first time.

use std::borrow::Cow;
use std::collections::HashMap;
use std::panic::RefUnwindSafe;
use std::sync::{Mutex, OnceLock, PoisonError};

use super::built_in;
use crate::color::Color;
use crate::image::Image;
use crate::math::{Point, Rect};
use crate::raster::Sprite;

/// The cache is emptied when its glyphs outside ASCII have more pixels than this, which is 64 MB.
const MAX_CACHED_PIXELS: usize = 1 << 24;
/// Above this height, a fallback glyph is not resized. It is only zoomed by an integer factor.
const TALLEST_RESIZED: i32 = 512;

#[derive(Clone)]
pub(super) struct Glyph {
    /// The image is white, so that a tint can give it any colour.
    pub image: Image,
    pub zoom: i32,
    /// The offset from the pen, which is at the top of the line, to the corner of the image.
    pub offset: Point,
    /// How far the pen moves to the right after this glyph.
    pub advance: i32,
}

impl Glyph {
    /// Makes a glyph that has no offset, and that moves the pen by the width of its image.
    pub fn filling(image: Image, zoom: i32) -> Self {
        Self { advance: image.width() as i32 * zoom, image, zoom, offset: Point::ZERO }
    }

    /// Scales a glyph of the built-in font to `height`, for a font that lacks the character.
    pub fn fallback(cluster: &str, height: i32) -> Self {
        let (rows, columns) = built_in::mask_of(cluster);
        let enlarged = |factor: i32| {
            let [width, height] =
                [columns, built_in::GLYPH_HEIGHT].map(|it| (it * factor) as usize);
            Image::from_fn(width, height, |x, y| {
                Color::WHITE
                    .with_alpha(255 * (rows[(y / factor) as usize] >> (x / factor) & 1) as u8)
            })
        };
        let factor = height / built_in::GLYPH_HEIGHT;
        if height % built_in::GLYPH_HEIGHT == 0 || height > TALLEST_RESIZED {
            return Self::filling(enlarged(1), factor);
        }
        // Shrinking a larger copy keeps the edges sharper than enlarging would.
        let width = ((columns * height) as u32).div_ceil(built_in::GLYPH_HEIGHT as u32);
        Self::filling(enlarged(factor + 1).resized(width as usize, height as usize), 1)
    }

    /// Removes the empty columns on both sides, and adds `gap`. An empty glyph gets half its width.
    pub fn trimmed(&self, gap: i32) -> Self {
        let bounds = self.image.bounds();
        let has_ink = |&x: &i32| {
            (0..bounds.height).any(|y| self.image.pixel((x, y)).is_some_and(|it| it.alpha() > 0))
        };
        let (Some(first), Some(last)) =
            ((0..bounds.width).find(has_ink), (0..bounds.width).rfind(has_ink))
        else {
            return Self { advance: (self.advance + 1) / 2, ..self.clone() };
        };
        let ink = Rect { x: first, width: last + 1 - first, ..bounds };
        let (offset, advance) = (Point::new(0, self.offset.y), ink.width * self.zoom);
        let advance = advance.saturating_add(gap).max(0);
        Self { image: self.image.cropped(ink), zoom: self.zoom, offset, advance }
    }

    pub fn sprite(&self, zoom: i32) -> Sprite<'_> {
        Sprite::new(&self.image).zoom(self.zoom.saturating_mul(zoom))
    }
}

/// Because this is a trait, a game that uses only the built-in font does not link the cache.
pub(super) trait Glyphs: Send + Sync + RefUnwindSafe {
    /// Returns the glyph of a character together with its accents.
    fn get(&self, cluster: &str) -> Cow<'_, Glyph>;
}

pub(super) struct Cache<F> {
    make: F,
    /// The ASCII glyphs need no lock.
    ascii: [OnceLock<Glyph>; 128],
    /// The other glyphs, and the total number of their pixels.
    others: Mutex<(HashMap<String, Glyph>, usize)>,
}

impl<F> Cache<F> {
    pub fn new(make: F) -> Self {
        Self { make, ascii: [const { OnceLock::new() }; _], others: Mutex::default() }
    }
}

impl<F: Fn(&str) -> Glyph + Send + Sync + RefUnwindSafe> Glyphs for Cache<F> {
    fn get(&self, cluster: &str) -> Cow<'_, Glyph> {
        if let &[code] = cluster.as_bytes() {
            return Cow::Borrowed(
                self.ascii[usize::from(code)].get_or_init(|| (self.make)(cluster)),
            );
        }
        let (glyphs, pixels) = &mut *self.others.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(glyph) = glyphs.get(cluster) {
            return Cow::Owned(glyph.clone());
        }
        if *pixels > MAX_CACHED_PIXELS {
            (*glyphs, *pixels) = Default::default();
        }
        let glyph = (self.make)(cluster);
        *pixels += glyph.image.pixels().len() + cluster.len();
        glyphs.insert(cluster.into(), glyph.clone());
        Cow::Owned(glyph)
    }
}
