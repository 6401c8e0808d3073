//! Everything that changes from one frame to the next. `harness/arena_frame.rs` reads it.

use std::f32::consts::FRAC_PI_2;
use std::ops::Range;

use gamelib::Color;
use gamelib::three_d::{Camera3d, Quat, Scene3d, Shadows, Vec3, vec3};

use super::world::World;
use crate::catalog::three_d::fixtures::{Lights, Pose, light_of};
use crate::protocol::Call;

const TO_SUN: Vec3 = vec3(-0.66, 0.5, -0.56);
const SUN: Color = Color::rgb(255, 228, 176);
const AMBIENT: Color = Color::rgb(150, 136, 170);
const FOG: (Color, Range<f32>) = (Color::rgb(246, 180, 136), 25.0..330.0);
const FIELD_OF_VIEW: f32 = 50.0;
const SHADOW_RADIUS: f32 = 22.0;
const RUN_LOOPS_PER_SECOND: f32 = 1.1;

/// The steps of the renderer that can be turned off: each has a name, and the function that does it.
pub const SWITCHES: [(&str, &str); 7] = [
    ("textures", "sample_texture"),
    ("mips", "mip_level"),
    ("light", "light_vertices"),
    ("pixel light", "light_pixel"),
    ("normal maps", "map_normal"),
    ("shadows", "is_sunlit"),
    ("tiles", "draw_tile"),
];
pub const TILES: usize = 6;

#[derive(Clone, Copy)]
pub struct View {
    pub camera: Camera3d,
    pub seconds: f32,
    pub switches: [bool; SWITCHES.len()],
    shadow_map_size: i32,
}

impl View {
    pub fn first(has_tiles: bool) -> Self {
        let camera = Camera3d::look_at(vec3(1.5, 3.0, -10.5), vec3(-0.6, 2.7, 0.0));
        let switches = std::array::from_fn(|index| index != TILES || has_tiles);
        Self { camera, seconds: 0.0, switches, shadow_map_size: 768 }.seen_by(camera)
    }

    pub fn seen_by(self, camera: Camera3d) -> Self {
        Self { camera: camera.fov_degrees(FIELD_OF_VIEW), ..self }
    }

    pub fn uses_tiles(self) -> bool {
        self.switches[TILES]
    }

    pub fn without_tiles(mut self) -> Self {
        self.switches[TILES] = false;
        self
    }

    pub fn with_sharp_shadows(self) -> Self {
        Self { shadow_map_size: 3072, ..self }
    }

    /// The poses of the statue and of the robot, which runs around the statue.
    fn poses(self) -> [Pose; 2] {
        let statue = Pose::new(vec3(0.0, 3.4, 0.0), Vec3::Y * (0.4 * self.seconds));
        let angle = 0.8 * self.seconds + 2.45;
        let feet = Quat::from_rotation_y(angle) * vec3(0.0, 0.9, 4.4);
        [Pose { scale: Vec3::splat(0.6), ..statue }, Pose::new(feet, Vec3::Y * (angle + FRAC_PI_2))]
    }

    /// How much of its loop the robot's animation has played, from 0 to 1.
    fn phase(self) -> f32 {
        (self.seconds * RUN_LOOPS_PER_SECOND + 0.25).fract()
    }

    /// The shadows cover the ground in front of the camera. They move in large steps, because
    /// their edges change with each step.
    fn shadow_center(self) -> Vec3 {
        ((self.camera.eye() + self.camera.forward() * 12.0).with_y(0.0) / 4.0).round() * 4.0
    }

    pub fn for_learner(self) -> Call {
        let (eye, to_sun) = (self.camera.eye(), TO_SUN.normalize());
        let lights = Lights { ambient: light_of(AMBIENT), sun: light_of(SUN), to_sun, eye };
        let camera = Call::new(&[&(eye + self.camera.forward()), &FIELD_OF_VIEW.to_radians()]);
        let fog = Call::new(&[&FOG.0, &FOG.1.start, &FOG.1.end]);
        let shadows = Call::new(&[&self.shadow_center(), &SHADOW_RADIUS, &self.shadow_map_size]);
        Call::new(&[&lights, &camera, &fog, &shadows, &self.poses(), &self.phase(), &self.switches])
    }

    /// The same frame for the library, with every switch on.
    pub fn scene(self, world: &World) -> Scene3d {
        let (mut scene, [statue, robot]) = (Scene3d::new(), self.poses());
        scene.sky(&world.sky);
        scene.sun(-TO_SUN, SUN);
        scene.ambient(AMBIENT);
        scene.fog(FOG.0, FOG.1);
        scene.shadows(
            Shadows::new(self.shadow_center(), SHADOW_RADIUS).map_size(self.shadow_map_size),
        );
        scene.add_model(&world.scenery, Pose::REST.matrix());
        scene.add_model(&world.statue, statue.matrix());
        scene.add_posed_model(
            &world.robot,
            &world.run.pose(self.phase() * world.run.seconds()),
            robot.matrix(),
        );
        scene
    }
}
