//! From pictures to the bytes of a DDS file, with their mips.

use gamelib::{Error, Image, Result};

use crate::blocks::Quality;
use crate::format::Format;
use crate::header::{self, Kind, Shape};
use crate::picture::{Picture, Sample};
use crate::resample::{coverage, set_coverage};
use crate::target::{Target, Wishes};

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
        let target = Target::new(wishes, None, Kind::Picture, 1)?;
        let shape = target.shape(Kind::Picture, (picture.width(), picture.height()), 1);
        let mut file = target.start_file(shape);
        target.append(&mut file, shape, vec![Picture::<u8>::from_image(picture)], &|_| {});
        Ok(file)
    }
}

impl Target {
    pub fn file_bytes(&self, shape: Shape) -> usize {
        let level =
            |level| self.codec.bytes(shape.size_at(level)).saturating_mul(shape.pictures_at(level));
        (0..shape.levels).map(level).fold(header::LONGEST, usize::saturating_add)
    }

    pub fn start_file(&self, shape: Shape) -> Vec<u8> {
        let mut file = Vec::with_capacity(self.file_bytes(shape));
        file.extend(self.header.write(shape, &self.codec));
        file
    }

    /// Appends one face or array item with its mips, or all the slices of a volume with theirs.
    /// `advance` is told of each share of the whole file that is done.
    pub fn append<T: Sample>(
        &self,
        file: &mut Vec<u8>,
        shape: Shape,
        mut slices: Vec<Picture<T>>,
        advance: &(dyn Fn(f64) + Sync),
    ) {
        let texels = |level| {
            let (width, height) = shape.size_at(level);
            width * height * shape.pictures_at(level)
        };
        let all_texels = (0..shape.levels).map(texels).sum::<usize>() as f64;
        let advance = |texels: usize| advance(texels as f64 / all_texels);
        let covers = self.keep_coverage.then(|| Vec::from_iter(slices.iter().map(coverage)));
        for level in 0..shape.levels {
            if level > 0 {
                slices =
                    self.filter.resample(&slices, shape.size_at(level), (slices.len() / 2).max(1));
            }
            for (z, slice) in slices.iter().enumerate() {
                // The next level is made from the true averages, not from the rescaled ones.
                let rescaled = covers.as_ref().filter(|_| level > 0).map(|covers| {
                    let (above, mut slice) = (covers.len() / slices.len(), slice.clone());
                    set_coverage(
                        &mut slice,
                        covers[z * above..][..above].iter().sum::<f64>() / above as f64,
                    );
                    slice
                });
                self.codec.encode(rescaled.as_ref().unwrap_or(slice), self.packing, file, &advance);
            }
        }
    }
}
