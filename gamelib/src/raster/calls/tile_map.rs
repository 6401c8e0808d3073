//! Maps that are made of the cells of a sprite sheet.

use crate::math::{Point, Position, Rect};
use crate::raster::canvas::Canvas;
use crate::raster::sprite_sheet::SpriteSheet;

/// A grid of tiles. Each tile is empty, or is the number of a cell of a [`SpriteSheet`].
///
/// ```
/// use gamelib::{Image, SpriteSheet, TileMap};
/// let sheet = SpriteSheet::new(Image::new(32, 16), 16, 16);
/// let chessboard = TileMap::from_fn(8, 8, |at| Some((at.x + at.y) as usize % 2));
/// Image::new(320, 240).canvas().draw_tile_map(&chessboard, &sheet, (96, 56));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TileMap {
    bounds: Rect,
    tiles: Vec<Option<usize>>,
}

impl TileMap {
    /// Makes a map by calling `tile_at` for each position `(column, row)`.
    pub fn from_fn(columns: i32, rows: i32, tile_at: impl FnMut(Point) -> Option<usize>) -> Self {
        let places = (0..rows).flat_map(|y| (0..columns).map(move |x| Point::new(x, y)));
        Self { bounds: Rect::new(0, 0, columns, rows), tiles: places.map(tile_at).collect() }
    }

    /// Returns the number of columns.
    pub fn columns(&self) -> i32 {
        self.bounds.width.max(0)
    }

    /// Returns the number of rows.
    pub fn rows(&self) -> i32 {
        self.bounds.height.max(0)
    }

    /// Returns the position and the number of every tile that is not empty, row by row.
    ///
    /// ```
    /// # use gamelib::{Point, TileMap};
    /// let map = TileMap::from_fn(3, 2, |at| (at.x == 2).then_some(7));
    /// assert!(map.iter().eq([(Point::new(2, 0), 7), (Point::new(2, 1), 7)]));
    /// ```
    pub fn iter(&self) -> impl Iterator<Item = (Point, usize)> {
        let places =
            (0..self.rows()).flat_map(|y| (0..self.columns()).map(move |x| Point::new(x, y)));
        places.zip(&self.tiles).filter_map(|(place, &tile)| Some((place, tile?)))
    }

    /// Returns the tile at `place`, or `None` if the tile is empty or outside the map.
    pub fn get(&self, place: impl Into<Point>) -> Option<usize> {
        self.tiles[self.index(place.into())?]
    }

    /// Changes the tile at `place`. It does nothing if `place` is outside the map.
    pub fn set(&mut self, place: impl Into<Point>, tile: Option<usize>) {
        if let Some(index) = self.index(place.into()) {
            self.tiles[index] = tile;
        }
    }

    fn index(&self, place: Point) -> Option<usize> {
        let index = || place.y as usize * self.bounds.width as usize + place.x as usize;
        self.bounds.contains(place).then(index)
    }
}

impl Canvas<'_> {
    /// Draws a tile map with its top-left corner at `at`. Tiles outside the canvas take no time.
    #[track_caller]
    pub fn draw_tile_map(&mut self, map: &TileMap, sheet: &SpriteSheet, at: impl Position) {
        let (mut canvas, cell) = (self.translated(at), sheet.cell);
        let visible = canvas.visible();
        let reaching = |from: i32, to: i32, side: i32, count: i32| {
            (from / side).max(0)..(to / side).saturating_add(1).min(count)
        };
        for y in reaching(visible.y, visible.bottom(), cell.height, map.bounds.height) {
            for x in reaching(visible.x, visible.right(), cell.width, map.bounds.width) {
                if let Some(tile) = map.get((x, y)) {
                    canvas.blit(sheet.sprite(tile), (x * cell.width, y * cell.height));
                }
            }
        }
    }
}
