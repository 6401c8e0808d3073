//! The objects on object layers.

use super::area::{Area, ratio, times};
use super::properties::Properties;
use super::style::LayerStyle;
use super::tile::Flips;
use crate::math::{Rect, Vec2};

/// An object on an object layer, such as a start position, a door or the path of an enemy.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct MapObject {
    /// The object's ID. A property can refer to the object by this number.
    pub id: u32,
    /// The name that the object has in Tiled.
    pub name: String,
    /// The object's class, which some versions of Tiled call its type. If the object has no class,
    /// this is the class of its tile.
    pub class: String,
    /// The name of the object's layer.
    pub layer: String,
    /// The pixels that the object covers before it is rotated. For a point, the width and the
    /// height are 0.
    pub area: Rect,
    /// The corners of a polygon or a line before it is rotated, as pixel positions in the map.
    pub points: Vec<Vec2>,
    /// The clockwise rotation in radians. The object rotates around the point that Tiled shows as
    /// its position.
    pub rotation: f32,
    /// The number of the object's tile. You can pass it to
    /// [`TiledMap::sprite`](crate::TiledMap::sprite).
    pub tile: Option<usize>,
    /// Whether the tile is mirrored horizontally.
    pub flip_x: bool,
    /// Whether the tile is mirrored vertically.
    pub flip_y: bool,
    /// The object's own "Visible" setting. [`TiledMap::shows`](crate::TiledMap::shows) also checks
    /// the setting of its layer.
    pub is_visible: bool,
    /// The object's properties, including the properties of its template and its tile.
    pub properties: Properties,
    pub(super) layer_id: usize,
    /// The style of the object's layer, with the object's own opacity. `area` already includes the
    /// offset.
    pub(super) style: LayerStyle,
    pub(super) flip_diagonal: bool,
    pub(super) in_file: Placement,
}

/// The exact position and size of an object, including fractions of a pixel.
#[derive(Clone, Copy, Debug)]
pub(super) struct Placement {
    pub area: Area,
    /// The object rotates around this point. Its layer also sorts the objects by this point.
    pub position: Vec2,
}

impl MapObject {
    pub(super) fn flips(&self) -> Flips {
        Flips { diagonal: self.flip_diagonal, x: self.flip_x, y: self.flip_y }
    }

    /// Returns the current position and size. The game may have moved or resized `area`.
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
