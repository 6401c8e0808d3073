//! Collision response: a box moves until it hits a wall, and then slides along the wall.
//!
//! If we moved the box first and tested afterwards, a fast box could jump over a thin wall. That
//! mistake is called tunnelling. So the box looks ahead for the nearest wall and stops there. It
//! does this separately for x and y. If only one axis is blocked, the box continues along the other
//! axis, and so it slides.

use super::grid::{cell_at, cell_center};
use crate::math::{Point, Rect, Vec2};

/// A box may overlap a wall by this fraction of the box's shorter side, and still count as next to
/// the wall. Otherwise, rounding errors would stop a box at the border between two floor tiles.
const TOLERANCE: f32 = 1.0 / 256.0;
/// A move is divided into steps of half the box's shorter side, so that the box follows a straight
/// line and does not go around a wall. If a move needs more steps than this, the steps become
/// longer.
const MAX_STEPS: f32 = 256.0;
/// The longest distance of one move along an axis, in tiles.
const MAX_TILES: f32 = 4096.0;

/// A box that is this many cells beside the centre of its lane may move into the next lane.
const CORNER_REACH: f32 = 0.12;

/// A rectangle for collisions. Its sides are parallel to the axes, and its position can be between
/// pixels.
///
/// ```
/// use gamelib::{TileMap, Vec2, kit::Hitbox};
/// let map = TileMap::from_fn(20, 10, |tile| (tile.y == 9).then_some(0));
/// let mut hero = Hitbox::new((40.0, 20.0), (12.0, 16.0));
///
/// let blocked = hero.slide(Vec2::new(0.0, 1000.0), 16.0, |tile| map.get(tile).is_some());
/// assert!(blocked.down);
/// assert_eq!(hero.center, Vec2::new(40.0, 9.0 * 16.0 - 8.0));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Hitbox {
    /// The position of the centre.
    pub center: Vec2,
    /// The width and the height. Both must be greater than 0.
    pub size: Vec2,
}

/// The directions in which a wall stopped a move. In a platform game, `down` means "on the ground".
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names need no explanation")]
pub struct Blocked {
    pub left: bool,
    pub right: bool,
    pub up: bool,
    pub down: bool,
}

impl Hitbox {
    /// Creates a hitbox with this centre and this size.
    pub fn new(center: impl Into<Vec2>, size: impl Into<Vec2>) -> Self {
        Self { center: center.into(), size: size.into() }
    }

    /// Returns whether the two hitboxes overlap. Hitboxes that only touch do not overlap.
    pub fn overlaps(self, other: Self) -> bool {
        let gaps = self.gaps(other);
        gaps.x < 0.0 && gaps.y < 0.0
    }

    /// Returns the hitbox rounded to whole pixels, for example to draw it.
    pub fn rect(self) -> Rect {
        let (corner, size) = ((self.center - self.size / 2.0).round(), self.size.round());
        Rect::new(corner.x, corner.y, size.x, size.y)
    }

    /// Moves the hitbox by `motion` through a grid of square tiles, and stops it at solid tiles.
    ///
    /// `is_solid` receives the column and the row of a tile, which may be outside your map. The
    /// top-left corner of tile `(0, 0)` is at the position `(0, 0)`.
    ///
    /// If the hitbox already overlaps a solid tile, that tile does not stop the hitbox. So the
    /// hitbox can always move out of a wall. One move goes at most 4,096 tiles along each axis.
    pub fn slide(
        &mut self,
        motion: Vec2,
        tile_size: f32,
        is_solid: impl Fn(Point) -> bool,
    ) -> Blocked {
        let limit = |distance: f32| distance.signum() * distance.abs().min(MAX_TILES * tile_size);
        if !(motion.is_finite() && self.center.is_finite() && tile_size > 0.0) {
            return Blocked::default();
        }
        let tile_at = |at: Vec2| {
            Point::new((at.x / tile_size).floor() as i32, (at.y / tile_size).floor() as i32)
        };
        let box_of = |tile: Point| {
            Self::new((Vec2::from(tile) + Vec2::new(0.5, 0.5)) * tile_size, (tile_size, tile_size))
        };
        self.sweep(Vec2::new(limit(motion.x), limit(motion.y)), |area| {
            let first = tile_at(area.center - area.size / 2.0);
            let last = tile_at(area.center + area.size / 2.0);
            let row = move |y| (first.x..=last.x).map(move |x| Point::new(x, y));
            (first.y..=last.y).flat_map(row).filter(|&tile| is_solid(tile)).map(box_of)
        })
    }

