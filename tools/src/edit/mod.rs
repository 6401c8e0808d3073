//! The stage that changes a picture as the options ask.

mod alpha;
mod resample;

use std::path::PathBuf;
use std::str::FromStr;

use gamelib::{Color, Image};

use crate::picture::{Picture, Sample};
pub use alpha::{ColorKey, apply_alpha_picture};
pub(crate) use resample::{ColorSpace, Filter};

// The edits that `dds2png` has too. Clap would show a doc comment here in the help.
#[derive(Clone, Copy, Default, PartialEq, clap::Args)]
pub(crate) struct TexelEdits {
    /// Turn the picture upside down
    #[arg(long)]
    flip_y: bool,
    /// Invert green. This converts a normal map between the OpenGL and Direct3D conventions
    #[arg(long)]
    pub flip_green: bool,
    /// Limit HDR values to the range from 0 to 1
    #[arg(long)]
    pub clamp: bool,
}

impl TexelEdits {
    pub fn apply<T: Sample>(self, picture: &mut Picture<T>) {
        if self.flip_y {
            picture.flip();
        }
        if self.flip_green {
            picture.flip_green();
        }
        if self.clamp {
            picture.clamp();
        }
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Changes to the picture, in this order")]
pub(crate) struct Edits {
    /// Take this frame of an animation, or this page of a TIFF. The first is 0
    #[arg(long, value_name = "N")]
    pub frame: Option<usize>,
    /// Ignore the picture's own alpha
    #[arg(long)]
    opaque: bool,
    /// Take alpha from a grey picture of the same size, in which white means opaque
    #[arg(long, value_name = "IMAGE")]
    pub alpha_from: Option<PathBuf>,
    /// Make every pixel of this colour transparent
    #[arg(long, value_name = "RRGGBB", alias = "colour-key")]
    color_key: Option<ColorKey>,
    #[command(flatten)]
    pub texels: TexelEdits,
    /// Scale the picture to this size. `pow2` scales each side to the nearest power of two
    #[arg(long, value_name = "WxH|pow2")]
    resize: Option<Resize>,
    /// Repeat the right and bottom edges until both sides are multiples of 4
    #[arg(long)]
    pad: bool,
}

impl Edits {
    /// Returns the size that a picture of `size` has after the edits.
    pub fn size(&self, size: (usize, usize)) -> (usize, usize) {
        let (width, height) = self.resize.map_or(size, |resize| resize.of(size));
        let step = if self.pad { 4 } else { 1 };
        (width.next_multiple_of(step), height.next_multiple_of(step))
    }

    pub fn change_alpha(&self) -> bool {
        self.opaque || self.alpha_from.is_some() || self.color_key.is_some()
    }

    pub fn change_size(&self) -> bool {
        self.resize.is_some() || self.pad
    }

    /// Whether [`Edits::apply_to_mip`] does anything.
    pub fn change_every_level(&self) -> bool {
        self.opaque || self.texels != TexelEdits::default()
    }

    /// `grey` is the picture that `--alpha-from` names.
    pub fn set_alpha_and_flip<T: Sample>(
        &self,
        picture: &mut Picture<T>,
        grey: Option<&Image>,
    ) -> gamelib::Result<()> {
        if self.opaque {
            picture.make_opaque();
        }
        if grey.is_some() || self.color_key.is_some() {
            let mut image = picture.clone().into_image();
            if let Some(grey) = grey {
                apply_alpha_picture(&mut image, grey)?;
            }
            if let Some(key) = self.color_key {
                key.apply(&mut image);
            }
            for (texel, &pixel) in picture.texels.iter_mut().zip(image.pixels()) {
                texel[3] = T::from_byte(Color(pixel).alpha());
            }
        }
        // Clamping must wait until the colours have been converted.
        TexelEdits { clamp: false, ..self.texels }.apply(picture);
        Ok(())
    }

    /// Applies the edits that also work on a stored mip level, whose size and colours differ.
    pub fn apply_to_mip<T: Sample>(&self, mip: &mut Picture<T>) {
        if self.opaque {
            mip.make_opaque();
        }
        self.texels.apply(mip);
    }

    pub fn resize_and_pad<T: Sample>(&self, mut picture: Picture<T>, filter: Filter) -> Picture<T> {
        let size = self.resize.map_or(picture.size(), |it| it.of(picture.size()));
        if size != picture.size() {
            picture = filter.resample(&[picture], size, 1).remove(0);
        }
        if self.pad {
            picture.pad();
        }
        picture
    }
}

#[derive(Clone, Copy)]
enum Resize {
    To(usize, usize),
    PowerOfTwo,
}

impl Resize {
    fn of(self, (width, height): (usize, usize)) -> (usize, usize) {
        let nearest = |side: usize| 1 << (side as f64).log2().round() as u32;
        match self {
            Self::To(width, height) => (width, height),
            Self::PowerOfTwo => (nearest(width), nearest(height)),
        }
    }
}

impl FromStr for Resize {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let most = Image::MAX_SIDE;
        let side = |text: &str| text.parse().ok().filter(|it| (1..=most).contains(it));
        let size = |(width, height)| Some(Self::To(side(width)?, side(height)?));
        match text.split_once(['x', 'X', '×']).and_then(size) {
            Some(size) => Ok(size),
            None if text.eq_ignore_ascii_case("pow2") => Ok(Self::PowerOfTwo),
            None => {
                Err(format!("write pow2, or a size such as 512x256 with sides from 1 to {most}"))
            }
        }
    }
}
