//! The picture that passes through the stages. Each texel has red, green, blue and alpha. The
//! channels are bytes, or floats if a byte is not precise enough.

use std::sync::LazyLock;

use gamelib::Image;
use image::metadata::Orientation;
use rayon::prelude::*;

/// We look at about this many texels to decide whether a picture is a normal map.
const NORMAL_SAMPLES: usize = 4096;
/// On average, the lengths of a normal map's vectors differ from 1 by less than this.
const NORMAL_LENGTH_TOLERANCE: f64 = 0.04;
/// The average x and y of a normal map's vectors are closer to 0 than this.
const NORMAL_TILT_TOLERANCE: f64 = 0.1;

/// The precision of a file's channels.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Precision {
    #[default]
    Byte,
    /// Integers of more than 8 bits.
    Deep,
    Half,
    Float,
}

impl Precision {
    pub fn is_deep(self) -> bool {
        self > Self::Byte
    }

    pub fn is_float(self) -> bool {
        self >= Self::Half
    }

    /// Whether `exact` becomes `saved` when it is saved in a file of this precision.
    pub fn rounds_to<T: Sample>(self, exact: T, saved: T) -> bool {
        match self {
            Self::Byte => exact.byte() == saved.byte(),
            Self::Deep => exact.word() == saved.word(),
            Self::Half | Self::Float => {
                exact == saved || exact.value().is_nan() && saved.value().is_nan()
            }
        }
    }
}

/// One channel of one texel.
pub(crate) trait Sample: Copy + Default + PartialEq + Send + Sync + 'static {
    const IS_FLOAT: bool;

    /// Makes a sample from a value on the scale from 0 to 255. The value 255 is white or opaque.
    fn new(value: f64) -> Self;
    fn value(self) -> f64;
    fn from_byte(byte: u8) -> Self;
    fn byte(self) -> u8;
    /// Decodes this sRGB value to linear light, on a scale from 0 to 1.
    fn linear(self) -> f64;

    /// The value as a 16-bit integer.
    fn word(self) -> u16 {
        (self.value() * 257.0 + 0.5) as u16
    }

    /// Whether the value is more than 0.5 below 0 or above 255.
    fn is_hdr(self) -> bool {
        self.value() < -0.5 || self.value() > 255.5
    }
}

impl Sample for u8 {
    const IS_FLOAT: bool = false;

    fn new(value: f64) -> Self {
        (value + 0.5) as u8
    }

    fn value(self) -> f64 {
        self.into()
    }

    fn from_byte(byte: u8) -> Self {
        byte
    }

    fn byte(self) -> u8 {
        self
    }

    fn linear(self) -> f64 {
        static TABLE: LazyLock<[f64; 256]> =
            LazyLock::new(|| std::array::from_fn(|byte| srgb_to_linear(byte as f64)));
        TABLE[usize::from(self)]
    }
}

/// In a float, 1 is white or opaque. Values outside the range from 0 to 1 are kept.
impl Sample for f32 {
    const IS_FLOAT: bool = true;

    fn new(value: f64) -> Self {
        (value / 255.0) as f32
    }

    fn value(self) -> f64 {
        f64::from(self) * 255.0
    }

    fn from_byte(byte: u8) -> Self {
        Self::from(byte) / 255.0
    }

    fn byte(self) -> u8 {
        u8::new(self.value())
    }

    fn linear(self) -> f64 {
        srgb_to_linear(self.value())
    }
}

fn srgb_to_linear(value: f64) -> f64 {
    let unit = value / 255.0;
    if unit <= 0.04045 { unit / 12.92 } else { ((unit + 0.055) / 1.055).powf(2.4) }
}