    /// Moves the hitbox by `distance` through a maze, in one of the four
    /// [`DIRECTIONS`](super::DIRECTIONS). The unit of all lengths is one cell.
    ///
    /// The hitbox also moves sideways into a lane (a row or a column) that is open ahead. It tries
    /// its own lane first, and then the lane that it overlaps. So a player does not need to aim
    /// exactly to go around a corner.
    pub fn walk(&mut self, direction: Point, distance: f32, is_solid: impl Fn(Point) -> bool) {
        let (cell, across) = (cell_at(self.center), Point::new(direction.y, direction.x));
        let off_lane = |lane: Point| (self.center - cell_center(lane)).dot(across.into());
        let beside = cell + across * off_lane(cell).signum() as i32;
        let can_swerve = off_lane(cell).abs() > CORNER_REACH && !is_solid(beside);
        let mut lanes = [cell].into_iter().chain(can_swerve.then_some(beside));
        let open_lane = lanes.find(|&lane| !is_solid(lane + direction));
        let drift = open_lane.map_or(0.0, |lane| -off_lane(lane)).min(distance).max(-distance);
        self.slide(Vec2::from(direction) * distance + Vec2::from(across) * drift, 1.0, is_solid);
    }

    /// Works like [`Hitbox::slide`], but the walls are a list of hitboxes that do not move.
    pub fn slide_among(&mut self, motion: Vec2, walls: &[Self]) -> Blocked {
        if motion.is_finite() {
            self.sweep(motion, |_| walls.iter().copied())
        } else {
            Blocked::default()
        }
    }

    /// `walls_in` must return every wall that overlaps an area. It may also return other walls.
    fn sweep<W: Iterator<Item = Self>>(
        &mut self,
        motion: Vec2,
        walls_in: impl Fn(Self) -> W,
    ) -> Blocked {
        let longest_step = self.size.x.min(self.size.y) / 2.0;
        let steps = (motion.x.abs().max(motion.y.abs()) / longest_step).ceil();
        let steps = steps.clamp(1.0, MAX_STEPS);
        let (step, mut blocked) = (motion / steps, Blocked::default());
        let mut is_stopped = |direction: Vec2, distance: f32| {
            distance > 0.0 && {
                let swept = Vec2::new(direction.x.abs(), direction.y.abs()) * distance;
                let area = Self::new(self.center + direction * (distance / 2.0), self.size + swept);
                self.advance(direction, distance, walls_in(area))
            }
        };
        for _ in 0..steps as u32 {
            blocked.left |= is_stopped(Vec2::new(-1.0, 0.0), -step.x);
            blocked.right |= is_stopped(Vec2::new(1.0, 0.0), step.x);
            blocked.up |= is_stopped(Vec2::new(0.0, -1.0), -step.y);
            blocked.down |= is_stopped(Vec2::new(0.0, 1.0), step.y);
        }
        blocked
    }

    /// Moves by `distance` along one axis, or up to the nearest wall. Returns whether a wall
    /// stopped the move.
    fn advance(
        &mut self,
        direction: Vec2,
        distance: f32,
        walls: impl Iterator<Item = Self>,
    ) -> bool {
        let tolerance = TOLERANCE * self.size.x.min(self.size.y);
        let distance_to = |wall: Self| {
            let gaps = self.gaps(wall);
            let (ahead, beside) =
                if direction.x == 0.0 { (gaps.y, gaps.x) } else { (gaps.x, gaps.y) };
            let is_in_front = (wall.center - self.center).dot(direction) > 0.0;
            (is_in_front && beside < -tolerance && ahead >= -2.0 * tolerance).then_some(ahead)
        };
        let room = walls.filter_map(distance_to).fold(distance, f32::min);
        self.center += direction * room;
        room < distance
    }

    /// Returns the space between the two boxes along each axis. It is negative if they overlap on
    /// that axis.
    fn gaps(self, other: Self) -> Vec2 {
        let apart = other.center - self.center;
        Vec2::new(apart.x.abs(), apart.y.abs()) - (self.size + other.size) / 2.0
    }
}

impl From<Rect> for Hitbox {
    fn from(rect: Rect) -> Self {
        Self::new(Vec2::from(rect.top_left()) + rect.size() / 2.0, rect.size())
    }
}
