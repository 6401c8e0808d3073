//! A font's glyphs as pictures, each made the first time that it is drawn.

use std::borrow::Cow;
use std::collections::HashMap;
use std::panic::RefUnwindSafe;
use std::sync::{Mutex, OnceLock, PoisonError};

use super::built_in;
use crate::color::Color;
use crate::image::Image;
use crate::math::{Point, Rect};
use crate::raster::Sprite;

/// Past this many pixels outside ASCII, a font forgets its glyphs and starts again: 64 MB.
const MOST_CACHED_PIXELS: usize = 1 << 24;
/// Above this height a borrowed glyph is only zoomed, by a whole factor.
const TALLEST_RESIZED: i32 = 512;

#[derive(Clone)]
pub(super) struct Glyph {
    /// White, to be tinted.
    pub image: Image,
    pub zoom: i32,
    /// From the pen, which is at the top of the line, to the picture's corner.
    pub offset: Point,
    /// How far the pen moves on.
    pub advance: i32,
}

impl Glyph {
    /// A picture that fills its place in the line.
    pub fn filling(image: Image, zoom: i32) -> Self {
        Self { advance: image.width() as i32 * zoom, image, zoom, offset: Point::ZERO }
    }

    /// The built-in font's glyph, for a font of this `height` that has none.
    pub fn borrowed(cluster: &str, height: i32) -> Self {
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

    /// Without the empty columns at its sides, and with `gap` after it. A blank is half as wide.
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

/// Behind this trait, a game that has no font of its own links none of this file.
pub(super) trait Glyphs: Send + Sync + RefUnwindSafe {
    /// The glyph of a character with its accents.
    fn get(&self, cluster: &str) -> Cow<'_, Glyph>;
}

pub(super) struct Cache<F> {
    make: F,
    /// These need no lock.
    ascii: [OnceLock<Glyph>; 128],
    /// With the sum of their pixels.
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
        if *pixels > MOST_CACHED_PIXELS {
            (*glyphs, *pixels) = Default::default();
        }
        let glyph = (self.make)(cluster);
        *pixels += glyph.image.pixels().len() + cluster.len();
        glyphs.insert(cluster.into(), glyph.clone());
        Cow::Owned(glyph)
    }
}
