//! Sprite sheets, which have many pictures in one image.

use super::sprite::Sprite;
use crate::image::Image;
use crate::math::Rect;

/// An image that is cut into cells of equal size. The cells are numbered from 0, row by row.
///
/// ```
/// use gamelib::{Image, SpriteSheet};
/// let sheet = SpriteSheet::new(Image::new(128, 64), 32, 32);
/// assert_eq!(sheet.count(), 8);
/// Image::new(320, 240).canvas().blit(sheet.sprite(5), (10, 10));
///
/// // This picture has 1 pixel around its cells, and 2 pixels between them.
/// let sheet = SpriteSheet::new(Image::new(54, 18), 16, 16).margin(1).spacing(2);
/// assert_eq!(sheet.count(), 3);
/// ```
#[derive(Clone, Debug)]
pub struct SpriteSheet {
    image: Image,
    /// The position and the size of cell 0.
    pub(super) cell: Rect,
    spacing: i32,
    columns: usize,
    count: usize,
}

impl SpriteSheet {
    /// Cuts `image` into cells of this size. A width or height below 1 is treated as 1.
    pub fn new(image: Image, cell_width: i32, cell_height: i32) -> Self {
        Self::cut(image, Rect::new(0, 0, cell_width.max(1), cell_height.max(1)), 0)
    }

    /// Skips this many pixels at the left and at the top of the image. As in the editor Tiled, the
    /// image does not need a margin at the right or at the bottom.
    pub fn margin(self, pixels: i32) -> Self {
        let margin = pixels.max(0);
        Self::cut(self.image, Rect { x: margin, y: margin, ..self.cell }, self.spacing)
    }

    /// Skips this many pixels between two neighbouring cells.
    pub fn spacing(self, pixels: i32) -> Self {
        Self::cut(self.image, self.cell, pixels.clamp(0, Image::MAX_SIDE as i32))
    }

    fn cut(image: Image, cell: Rect, spacing: i32) -> Self {
        let cells_in = |length: usize, margin: i32, side: i32| {
            let after_first_cell = length.checked_sub(margin as usize + side as usize);
            after_first_cell.map_or(0, |rest| 1 + rest / (side + spacing) as usize)
        };
        let columns = cells_in(image.width(), cell.x, cell.width);
        let count = columns * cells_in(image.height(), cell.y, cell.height);
        Self { image, cell, spacing, columns, count }
    }

    /// Returns the number of complete cells.
    pub fn count(&self) -> usize {
        self.count
    }

    /// Returns one cell as a sprite. If `index` is too large, the sprite is empty.
    pub fn sprite(&self, index: usize) -> Sprite<'_> {
        if index >= self.count {
            return Sprite::new(&self.image).source(Rect::default());
        }
        let (column, row) = ((index % self.columns) as i32, (index / self.columns) as i32);
        let x = column * (self.cell.width + self.spacing);
        let y = row * (self.cell.height + self.spacing);
        Sprite::new(&self.image).source(self.cell.moved((x, y)))
    }
}
