//! Textures: the pictures that cover a mesh.

mod chain;
mod transparency;

use std::fmt;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use crate::dds::Dds;
use crate::error::{Error, Result};
use crate::image::Image;
use crate::load::Exif;
use crate::raster::{BlendMode, Filter, SharedData};
pub use chain::Wrap;
pub(crate) use chain::{Level, MipChain};

/// A texture for 3D: a picture together with smaller copies of it, which are called *mip levels*.
///
/// A distant surface is drawn from a small level, so that it does not flicker. The sides of the
/// picture can have any length. By default, the texture repeats, and its filter is bilinear.
///
/// Make a texture once, and not in every frame, because the levels take time to calculate. Cloning
/// is cheap, because the clones share their levels.
///
/// ```
/// use gamelib::three_d::{Mipmap, Wrap};
/// use gamelib::{Color, Filter, Image};
/// let checks = Image::from_fn(8, 8, |x, y| [Color::WHITE, Color::GRAY][(x + y) as usize % 2]);
/// let texture = Mipmap::new(&checks).filter(Filter::Nearest).wrap(Wrap::Clamp, Wrap::Clamp);
/// ```
#[derive(Clone)]
pub struct Mipmap {
    source: Arc<Source>,
    pub(crate) filter: Filter,
}

struct Source {
    /// The levels that the game gave. The other levels are made when they are first needed.
    given: Arc<[Image]>,
    level_count: usize,
    wrap: [Wrap; 2],
    /// The blend mode that suits the alpha of the picture.
    mode: BlendMode,
    without_alpha: OnceLock<MipChain>,
    with_alpha: OnceLock<MipChain>,
}

impl Mipmap {
    /// Makes a texture from a picture. The smaller levels are calculated when it is first drawn.
    pub fn new(image: &Image) -> Self {
        let image = if image.pixels().is_empty() { Image::new(1, 1) } else { image.clone() };
        Self::from_checked(vec![image])
    }

    /// Makes a texture from your own levels. Each level must be half as wide and half as high as
    /// the level before it, rounded down, but at least 1. Missing levels are calculated.
    pub fn from_levels(levels: Vec<Image>) -> Result<Self> {
        let Some(first) = levels.first().filter(|first| !first.pixels().is_empty()) else {
            return Err(Error::new("a texture needs at least one level with one pixel"));
        };
        for (number, level) in levels.iter().enumerate() {
            let (width, height) = chain::level_size(first, number);
            if (level.width(), level.height()) != (width, height) {
                let problem =
                    format!("mip level {number} must be {width}×{height}, not a {level:?}");
                return Err(Error::new(problem));
            }
        }
        Ok(Self::from_checked(levels))
    }

    /// Opens a picture file, like [`Image::load`]. A DDS file's own mip levels are used.
    ///
    /// EXIF data does not rotate a texture, because the `uv` of a mesh refer to the stored pixels.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        let bytes = crate::load::read(path, crate::load::LARGEST_FILE);
        bytes.and_then(|bytes| Self::decode(&bytes)).map_err(|cause| Error::in_file(path, cause))
    }

    /// Works like [`Mipmap::load`], but takes the bytes of a file.
    pub fn decode(bytes: &[u8]) -> Result<Self> {
        match bytes.starts_with(b"DDS ") {
            true => Self::from_dds(&Dds::parse(bytes)?, 0),
            false => Ok(Self::new(&Image::decode_with(bytes, Exif::Ignore)?)),
        }
    }

    pub(crate) fn from_dds(dds: &Dds, picture: usize) -> Result<Self> {
        let levels = (0..dds.mip_levels()).map(|level| dds.decode_picture(picture, level));
        Self::from_levels(levels.collect::<Result<_>>()?)
    }

    fn from_checked(given: Vec<Image>) -> Self {
        let level_count = given[0].width().max(given[0].height()).ilog2() as usize + 1;
        let (mode, wrap) = (transparency::suitable_mode(&given[0]), [Wrap::Repeat; 2]);
        let given = given.into();
        let (without_alpha, with_alpha) = Default::default();
        let source = Source { given, level_count, wrap, mode, without_alpha, with_alpha };
        Self { source: Arc::new(source), filter: Filter::Bilinear }
    }

    /// Sets how the texture is read between its pixels. [`Filter::Nearest`] suits pixel art.
    pub fn filter(self, filter: Filter) -> Self {
        Self { filter, ..self }
    }

    /// Sets what lies beyond the left and right edges, and beyond the top and bottom edges. After
    /// a change, the levels are calculated again.
    pub fn wrap(self, across: Wrap, down: Wrap) -> Self {
        self.changed([across, down], self.source.level_count)
    }

    /// Uses only the full-size picture, even for distant surfaces.
    pub fn without_mips(self) -> Self {
        self.changed(self.source.wrap, 1)
    }

    fn changed(&self, wrap: [Wrap; 2], level_count: usize) -> Self {
        if (wrap, level_count) == (self.source.wrap, self.source.level_count) {
            return self.clone();
        }
        let (given, mode) = (self.source.given.clone(), self.source.mode);
        let (without_alpha, with_alpha) = Default::default();
        let source = Source { given, level_count, wrap, mode, without_alpha, with_alpha };
        Self { source: Arc::new(source), filter: self.filter }
    }

    /// Returns the full-size picture.
    pub fn image(&self) -> &Image {
        &self.source.given[0]
    }

    pub(crate) fn shared_data(&self) -> &Arc<impl SharedData + use<>> {
        &self.source
    }

    pub(crate) fn suitable_mode(&self) -> BlendMode {
        self.source.mode
    }

    /// Returns the levels for a material with this mode. An opaque material shows the colours of
    /// transparent pixels too, so it needs levels of its own.
    pub(crate) fn chain(&self, mode: BlendMode) -> &MipChain {
        let Source { given, level_count, wrap, .. } = &*self.source;
        let uses_alpha = mode != BlendMode::Opaque && self.source.mode != BlendMode::Opaque;
        let chain = if uses_alpha { &self.source.with_alpha } else { &self.source.without_alpha };
        chain.get_or_init(|| MipChain::new(given, *level_count, *wrap, uses_alpha))
    }
}

impl SharedData for Source {
    fn bytes(&self) -> usize {
        let chains = [&self.without_alpha, &self.with_alpha].into_iter().filter_map(OnceLock::get);
        let pixels = self.given.iter().map(Image::pixels).chain(chains.map(|it| &*it.texels));
        size_of::<Self>() + pixels.map(size_of_val).sum::<usize>()
    }
}

/// Two textures are equal if one is a clone of the other. Their pixels are not compared.
impl PartialEq for Mipmap {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.source, &other.source) && self.filter == other.filter
    }
}

impl fmt::Debug for Mipmap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} with {} levels, {:?}", self.image(), self.source.level_count, self.filter)
    }
}
