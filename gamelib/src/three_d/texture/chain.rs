//! The mip levels of a texture, stored in the form that the renderer reads.

use super::transparency::{cutoffs, spread_colors};
use crate::color::Color;
use crate::image::Image;
use crate::raster::Filter;

/// What a texture shows where `u` or `v` is below 0 or above 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Wrap {
    /// The picture repeats, like the tiles of a floor.
    #[default]
    Repeat,
    /// The pixels at the edge continue.
    Clamp,
    /// The picture repeats, and every second copy is mirrored.
    Mirror,
}

impl Wrap {
    /// Finds the texel for a column or a row that may be one step outside the picture.
    fn neighbour(self, position: i32, length: usize) -> i32 {
        match self {
            Self::Repeat => position.rem_euclid(length as i32),
            Self::Clamp | Self::Mirror => position.clamp(0, length as i32 - 1),
        }
    }
}

/// The size of one level, and its position in [`MipChain::texels`].
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Level {
    pub width: f32,
    pub height: f32,
    /// The number of texels in a stored row.
    pub stride: u32,
    pub start: u32,
}

/// All levels in one list. Each level has a border that is one texel wide. The border holds the
/// texels that lie beyond the edge, so that a filter never needs a special case there.
pub struct MipChain {
    pub texels: Vec<u32>,
    pub levels: Vec<Level>,
    pub wrap: [Wrap; 2],
    /// For each filter and each level, the alpha cutoff that replaces each cutoff of a material.
    cutoffs: [Vec<[u8; 256]>; 2],
}

pub fn level_size(first: &Image, level: usize) -> (usize, usize) {
    let halved = |side: usize| side.unbounded_shr(level as u32).max(1);
    (halved(first.width()), halved(first.height()))
}

impl MipChain {
    pub fn new(given: &[Image], level_count: usize, wrap: [Wrap; 2], uses_alpha: bool) -> Self {
        let mut images: Vec<Image> = Vec::new();
        for level in 0..level_count {
            let (width, height) = level_size(&given[0], level);
            images.push(match given.get(level) {
                Some(image) if uses_alpha => image.clone(),
                Some(image) => image.without_alpha(),
                None => images[level - 1].resized(width, height),
            });
        }
        let cutoffs = [Filter::Nearest, Filter::Bilinear]
            .map(|filter| if uses_alpha { cutoffs(&images, filter) } else { Vec::new() });
        let mut chain = Self { texels: Vec::new(), levels: Vec::new(), wrap, cutoffs };
        for image in images {
            let neighbour =
                |x, y| (wrap[0].neighbour(x, image.width()), wrap[1].neighbour(y, image.height()));
            let image = if uses_alpha { &spread_colors(&image, neighbour) } else { &image };
            chain.push_with_border(image);
        }
        chain
    }

    fn push_with_border(&mut self, image: &Image) {
        let (width, height, [across, down]) = (image.width(), image.height(), self.wrap);
        let (stride, start) = (width as u32 + 2, self.texels.len() as u32);
        self.levels.push(Level { width: width as f32, height: height as f32, stride, start });
        self.texels.reserve_exact((width + 2) * (height + 2));
        for y in -1..=height as i32 {
            let row = &image.pixels()[down.neighbour(y, height) as usize * width..][..width];
            self.texels.push(row[across.neighbour(-1, width) as usize]);
            self.texels.extend(row);
            self.texels.push(row[across.neighbour(width as i32, width) as usize]);
        }
    }

    /// Reads one texel. `x` may be from −1 to the level's width, and `y` from −1 to its height.
    pub fn texel(&self, level: usize, x: i32, y: i32) -> Color {
        let Level { stride, start, .. } = self.levels[level];
        Color(self.texels[(start + (y + 1) as u32 * stride + (x + 1) as u32) as usize])
    }

    /// Returns the smallest alpha that is drawn from this level, for a material with this `cutoff`.
    #[inline]
    pub fn cutoff(&self, filter: Filter, level: usize, cutoff: u8) -> u8 {
        let levels = &self.cutoffs[usize::from(filter == Filter::Bilinear)];
        levels.get(level).map_or(cutoff, |cutoffs| cutoffs[usize::from(cutoff)])
    }
}
