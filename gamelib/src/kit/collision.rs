//! Collision response: a box moves as far as the walls let it, and slides along them.
//!
//! Moving first and testing afterwards lets a fast box jump a thin wall, which is called
//! tunnelling. So the box is swept: along one axis and then the other, it looks ahead for the
//! nearest wall and stops there. The axis that is not blocked goes on, and that is the slide.

use crate::math::{Point, Rect, Vec2};

/// The part of a box's shorter side by which it may overlap a wall and still count as beside it.
/// Without it, rounding would let a box catch on the joints of the floor that it stands on.
const SKIN: f32 = 1.0 / 256.0;
/// A move is made in steps of half the box's shorter side, so that it follows its line and does
/// not go round a wall. Past this many, the steps grow longer.
const MOST_STEPS: f32 = 256.0;
/// The farthest that one move goes along an axis, in tiles.
const MOST_TILES: f32 = 4096.0;

/// A box whose sides are parallel to the axes, at a position that may lie between pixels.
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
    /// Where its middle is.
    pub center: Vec2,
    /// Its width and height, both above 0.
    pub size: Vec2,
}

/// The ways in which a move was stopped. In a platform game, `down` means "on the ground".
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it all")]
pub struct Blocked {
    pub left: bool,
    pub right: bool,
    pub up: bool,
    pub down: bool,
}

impl Hitbox {
    /// A box of this size around `center`.
    pub fn new(center: impl Into<Vec2>, size: impl Into<Vec2>) -> Self {
        Self { center: center.into(), size: size.into() }
    }

    /// Whether the two share some area. Boxes that only touch do not.
    pub fn overlaps(self, other: Self) -> bool {
        let gaps = self.gaps(other);
        gaps.x < 0.0 && gaps.y < 0.0
    }

    /// The pixels that it covers, to draw it.
    pub fn rect(self) -> Rect {
        let (corner, size) = ((self.center - self.size / 2.0).round(), self.size.round());
        Rect::new(corner.x, corner.y, size.x, size.y)
    }

    /// Moves by `motion` through a grid of square tiles, of which tile `(0, 0)` has its corner at
    /// `(0, 0)`. `is_solid` is asked by column and row, also outside your map.
    ///
    /// A solid tile that the box already overlaps does not stop it, so it can always get out.
    /// One move goes at most 4,096 tiles each way.
    pub fn slide(
        &mut self,
        motion: Vec2,
        tile_size: f32,
        is_solid: impl Fn(Point) -> bool,
    ) -> Blocked {
        let limit = |distance: f32| distance.signum() * distance.abs().min(MOST_TILES * tile_size);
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

    /// Moves by `motion` among boxes that stand still, as [`Hitbox::slide`] does among tiles.
    pub fn slide_among(&mut self, motion: Vec2, walls: &[Self]) -> Blocked {
        if motion.is_finite() {
            self.sweep(motion, |_| walls.iter().copied())
        } else {
            Blocked::default()
        }
    }

    /// `walls_in` gives at least the walls that reach into an area.
    fn sweep<W: Iterator<Item = Self>>(
        &mut self,
        motion: Vec2,
        walls_in: impl Fn(Self) -> W,
    ) -> Blocked {
        let longest_step = self.size.x.min(self.size.y) / 2.0;
        let steps = (motion.x.abs().max(motion.y.abs()) / longest_step).ceil();
        let steps = steps.clamp(1.0, MOST_STEPS);
        let (step, mut blocked) = (motion / steps, Blocked::default());
        let mut is_stopped = |way: Vec2, distance: f32| {
            distance > 0.0 && {
                let swept = Vec2::new(way.x.abs(), way.y.abs()) * distance;
                let area = Self::new(self.center + way * (distance / 2.0), self.size + swept);
                self.advance(way, distance, walls_in(area))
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

    /// Goes `distance` along one axis, or up to the nearest wall. Says whether a wall stopped it.
    fn advance(&mut self, way: Vec2, distance: f32, walls: impl Iterator<Item = Self>) -> bool {
        let skin = SKIN * self.size.x.min(self.size.y);
        let room_before = |wall: Self| {
            let gaps = self.gaps(wall);
            let (ahead, beside) = if way.x == 0.0 { (gaps.y, gaps.x) } else { (gaps.x, gaps.y) };
            let is_in_front = (wall.center - self.center).dot(way) > 0.0;
            (is_in_front && beside < -skin && ahead >= -2.0 * skin).then_some(ahead)
        };
        let room = walls.filter_map(room_before).fold(distance, f32::min);
        self.center += way * room;
        room < distance
    }

    /// The space between the two along each axis. It is negative where they overlap.
    fn gaps(self, other: Self) -> Vec2 {
        let apart = other.center - self.center;
        Vec2::new(apart.x.abs(), apart.y.abs()) - (self.size + other.size) / 2.0
    }
}

impl From<Rect> for Hitbox {
    fn from(rect: Rect) -> Self {
        let size = Vec2::new(rect.width as f32, rect.height as f32);
        Self::new(Vec2::from(rect.top_left()) + size / 2.0, size)
    }
}
