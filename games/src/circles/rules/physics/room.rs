//! The walls: a closed outline that no body leaves.

use gamelib::{Rect, Vec2};

use super::{Body, Obstacle};

#[derive(Clone, Copy, Debug)]
struct Wall {
    start: Vec2,
    /// The unit vector from the start to the end.
    along: Vec2,
    length: f32,
    /// Whether the corner at the start sticks out into the room, where a body can hit it.
    has_convex_corner: bool,
}

#[derive(Clone, Debug)]
pub struct Room {
    walls: Vec<Wall>,
    /// The corners of the smallest upright box around the outline.
    pub top_left: Vec2,
    pub bottom_right: Vec2,
}

impl Room {
    /// The room inside these corners, which go clockwise on the screen.
    pub fn new(corners: &[Vec2]) -> Self {
        let corner = |index: usize| corners[index % corners.len()];
        let walls = (1..=corners.len()).map(|index| {
            let (start, way) = (corner(index), corner(index + 1) - corner(index));
            let has_convex_corner = (start - corner(index - 1)).cross(way) < 0.0;
            Wall { start, along: way.normalized(), length: way.length(), has_convex_corner }
        });
        let extreme = |pick: fn(f32, f32) -> f32| {
            corners.iter().fold(corners[0], |a, b| Vec2::new(pick(a.x, b.x), pick(a.y, b.y)))
        };
        Self {
            walls: walls.collect(),
            top_left: extreme(f32::min),
            bottom_right: extreme(f32::max),
        }
    }

    pub fn rectangle(area: Rect) -> Self {
        let (left, right, top, bottom) = (area.x, area.right(), area.y, area.bottom());
        let corners = [(left, top), (right, top), (right, bottom), (left, bottom)];
        Self::new(&corners.map(|(x, y)| Vec2::new(x as f32, y as f32)))
    }

    /// The wall that `body` hits next and the time until then, if that is within `horizon` ticks.
    /// The obstacle that the body has just `left` is skipped.
    pub fn next_wall(
        &self,
        body: &Body,
        horizon: f32,
        left: Option<Obstacle>,
    ) -> Option<(f32, Obstacle)> {
        let mut next = None;
        let mut soonest = horizon;
        for (index, wall) in self.walls.iter().enumerate() {
            let corner = if wall.has_convex_corner {
                body.time_to_touch(&Body::fixed_point(wall.start))
            } else {
                None
            };
            let time = corner.unwrap_or(f32::INFINITY).min(wall.time_to_face(body, soonest));
            if time < soonest && left != Some(Obstacle::Wall(index)) {
                (soonest, next) = (time, Some((time, Obstacle::Wall(index))));
            }
        }
        next
    }

    /// The point of a wall that is nearest to `point`.
    pub fn nearest_point(&self, wall: usize, point: Vec2) -> Vec2 {
        let Wall { start, along, length, .. } = self.walls[wall];
        start + along * (point - start).dot(along).clamp(0.0, length)
    }

    /// The nearest centre that keeps a circle inside the box around the outline.
    pub fn clamp(&self, center: Vec2, radius: f32) -> Vec2 {
        let x = center.x.max(self.top_left.x + radius).min(self.bottom_right.x - radius);
        let y = center.y.max(self.top_left.y + radius).min(self.bottom_right.y - radius);
        Vec2::new(x, y)
    }
}

impl Wall {
    /// The time until `body` hits this wall between its ends. It is infinite beyond `horizon`.
    fn time_to_face(&self, body: &Body, horizon: f32) -> f32 {
        let height = self.along.cross(body.position - self.start);
        let closing = -self.along.cross(body.velocity);
        let gap = (height - body.radius).max(0.0);
        if closing <= 0.0 || gap >= closing * horizon || height <= 0.0 {
            return f32::INFINITY;
        }
        let time = gap / closing;
        let foot = self.along.dot(body.after(time).position - self.start);
        if (0.0..=self.length).contains(&foot) { time } else { f32::INFINITY }
    }
}
