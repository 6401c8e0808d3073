//! A picture on its way through the converter: red, green, blue and alpha, as bytes or, for the
//! formats that hold more than a byte does, as floats.

use std::sync::LazyLock;

use gamelib::Image;

/// One channel of one texel.
pub(crate) trait Sample: Copy + Default + PartialEq + Send + Sync + 'static {
    const IS_FLOAT: bool;

    /// From a level, for which 255 is white or opaque.
    fn new(level: f64) -> Self;
    fn level(self) -> f64;
    fn from_byte(byte: u8) -> Self;
    fn byte(self) -> u8;
    /// The light, from 0 to 1, that this stands for in sRGB.
    fn light(self) -> f64;
}

impl Sample for u8 {
    const IS_FLOAT: bool = false;

    fn new(level: f64) -> Self {
        (level + 0.5) as u8
    }

    fn level(self) -> f64 {
        self.into()
    }

    fn from_byte(byte: u8) -> Self {
        byte
    }

    fn byte(self) -> u8 {
        self
    }

    fn light(self) -> f64 {
        static TABLE: LazyLock<[f64; 256]> =
            LazyLock::new(|| std::array::from_fn(|byte| light_of(byte as f64)));
        TABLE[usize::from(self)]
    }
}

/// 1 is white or opaque, and nothing is clamped.
impl Sample for f32 {
    const IS_FLOAT: bool = true;

    fn new(level: f64) -> Self {
        (level / 255.0) as f32
    }

    fn level(self) -> f64 {
        f64::from(self) * 255.0
    }

    fn from_byte(byte: u8) -> Self {
        Self::from(byte) / 255.0
    }

    fn byte(self) -> u8 {
        u8::new(self.level())
    }

    fn light(self) -> f64 {
        light_of(self.level())
    }
}

fn light_of(level: f64) -> f64 {
    let unit = level / 255.0;
    if unit <= 0.04045 { unit / 12.92 } else { ((unit + 0.055) / 1.055).powf(2.4) }
}

/// The sRGB level of an amount of light.
pub(crate) fn level_of(light: f64) -> f64 {
    255.0 * if light <= 0.0031308 { light * 12.92 } else { 1.055 * light.powf(1.0 / 2.4) - 0.055 }
}

#[derive(Clone)]
pub(crate) struct Picture<T> {
    pub width: usize,
    pub height: usize,
    pub texels: Vec<[T; 4]>,
}

impl<T: Sample> Picture<T> {
    pub fn from_image(image: &Image) -> Self {
        let rgba = |pixel: &u32| pixel.rotate_left(8).to_be_bytes().map(T::from_byte);
        let texels = image.pixels().iter().map(rgba).collect();
        Self { width: image.width(), height: image.height(), texels }
    }

    pub fn into_image(self) -> Image {
        let argb = |texel: [T; 4]| u32::from_be_bytes(texel.map(T::byte)).rotate_right(8);
        Image::from_pixels(self.width, self.height, self.texels.into_iter().map(argb).collect())
            .expect("a size that was checked on reading")
    }

    pub fn convert<U: Sample>(self) -> Picture<U> {
        let texels = self.texels.into_iter().map(|texel| texel.map(|it| U::new(it.level())));
        Picture { width: self.width, height: self.height, texels: texels.collect() }
    }

    pub fn size(&self) -> (usize, usize) {
        (self.width, self.height)
    }

    pub fn is_opaque(&self) -> bool {
        self.texels.iter().all(|texel| texel[3].byte() == 255)
    }

    /// Whether some value is more than half a level below black or above white.
    pub fn is_hdr(&self) -> bool {
        self.texels.as_flattened().iter().any(|it| it.level() < -0.5 || it.level() > 255.5)
    }

    pub fn flip(&mut self) {
        self.texels.reverse();
        self.texels.chunks_mut(self.width).for_each(<[_]>::reverse);
    }

    pub fn make_opaque(&mut self) {
        self.texels.iter_mut().for_each(|texel| texel[3] = T::from_byte(255));
    }

    /// Repeats the right and bottom edges up to multiples of four.
    pub fn pad(&mut self) {
        let (width, height) = (self.width.next_multiple_of(4), self.height.next_multiple_of(4));
        if (width, height) == self.size() {
            return;
        }
        let mut texels = Vec::with_capacity(width * height);
        for y in 0..height {
            let row = &self.texels[y.min(self.height - 1) * self.width..][..self.width];
            texels.extend(row);
            texels.resize((y + 1) * width, row[self.width - 1]);
        }
        *self = Self { width, height, texels };
    }

    /// Works out blue from red and green, so that each texel is a unit vector.
    pub fn restore_normals(&mut self) {
        self.texels.iter_mut().for_each(|texel| texel[2] = normal_blue(*texel));
    }
}

pub(crate) fn normal_blue<T: Sample>(texel: [T; 4]) -> T {
    let [x, y, ..] = texel.map(|it| it.level() / 127.5 - 1.0);
    T::new(((1.0 - x * x - y * y).max(0.0).sqrt() + 1.0) * 127.5)
}

/// Colour times the alpha that will be stored: with few `alpha_bits`, that is not the texel's own.
pub(crate) fn premultiplied<T: Sample>(
    [red, green, blue, alpha]: [T; 4],
    alpha_bits: u32,
) -> [T; 4] {
    let step = 255.0 / f64::from((1 << alpha_bits.clamp(1, 8)) - 1);
    let alpha = if alpha_bits < 8 { T::new((alpha.level() / step).round() * step) } else { alpha };
    let faded = |color: T| T::new(color.level() * alpha.level() / 255.0);
    [faded(red), faded(green), faded(blue), alpha]
}

/// Undoes [`premultiplied`], as far as that can be done.
pub(crate) fn straighten<T: Sample>(texels: &mut [[T; 4]]) {
    for [colors @ .., alpha] in texels.iter_mut().filter(|texel| texel[3].level() > 0.0) {
        *colors = colors.map(|color| T::new(color.level() * 255.0 / alpha.level()));
    }
}
