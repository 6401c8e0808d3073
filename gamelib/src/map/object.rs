//! The things on object layers.

use super::area::{Area, ratio, times};
use super::look::Look;
use super::properties::Properties;
use super::tile::Flips;
use crate::math::{Rect, Vec2};

/// Something placed on an object layer: a start, a door, an enemy's path.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct MapObject {
    /// The number by which a property refers to it.
    pub id: u32,
    /// As in Tiled.
    pub name: String,
    /// Its class, which Tiled has also called its type; or else its tile's.
    pub class: String,
    /// The name of its layer.
    pub layer: String,
    /// The pixels that it covers before it is turned. A point has no width or height.
    pub area: Rect,
    /// The corners of a polygon or a line before it is turned, in the map's pixels.
    pub points: Vec<Vec2>,
    /// Clockwise, in radians. It turns around the point that Tiled shows as its position.
    pub rotation: f32,
    /// Its tile, for [`TiledMap::sprite`](crate::TiledMap::sprite).
    pub tile: Option<usize>,
    /// Whether its tile is mirrored left to right.
    pub flip_x: bool,
    /// Whether its tile is mirrored top to bottom.
    pub flip_y: bool,
    /// Its own "Visible" setting. [`TiledMap::shows`](crate::TiledMap::shows) also asks its layer.
    pub is_visible: bool,
    /// Its own, its template's and its tile's.
    pub properties: Properties,
    pub(super) layer_id: usize,
    /// The look of its layer, with the object's own opacity. `area` already includes the offset.
    pub(super) look: Look,
    pub(super) flip_diagonal: bool,
    pub(super) in_file: Placement,
}

/// Where an object is, to a fraction of a pixel.
#[derive(Clone, Copy, Debug)]
pub(super) struct Placement {
    pub area: Area,
    /// The object turns around this point, and its layer sorts it by this point.
    pub position: Vec2,
}

impl MapObject {
    pub(super) fn flips(&self) -> Flips {
        Flips { diagonal: self.flip_diagonal, x: self.flip_x, y: self.flip_y }
    }

    /// Where the object is now. The game may have moved or resized its `area`.
    pub(super) fn placement(&self) -> Placement {
        let Placement { area, position } = self.in_file;
        let (then, now) = (Area::from(area.rounded()), Area::from(self.area));
        if now.size == then.size {
            let moved = now.corner - then.corner;
            let area = Area { corner: area.corner + moved, ..area };
            return Placement { area, position: position + moved };
        }
        let anchor = ratio(position - area.corner, area.size);
        // A point has no size to divide by.
        let anchor = if anchor.is_finite() { anchor } else { Vec2::ZERO };
        Placement { area: now, position: now.corner + times(anchor, now.size) }
    }
}
