//! From pictures to the bytes of a DDS file, with their mips.

use std::borrow::Cow;

use gamelib::{Error, Image, Result};

use crate::blocks::Quality;
use crate::format::Format;
use crate::header::{self, Kind, Shape};
use crate::picture::{Picture, Sample};
use crate::request::{Inputs, Wishes};
use crate::resample::{Meaning, coverage, set_coverage};
use crate::stored::Stored;
use crate::target::Target;

/// How a picture is stored.
#[derive(Clone, Copy, Debug, Default, clap::Args)]
#[non_exhaustive]
pub struct Encoding {
    /// The pixel format
    #[arg(long, value_name = "NAME", value_enum, ignore_case = true, default_value_t)]
    pub format: Format,
    /// Also store every smaller size down to 1×1
    #[arg(long)]
    pub mipmaps: bool,
    /// How hard the block encoder tries.
    #[arg(skip)]
    pub quality: Quality,
}

impl Encoding {
    /// The whole DDS file for `picture`.
    pub fn encode(self, picture: &Image) -> Result<Vec<u8>> {
        if picture.pixels().is_empty() {
            return Err(Error::new("cannot encode it: it has no pixels"));
        }
        let Self { format, mipmaps, quality } = self;
        let wishes = Wishes { format: Some(format), mipmaps, quality, ..Wishes::default() };
        let target = Target::new(wishes, None, &Inputs::ONE_PICTURE)?;
        let shape = target.shape(Kind::Picture, (picture.width(), picture.height()), 1);
        let mut file = target.start_file(shape);
        let picture = Picture::<u8>::from_image(picture);
        let meaning = target.meaning.unwrap_or_else(|| Meaning::of(&picture));
        let layer = Layer { slices: vec![picture], meaning, stored: Vec::new() };
        target.append(&mut file, shape, layer, &|_| {})?;
        Ok(file)
    }
}

/// One face or array item, or all the slices of a volume.
pub(crate) struct Layer<'a, T> {
    pub slices: Vec<Picture<T>>,
    pub meaning: Meaning,
    /// Where unpainted texels come from. A later one overrules an earlier one.
    pub stored: Vec<Stored<'a>>,
}

impl Target {
    pub fn file_bytes(&self, shape: Shape) -> usize {
        let level =
            |level| self.codec.bytes(shape.size_at(level)).saturating_mul(shape.pictures_at(level));
        (0..shape.levels).map(level).fold(header::LONGEST, usize::saturating_add)
    }

    pub fn start_file(&self, shape: Shape) -> Vec<u8> {
        let mut file = Vec::with_capacity(self.file_bytes(shape));
        file.extend(match self.copies_header(shape) {
            true => self.header.bytes(),
            false => self.header.write(shape, &self.codec),
        });
        file
    }

    /// Appends a layer with its mips. `advance` is told of each share of the file that is done.
    pub fn append<T: Sample>(
        &self,
        file: &mut Vec<u8>,
        shape: Shape,
        Layer { mut slices, meaning, mut stored }: Layer<T>,
        advance: &(dyn Fn(f64) + Sync),
    ) -> Result<()> {
        let texels = |level| {
            let (width, height) = shape.size_at(level);
            width * height * shape.pictures_at(level)
        };
        let all_texels = (0..shape.levels).map(texels).sum::<usize>() as f64;
        let advance = |texels: usize| advance(texels as f64 / all_texels);
        let covers = self.keep_coverage.then(|| Vec::from_iter(slices.iter().map(coverage)));
        for level in 0..shape.levels {
            if level > 0 {
                let (size, depth) = (shape.size_at(level), (slices.len() / 2).max(1));
                slices = self.filter(meaning).resample(&slices, size, depth);
            }
            for (z, slice) in slices.iter().enumerate() {
                // The next level is made from the true averages, so these changes go into a copy.
                let (mut mip, mut kept) = (Cow::Borrowed(slice), None);
                if let Some(covers) = covers.as_ref().filter(|_| level > 0) {
                    let above = covers.len() / slices.len();
                    let cover = covers[z * above..][..above].iter().sum::<f64>() / above as f64;
                    set_coverage(mip.to_mut(), cover);
                }
                for stored in &mut stored {
                    if level > 0 {
                        stored.restore(mip.to_mut(), z, level)?;
                    }
                    kept = stored.kept(z, level)?.or(kept);
                }
                self.codec.encode(&mip, self.packing, kept.as_ref(), file, &advance);
            }
        }
        Ok(())
    }
}
