//! One tile of a tileset: its picture, and where Tiled puts that picture.

use std::sync::{LazyLock, OnceLock};

use super::area::{Area, ratio, times};
use super::properties::Properties;
use crate::color::Color;
use crate::image::Image;
use crate::math::{Point, Rect, Vec2};
use crate::raster::Sprite;

/// The number of a tile that a map uses, but that its tileset does not have.
pub(super) const MISSING: usize = u32::MAX as usize;

#[derive(Clone, Debug)]
pub(super) struct Tile {
    pub image: Image,
    pub source: Rect,
    pub layout: TileLayout,
    /// Each frame's tile, and the millisecond at which that frame ends.
    pub frames: Vec<(usize, u64)>,
    pub properties: Properties,
    /// A blit can mirror a picture but cannot rotate it. So a rotated tile uses this copy, in which
    /// x and y are swapped.
    transposed: OnceLock<Image>,
}

/// A tileset's settings for the position and the size of its tiles.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct TileLayout {
    /// The offset in pixels of the tile's picture. It grows when the tile is scaled.
    pub offset: Point,
    /// The point of a tile that lies at an object's position: `(0, 1)` is the bottom left corner.
    pub object_anchor: Vec2,
    /// Whether a tile layer scales the tile to the size of a cell.
    pub is_scaled_to_grid: bool,
    /// Whether a scaled tile keeps its proportions. It is then centred in its area.
    pub keeps_proportions: bool,
}

/// How a tile is mirrored. The diagonal flip swaps x and y, and is applied first. Combined with the
/// other flips, it rotates the tile by 90°.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Flips {
    pub diagonal: bool,
    pub x: bool,
    pub y: bool,
}

impl Tile {
    pub fn new(image: Image, source: Rect, layout: TileLayout) -> Self {
        let (frames, properties, transposed) = Default::default();
        Self { image, source, layout, frames, properties, transposed }
    }

    /// Returns the tile with this number from a map's list of tiles.
    pub fn numbered(number: usize, tiles: &[Self]) -> Option<&Self> {
        if number == MISSING { Some(Self::missing()) } else { tiles.get(number) }
    }

    /// Returns a red cross. Tiled also shows a red cross when a map uses a tile that was deleted.
    pub fn missing() -> &'static Self {
        const SIDE: i32 = 8;
        static CROSS: LazyLock<Tile> = LazyLock::new(|| {
            let cross = Image::from_fn(SIDE as usize, SIDE as usize, |x, y| {
                let is_red = x == y || x + y == SIDE - 1 || x.min(y) == 0 || x.max(y) == SIDE - 1;
                if is_red { Color::rgb(255, 0, 0) } else { Color::BLACK.with_alpha(128) }
            });
            let object_anchor = Vec2::new(0.0, 1.0);
            let layout =
                TileLayout { object_anchor, is_scaled_to_grid: true, ..TileLayout::default() };
            Tile::new(cross, Rect::new(0, 0, SIDE, SIDE), layout)
        });
        &CROSS
    }

    pub fn size(&self) -> Vec2 {
        self.source.size()
    }

    pub fn sprite(&self, flips: Flips) -> Sprite<'_> {
        let Rect { x: left, y: top, width, height } = self.source;
        let transpose = || {
            let pixel = |x, y| self.image.pixel((left + y, top + x)).unwrap_or_default();
            Image::from_fn(height as usize, width as usize, pixel)
        };
        let sprite = match flips.diagonal {
            true => Sprite::new(self.transposed.get_or_init(transpose)),
            false => Sprite::new(&self.image).source(self.source),
        };
        sprite.flip_x(flips.x).flip_y(flips.y)
    }

    /// Returns the area of the tile in a tile layer, measured from the top-left corner of its cell.
    /// A tile that is larger than the cell is aligned with the cell's bottom-left corner.
    pub fn area_in_cell(&self, cell_size: Point) -> Area {
        let size = if self.layout.is_scaled_to_grid { cell_size.into() } else { self.size() };
        Area { corner: Vec2::new(0.0, cell_size.y as f32 - size.y) + self.offset_at(size), size }
    }

    /// Returns the tileset's offset for a tile that is scaled to this size.
    pub fn offset_at(&self, size: Vec2) -> Vec2 {
        times(self.layout.offset.into(), ratio(self.size_within(size), self.size()))
    }

    /// Returns the area that the picture covers when the tile is drawn into `area`.
    pub fn covered(&self, area: Area, flips: Flips) -> Area {
        let size = self.size_within(area.size);
        let (area, size) = match flips.diagonal {
            true => (area.transposed(), Vec2::new(size.y, size.x)),
            false => (area, size),
        };
        Area { corner: area.corner + (area.size - size) / 2.0, size }
    }

    fn size_within(&self, size: Vec2) -> Vec2 {
        if !self.layout.keeps_proportions {
            return size;
        }
        let scale = ratio(size, self.size());
        self.size() * scale.x.min(scale.y)
    }
}