/// Encodes linear light, from 0 to 1, as an sRGB value from 0 to 255.
pub(crate) fn linear_to_srgb(light: f64) -> f64 {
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
        let texels = self.texels.into_iter().map(|texel| texel.map(|it| U::new(it.value())));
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

    /// Whether the texels are unit vectors that point out of the surface, and point straight out on
    /// average. The colours of a photograph or a painting do not pass this test.
    pub fn is_normal_map(&self) -> bool {
        let samples = self.texels.iter().step_by((self.texels.len() / NORMAL_SAMPLES) | 1);
        let (count, mut tilt, mut length_error) = (samples.len() as f64, [0.0; 2], 0.0);
        for texel in samples {
            let [x, y, z, _] = texel.map(|it| it.value() / 127.5 - 1.0);
            tilt = [tilt[0] + x / count, tilt[1] + y / count];
            length_error +=
                if z < 0.0 { 1.0 } else { ((x * x + y * y + z * z).sqrt() - 1.0).abs() };
        }
        length_error / count < NORMAL_LENGTH_TOLERANCE
            && tilt.iter().all(|it| it.abs() < NORMAL_TILT_TOLERANCE)
    }

    /// Rotates and flips a picture that a camera has stored with this `orientation`.
    pub fn oriented(self, orientation: Orientation) -> Self {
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

    pub fn convert_linear_to_srgb(&mut self) {
        self.texels.par_iter_mut().for_each(|[colors @ .., _]| {
            *colors = colors.map(|it| T::new(linear_to_srgb(it.value() / 255.0)));
        });
    }

    /// Limits every value to the range from 0 to 1.
    pub fn clamp(&mut self) {
        if T::IS_FLOAT {
            let values = self.texels.as_flattened_mut();
            values.iter_mut().for_each(|it| *it = T::new(it.value().clamp(0.0, 255.0)));
        }
    }

    pub fn flip_green(&mut self) {
        self.texels.iter_mut().for_each(|texel| texel[1] = T::new(255.0 - texel[1].value()));
    }

    pub fn flip(&mut self) {
        self.texels.reverse();
        self.texels.chunks_mut(self.width).for_each(<[_]>::reverse);
    }

    pub fn make_opaque(&mut self) {
        self.texels.iter_mut().for_each(|texel| texel[3] = T::from_byte(255));
    }

    /// Repeats the right and bottom edges until both sides are multiples of four.
    pub fn pad(&mut self) {
        let size = (self.width.next_multiple_of(4), self.height.next_multiple_of(4));
        if size != self.size() {
            let Self { width, height, ref texels } = *self;
            *self =
                Self::from_fn(size, |x, y| texels[y.min(height - 1) * width + x.min(width - 1)]);
        }
    }

    /// Computes blue from red and green, so that each texel is a unit vector.
    pub fn reconstruct_blue(&mut self) {
        self.texels.iter_mut().for_each(|texel| texel[2] = normal_blue(*texel));
    }
}

pub(crate) fn normal_blue<T: Sample>(texel: [T; 4]) -> T {
    let [x, y, ..] = texel.map(|it| it.value() / 127.5 - 1.0);
    T::new(((1.0 - x * x - y * y).max(0.0).sqrt() + 1.0) * 127.5)
}

/// Multiplies the colour by the alpha that will be stored, which is rounded to `alpha_bits`.
pub(crate) fn premultiplied<T: Sample>(
    [red, green, blue, alpha]: [T; 4],
    alpha_bits: u32,
) -> [T; 4] {
    let step = 255.0 / f64::from((1 << alpha_bits.clamp(1, 8)) - 1);
    let alpha = if alpha_bits < 8 { T::new((alpha.value() / step).round() * step) } else { alpha };
    let faded = |color: T| T::new(color.value() * alpha.value() / 255.0);
    [faded(red), faded(green), faded(blue), alpha]
}

/// Divides the colours by alpha. A texel with an alpha of 0 is not changed.
pub(crate) fn unpremultiply<T: Sample>(texels: &mut [[T; 4]]) {
    for [colors @ .., alpha] in texels.iter_mut().filter(|texel| texel[3].value() > 0.0) {
        *colors = colors.map(|color| T::new(color.value() * 255.0 / alpha.value()));
    }
}
