//! Decides where the cameras are: behind the robots, around the winner, or in front of the title.

use std::f32::consts::PI;

use gamelib::kit::{FollowCamera, Heading, OrbitCamera, ease};
use gamelib::math::sin;
use gamelib::three_d::{Camera3d, Vec3, vec3};
use gamelib::{Rect, Vec2};

use crate::duel::rules::{DT, Duel, RESULT_TICKS};

/// A camera is this far to the right of its robot's head, above it and behind it.
const OFFSET: Vec3 = vec3(2.6, 1.2, 8.8);
const LAG_SECONDS: f32 = 0.055;
/// The robots are at most this many radians from the centre of the picture. The rival comes first.
const ROBOT_IN_VIEW: f32 = 0.42;
const RIVAL_IN_VIEW: f32 = 0.33;
/// The field of view is at least this wide and this high, in degrees.
const FIELD_OF_VIEW: Vec2 = Vec2::new(54.0, 50.0);
/// The camera goes to the winner this long after the end of a round.
const POSE_TICKS: i32 = 80;
/// On the title screen, the robots stand to the left and the right of this point.
pub const TITLE_STAGE: Vec3 = vec3(0.0, 0.0, 16.5);

pub struct Cameras {
    pub is_title: bool,
    seconds: f32,
    followers: [FollowCamera; 2],
    shakes: [f32; 2],
}

impl Cameras {
    pub fn new(duel: &Duel) -> Self {
        let followers = [FollowCamera::new(OFFSET, LAG_SECONDS); 2];
        let mut cameras = Self { is_title: false, seconds: 0.0, followers, shakes: [0.0; 2] };
        cameras.update(duel, [0.0; 2]);
        cameras
    }

    pub fn update(&mut self, duel: &Duel, shakes: [f32; 2]) {
        (self.seconds, self.shakes) = (self.seconds + DT, shakes);
        for (follower, robot) in self.followers.iter_mut().zip(&duel.robots) {
            // A camera that looks far up would have to be near the floor, where it sees little.
            let pitch = (0.7 * robot.heading.pitch - 0.16).min(0.1);
            let heading = Heading { pitch, ..robot.heading };
            follower.update(robot.point(0.0, 2.7, 0.0), heading, &duel.walls, DT);
            let aim = robot.body.center() + robot.heading.forward() * 20.0;
            let focus = if robot.is_locked { duel.rival_of(robot).body.center() } else { aim };
            follower.keep_in_view(robot.point(0.0, 2.4, 0.0), ROBOT_IN_VIEW);
            follower.keep_in_view(focus, RIVAL_IN_VIEW);
        }
    }

    /// Returns each part of the screen with its camera. A split screen has two parts.
    pub fn on(&self, screen: Rect, duel: &Duel) -> Vec<(Rect, Camera3d)> {
        if let Some(camera) = self.orbiting(duel, screen.width > screen.height) {
            return vec![(screen, camera.fov_at_least(FIELD_OF_VIEW, screen))];
        }
        let (count, Rect { width, height, .. }) = (duel.setup.people.max(1) as i32, screen);
        let shake = vec3(sin(91.0 * self.seconds), sin(67.0 * self.seconds), 0.0) * 0.07;
        let part = |index: i32| {
            let side_by_side = Rect::new(index * (width / 2), 0, (width + 1) / count, height);
            let stacked = Rect::new(0, index * (height / 2), width, (height + 1) / count);
            let area = if width > height { side_by_side } else { stacked }.intersection(screen);
            let steady = self.followers[index as usize].camera().fov_at_least(FIELD_OF_VIEW, area);
            (area, steady.moved_to(steady.eye() + shake * self.shakes[index as usize]))
        };
        (0..count).map(part).collect()
    }

    fn orbiting(&self, duel: &Duel, is_wide: bool) -> Option<Camera3d> {
        if self.is_title {
            let heading = Heading { yaw: 0.1 * sin(0.3 * self.seconds), pitch: 0.1 };
            let orbit = OrbitCamera { target: TITLE_STAGE.with_y(2.4), distance: 7.0, heading };
            return Some(orbit.camera(&duel.walls));
        }
        let ticks = duel.result_ticks.filter(|&ticks| ticks >= POSE_TICKS)?;
        let winner = &duel.robots[duel.round_winner?];
        let target = winner.point(0.0, 2.4, 0.0);
        let far = 1.0 - ease::out_cubic((ticks - POSE_TICKS) as f32 / 150.0);
        // The camera takes the side where the fewest walls are in the picture.
        let side = |turn: f32| Heading { yaw: winner.heading.yaw + PI + turn, pitch: -0.06 };
        let walls_at = |it: &Heading| {
            let ends = [-2.0, 0.0, 2.0, 4.0].map(|x| it.on_ground(Vec2::new(x, 9.0)) + target);
            ends.iter().filter_map(|&end| duel.walls.cast_line(target, end)).count()
        };
        let sides = [0.5, -0.5, 0.0, 1.1, -1.1, 1.7, -1.7, 2.5, -2.5].into_iter().map(side);
        let heading = sides.min_by_key(walls_at)?.turned(Vec2::new(-0.2 * far, 0.0));
        let camera = OrbitCamera { target, distance: 7.8 + far, heading }.camera(&duel.walls);
        // At the end of a match, the camera turns to make room for the menu beside the winner.
        let has_menu = f32::from(duel.winner().is_some() && is_wide);
        let aside = 3.2 * has_menu * ease::in_out((ticks + 30 - RESULT_TICKS) as f32 / 40.0);
        Some(Camera3d::look_at(camera.eye(), target + camera.right() * aside))
    }
}
