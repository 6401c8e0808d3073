//! A computer player. It gives the same commands as a person, so it follows the same rules.

use gamelib::kit::CollisionMesh;
use gamelib::three_d::Vec3;
use gamelib::{Random, Vec2};

use super::robot::{ARENA_HALF, Command, Robot};
use super::roster::STYLES;

/// How far ahead it looks for walls, in metres.
const FORESIGHT: f32 = 2.4;
/// If one plan has moved it less than this, something is in its way.
const STUCK_DISTANCE: f32 = 1.2;

/// The current plan. The default has no time left, so it is replaced at once.
#[derive(Clone, Default)]
pub struct Bot {
    ticks_left: i32,
    start: Vec3,
    /// This is 1 to circle to the right, and −1 to circle to the left.
    side: f32,
    /// A plan to get free walks toward this point, and jumps.
    escape: Option<Vec2>,
    fires: bool,
    launches: bool,
    flies: bool,
    dashes: bool,
    dodges: bool,
    climb_ticks: i32,
}

impl Bot {
    /// Makes a new plan when the old plan has ended.
    pub fn plan(&mut self, robot: &Robot, random: &mut Random) {
        (self.ticks_left, self.climb_ticks) = (self.ticks_left - 1, self.climb_ticks - 1);
        if self.ticks_left > 0 {
            return;
        }
        let (style, start) = (STYLES[robot.number], robot.body.position);
        let anywhere = Vec2::new(random.float(-12.0..12.0), random.float(-12.0..12.0));
        *self = Self {
            ticks_left: random.int(35..85),
            start,
            side: if random.chance(0.5) { 1.0 } else { -1.0 },
            escape: (start.distance(self.start) < STUCK_DISTANCE).then_some(anywhere),
            fires: random.chance(style.gun),
            launches: random.chance(style.missiles),
            flies: random.chance(style.flying) && (robot.energy > 0.6 || robot.is_hovering),
            dashes: random.chance(style.dashing),
            dodges: random.chance(style.dodging),
            climb_ticks: 0,
        }
    }

    pub fn decide(&mut self, pair: [&Robot; 2], is_hunted: bool, walls: &CollisionMesh) -> Command {
        let ([robot, rival], position) = (pair, pair[0].body.position);
        let sees_rival = walls.cast_line(robot.point(0.5, 2.1, 0.0), rival.body.center()).is_none();
        let too_far = position.distance(rival.body.position) - STYLES[robot.number].range;
        let must_dodge = self.dodges && is_hunted;
        let mut walk = match self.escape {
            Some(goal) => (goal - Vec2::new(position.x, position.z)).rotated(-robot.heading.yaw),
            None if must_dodge => Vec2::new(self.side, 0.0),
            None if sees_rival => Vec2::new(self.side, (-too_far / 4.0).clamp(-1.5, 1.0)),
            None => Vec2::new(0.6 * self.side, -1.0),
        };

        let ahead = robot.heading.on_ground(walk).normalize_or_zero() * FORESIGHT;
        let knee = position + Vec3::Y * 0.5;
        let is_blocked = walls.cast_line(knee, knee + ahead).is_some_and(|hit| hit.normal.y < 0.6);
        if (position + ahead).with_y(0.0).abs().max_element() > ARENA_HALF + 1.0 {
            // Near the edge, it circles in the direction of the centre.
            self.side = -robot.heading.on_ground(Vec2::new(1.0, 0.0)).dot(position).signum();
            walk.x = self.side;
        } else if is_blocked && sees_rival && self.escape.is_none() {
            self.side = -self.side;
        } else if is_blocked {
            self.climb_ticks = 14;
        }
        let dashes = robot.energy > 0.6 && !is_blocked && std::mem::take(&mut self.dashes);
        Command {
            walk,
            fires: self.fires && sees_rival,
            launches: self.launches && sees_rival && too_far > -15.0,
            jumps: self.flies || self.climb_ticks > 0,
            dashes: dashes || must_dodge,
            ..Command::default()
        }
    }
}
