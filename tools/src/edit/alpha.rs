//! Adds alpha to a picture. The colours are not changed.

use std::str::FromStr;

use gamelib::{Color, Error, Image, Result};

/// A colour that stands for "transparent".
#[derive(Clone, Copy, Debug)]
pub struct ColorKey(Color);

impl ColorKey {
    /// Makes every pixel of exactly this colour transparent.
    pub fn apply(self, picture: &mut Image) {
        for pixel in picture.pixels_mut() {
            if Color(*pixel).with_alpha(0) == self.0 {
                *pixel = self.0.0;
            }
        }
    }
}

impl FromStr for ColorKey {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let digits = text.trim_start_matches('#').trim_start_matches("0x");
        let is_hex = digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
        let color = u32::from_str_radix(digits, 16).ok().filter(|_| is_hex);
        color.map(|rgb| Self(Color(rgb))).ok_or("write six hex digits, such as FF00FF")
    }
}

/// Replaces the alpha of `picture` with the brightness of `grey`. A white pixel in `grey` gives an
/// opaque pixel. A black or transparent pixel gives a transparent pixel.
pub fn apply_alpha_picture(picture: &mut Image, grey: &Image) -> Result<()> {
    if picture.bounds() != grey.bounds() {
        let problem =
            format!("it is a {picture:?}, but --alpha-from is a {grey:?}: make them the same size");
        return Err(Error::new(problem));
    }
    for (pixel, &shade) in picture.pixels_mut().iter_mut().zip(grey.pixels()) {
        let [_, red, green, blue] = Color(shade).channels().map(u32::from);
        let brightness = ((299 * red + 587 * green + 114 * blue + 500) / 1000) as u8;
        *pixel = Color(*pixel).with_alpha(brightness).faded(Color(shade).alpha()).0;
    }
    Ok(())
}
