//! A picture in memory. Its ARGB pixels are stored row by row, top row first, without gaps.

mod pixels;
pub mod resample;

use std::fmt;
use std::sync::Arc;

use crate::color::Color;
use crate::error::{Error, Result};
use crate::math::{Point, Rect};
use pixels::Pixels;

/// A picture that owns its pixels. Pixel `(x, y)` is `pixels()[y * width() + x]`.
///
/// Cloning is cheap, because both images share the pixels until you change one of the images.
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

    /// Creates a transparent picture.
    ///
    /// # Panics
    /// Panics if a side is longer than [`Image::MAX_SIDE`].
    #[track_caller]
    pub fn new(width: usize, height: usize) -> Self {
        if let Err(error) = Self::check_size(width, height) {
            panic!("{error}");
        }
        Self { width, height, pixels: Arc::new(vec![0; width * height].into()) }
    }

    /// Creates a picture whose pixel `(x, y)` is `color_at(x, y)`. It panics like [`Image::new`].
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

    /// Creates a picture from `width · height` pixels. A large vector is not copied.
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

    /// Checks the size that a file's header gives. Each side must be from 1 to [`Image::MAX_SIDE`].
    pub fn check_header_size(width: usize, height: usize) -> Result<()> {
        Self::check_size(width, height)?;
        if width == 0 || height == 0 {
            return Err(Error::new(format!(
                "the header says {width}×{height}: there is no picture"
            )));
        }
        Ok(())
    }

    /// Tests whether this many bytes can be allocated now. A small file can hold a huge picture,
    /// and a failed allocation would end the program, so a decoder tests first.
    pub fn can_allocate(bytes: u64) -> bool {
        let mut trial = Vec::<u8>::new();
        let fits = usize::try_from(bytes).is_ok_and(|bytes| trial.try_reserve_exact(bytes).is_ok());
        // Without this call, the compiler would remove the unused allocation.
        std::hint::black_box(trial);
        fits
    }

    pub(crate) fn check_memory(width: usize, height: usize, bytes_per_pixel: usize) -> Result<()> {
        let bytes = (width * height) as u64 * bytes_per_pixel as u64;
        if Self::can_allocate(bytes) {
            return Ok(());
        }
        Err(Error::new(format!(
            "{width}×{height} needs {} MiB of memory, which is not free: use a smaller picture",
            bytes >> 20
        )))
    }

    /// The number of pixels in a row.
    #[inline]
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    #[inline]
    pub fn height(&self) -> usize {
        self.height
    }

    /// The rectangle that starts at `(0, 0)` and has the picture's size.
    #[inline]
    pub fn bounds(&self) -> Rect {
        Rect::new(0, 0, self.width as i32, self.height as i32)
    }

    /// Returns all the pixels, row by row.
    #[inline]
    pub fn pixels(&self) -> &[u32] {
        &self.pixels
    }

    /// Returns all the pixels, row by row, so that you can change them.
    pub fn pixels_mut(&mut self) -> &mut [u32] {
        &mut Arc::make_mut(&mut self.pixels)[..]
    }

    /// Returns the pixel at a position, or `None` if the position is outside the picture.
    pub fn pixel(&self, at: impl Into<Point>) -> Option<Color> {
        let at = at.into();
        let inside = self.bounds().contains(at);
        inside.then(|| Color(self.pixels[at.y as usize * self.width + at.x as usize]))
    }

    /// Changes the size, and reuses the memory if possible. The pixels may then have any values.
    pub(crate) fn reshape(&mut self, width: usize, height: usize) {
        if Arc::get_mut(&mut self.pixels).is_some_and(|it| it.resize_in_place(width * height)) {
            (self.width, self.height) = (width, height);
        } else {
            *self = Self::new(width, height);
        }
    }

    /// Returns an opaque copy. Screenshots need it, because the screen's alpha bytes are unused.
    pub(crate) fn without_alpha(&self) -> Self {
        let opaque = self.pixels.iter().map(|&pixel| Color(pixel).with_alpha(255).0);
        Self { pixels: Arc::new(Vec::from_iter(opaque).into()), ..*self }
    }

    /// Returns a copy of the part of the picture that lies inside `area`.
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
