//! A picture on its way through the converter: red, green, blue and alpha, as bytes or, for the
//! formats that hold more than a byte does, as floats.

use std::sync::LazyLock;

use gamelib::Image;
use image::metadata::Orientation;
use rayon::prelude::*;

/// How many texels are looked at to tell whether a picture is a normal map.
const NORMAL_SAMPLES: usize = 4096;
/// In a normal map, how far from 1 the vectors' lengths are on average, even after compression.
const NORMAL_LENGTH_SLACK: f64 = 0.04;
/// In a normal map, how far the vectors lean to one side on average.
const NORMAL_LEAN_SLACK: f64 = 0.1;

/// What a channel of a file can hold.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Precision {
    #[default]
    Byte,
    /// Whole numbers of more than 8 bits.
    Deep,
    Half,
    Float,
}

impl Precision {
    pub fn is_float(self) -> bool {
        self >= Self::Half
    }

    /// Whether `exact` becomes `saved` in a file of this precision.
    pub fn gives<T: Sample>(self, exact: T, saved: T) -> bool {
        match self {
            Self::Byte => exact.byte() == saved.byte(),
            Self::Deep => exact.word() == saved.word(),
            Self::Half | Self::Float => {
                exact == saved || exact.level().is_nan() && saved.level().is_nan()
            }
        }
    }
}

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

    /// As 16 bits.
    fn word(self) -> u16 {
        (self.level() * 257.0 + 0.5) as u16
    }

    /// Whether this is more than half a level below black or above white.
    fn is_hdr(self) -> bool {
        self.level() < -0.5 || self.level() > 255.5
    }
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
    pub fn from_fn(
        (width, height): (usize, usize),
        texel: impl Fn(usize, usize) -> [T; 4] + Sync,
    ) -> Self {
        let mut texels = vec![[T::default(); 4]; width * height];
        texels.par_chunks_mut(width).enumerate().for_each(|(y, row)| {
            row.iter_mut().enumerate().for_each(|(x, it)| *it = texel(x, y));
        });
        Self { width, height, texels }
    }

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

    pub fn is_grey(&self) -> bool {
        self.texels.iter().all(|[red, green, blue, _]| red == green && red == blue)
    }

    pub fn is_hdr(&self) -> bool {
        self.texels.as_flattened().iter().any(|it| it.is_hdr())
    }

    /// Whether the texels are unit vectors that point outwards, and on average straight outwards.
    /// The colours of a photo or a painting never are.
    pub fn is_normal_map(&self) -> bool {
        let samples = self.texels.iter().step_by((self.texels.len() / NORMAL_SAMPLES) | 1);
        let (count, mut lean, mut miss) = (samples.len() as f64, [0.0; 2], 0.0);
        for texel in samples {
            let [x, y, z, _] = texel.map(|it| it.level() / 127.5 - 1.0);
            lean = [lean[0] + x / count, lean[1] + y / count];
            miss += if z < 0.0 { 1.0 } else { ((x * x + y * y + z * z).sqrt() - 1.0).abs() };
        }
        miss / count < NORMAL_LENGTH_SLACK && lean.iter().all(|it| it.abs() < NORMAL_LEAN_SLACK)
    }

    /// The picture as it is meant to be seen, if a camera stored it with this `orientation`.
    pub fn upright(self, orientation: Orientation) -> Self {
        use Orientation as O;
        let (is_transposed, from_right, from_bottom) = match orientation {
            O::NoTransforms => return self,
            O::FlipHorizontal => (false, true, false),
            O::FlipVertical => (false, false, true),
            O::Rotate180 => (false, true, true),
            O::Rotate90FlipH => (true, false, false),
            O::Rotate90 => (true, false, true),
            O::Rotate270 => (true, true, false),
            O::Rotate270FlipH => (true, true, true),
        };
        let Self { width, height, texels } = self;
        Self::from_fn(if is_transposed { (height, width) } else { (width, height) }, |x, y| {
            let (x, y) = if is_transposed { (y, x) } else { (x, y) };
            let x = if from_right { width - 1 - x } else { x };
            texels[if from_bottom { height - 1 - y } else { y } * width + x]
        })
    }

    /// Turns amounts of light into sRGB values.
    pub fn encode_light(&mut self) {
        self.texels.par_iter_mut().for_each(|[colors @ .., _]| {
            *colors = colors.map(|it| T::new(level_of(it.level() / 255.0)));
        });
    }

    /// Holds every value between 0 and 1.
    pub fn clamp(&mut self) {
        if T::IS_FLOAT {
            let values = self.texels.as_flattened_mut();
            values.iter_mut().for_each(|it| *it = T::new(it.level().clamp(0.0, 255.0)));
        }
    }

    pub fn flip_green(&mut self) {
        self.texels.iter_mut().for_each(|texel| texel[1] = T::new(255.0 - texel[1].level()));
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
