//! A picture in memory: rows of ARGB pixels, top row first, with nothing between the rows.

mod pixels;
mod resize;

use std::fmt;
use std::sync::Arc;

use crate::color::Color;
use crate::error::{Error, Result};
use crate::math::{Point, Rect};
use pixels::Pixels;

/// An owned picture. Pixel `(x, y)` is `pixels()[y * width() + x]`.
///
/// A clone is cheap: the two share their pixels until one of them is changed.
///
/// ```
/// use gamelib::{Color, Image, Rect};
/// let mut image = Image::new(8, 8);
/// image.canvas().fill_rect(Rect::new(2, 2, 4, 4), Color::WHITE);
/// assert_eq!(image.pixel((3, 3)), Some(Color::WHITE));
/// assert_eq!(image.pixel((0, 0)), Some(Color::TRANSPARENT));
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Image {
    width: usize,
    height: usize,
    pixels: Arc<Pixels>,
}

impl Image {
    /// The longest side of any image, canvas or screen, in pixels.
    pub const MAX_SIDE: usize = 16_384;

    /// A transparent picture.
    ///
    /// # Panics
    /// If a side is longer than [`Image::MAX_SIDE`].
    #[track_caller]
    pub fn new(width: usize, height: usize) -> Self {
        if let Err(error) = Self::check_size(width, height) {
            panic!("{error}");
        }
        Self { width, height, pixels: Arc::new(vec![0; width * height].into()) }
    }

    /// A picture whose pixel `(x, y)` is `color_at(x, y)`. Panics like [`Image::new`].
    #[track_caller]
    pub fn from_fn(
        width: usize,
        height: usize,
        mut color_at: impl FnMut(i32, i32) -> Color,
    ) -> Self {
        let mut image = Self::new(width, height);
        for (index, pixel) in image.pixels_mut().iter_mut().enumerate() {
            *pixel = color_at((index % width) as i32, (index / width) as i32).0;
        }
        image
    }

    /// A picture made of these `width · height` pixels. A large one is not copied.
    pub fn from_pixels(width: usize, height: usize, pixels: Vec<u32>) -> Result<Self> {
        Self::check_size(width, height)?;
        let (needed, found) = (width * height, pixels.len());
        if found != needed {
            return Err(Error::new(format!("{width}×{height} needs {needed} pixels, not {found}")));
        }
        Ok(Self { width, height, pixels: Arc::new(pixels.into()) })
    }

    pub(crate) fn check_size(width: usize, height: usize) -> Result<()> {
        let most = Self::MAX_SIDE;
        if width.max(height) > most {
            let problem = format!("{width}×{height} is too large: a side may be {most} at most");
            return Err(Error::new(problem));
        }
        Ok(())
    }

    /// A small file can hold a huge picture, and an allocation that fails would end the program. So
    /// a decoder first asks for all that it will need, in a way that may fail.
    pub(crate) fn check_memory(width: usize, height: usize, bytes_per_pixel: usize) -> Result<()> {
        let (bytes, mut trial) =
            ((width * height).saturating_mul(bytes_per_pixel), Vec::<u8>::new());
        let has_room = trial.try_reserve_exact(bytes).is_ok();
        // The compiler would remove an allocation that nothing uses.
        std::hint::black_box(&trial);
        if has_room {
            return Ok(());
        }
        Err(Error::new(format!(
            "{width}×{height} needs {} MiB of memory, which is not free: use a smaller picture",
            bytes >> 20
        )))
    }

    /// Pixels in a row.
    #[inline]
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    #[inline]
    pub fn height(&self) -> usize {
        self.height
    }

    /// The whole picture as a rectangle at `(0, 0)`.
    #[inline]
    pub fn bounds(&self) -> Rect {
        Rect::new(0, 0, self.width as i32, self.height as i32)
    }

    /// Every pixel, row by row.
    #[inline]
    pub fn pixels(&self) -> &[u32] {
        &self.pixels
    }

    /// Every pixel, row by row, to change.
    pub fn pixels_mut(&mut self) -> &mut [u32] {
        &mut Arc::make_mut(&mut self.pixels)[..]
    }

    /// One pixel; `None` outside the picture.
    pub fn pixel(&self, at: impl Into<Point>) -> Option<Color> {
        let at = at.into();
        let inside = self.bounds().contains(at);
        inside.then(|| Color(self.pixels[at.y as usize * self.width + at.x as usize]))
    }

    /// An opaque copy, for a picture of the screen, whose alpha bytes mean nothing.
    pub(crate) fn without_alpha(&self) -> Self {
        let opaque = self.pixels.iter().map(|&pixel| Color(pixel).with_alpha(255).0);
        Self { pixels: Arc::new(Vec::from_iter(opaque).into()), ..*self }
    }

    /// A copy of the part of the picture that lies in `area`.
    pub fn cropped(&self, area: Rect) -> Self {
        let area = area.intersection(self.bounds());
        Self::from_fn(area.width as usize, area.height as usize, |x, y| {
            self.pixel((area.x + x, area.y + y)).unwrap_or_default()
        })
    }
}

impl fmt::Debug for Image {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{} image", self.width, self.height)
    }
}
