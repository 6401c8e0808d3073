//! A small 3D game. Walk with the arrow keys, and jump with Space, to collect the stars.

use gamelib::kit::{Capsule, CollisionMesh, FollowCamera, Heading};
use gamelib::three_d::{
    Billboard, Mat4, Material, Mesh, Mipmap, Scene3d, Shadows, Sky, Vec3, vec3,
};
use gamelib::{
    Asset, Color, Config, Framework, Game, Key, Music, Report, Result, Tone, Vec2, Wave,
};

const STAR: Asset = Asset::new("star", include_bytes!("../assets/star.png"));
const TUNE: &str = include_str!("../assets/tune.mml");
const PING: Tone = Tone::new(Wave::Triangle, 880.0, 0.15).slide_to(1760.0);
const START: Vec3 = vec3(0.0, 0.0, 6.0);
/// The centre and the size of each block, in metres. A star floats above each block.
const BLOCKS: [(Vec3, Vec3); 4] = [
    (vec3(0.0, -0.5, 0.0), vec3(18.0, 1.0, 18.0)),
    (vec3(0.0, 0.5, -5.0), vec3(3.0, 1.0, 3.0)),
    (vec3(4.0, 1.0, -5.0), vec3(3.0, 2.0, 3.0)),
    (vec3(6.0, 1.5, -0.5), vec3(3.0, 3.0, 3.0)),
];

struct Collect {
    /// The things that never move. Each frame starts with a copy of this scene.
    level: Scene3d,
    walls: CollisionMesh,
    ball: Mesh,
    star: Material,
    stars: Vec<Vec3>,
    hero: Capsule,
    heading: Heading,
    camera: FollowCamera,
}

impl Collect {
    fn new() -> Result<Self> {
        let framework = Framework::instance();
        framework.play_music(&Music::from_mml(TUNE)?);
        let blocks =
            BLOCKS.map(|(center, size)| (Mesh::cuboid(size), Mat4::from_translation(center)));
        let mut level = Scene3d::new();
        level.sky(&Sky::gradient(Color::rgb(40, 90, 200), Color::rgb(190, 220, 250), Color::GRAY));
        level.shadows(Shadows::new(Vec3::ZERO, 13.0));
        for (index, (mesh, transform)) in blocks.iter().enumerate() {
            let color =
                if index == 0 { Color::rgb(108, 190, 95) } else { Color::rgb(232, 188, 132) };
            level.add_mesh(mesh, &Material::new(color), *transform);
        }
        Ok(Self {
            level,
            walls: CollisionMesh::from_meshes(blocks.iter().map(|(mesh, at)| (mesh, *at))),
            ball: Mesh::ball(0.5, 24),
            star: Material::textured(&Mipmap::new(&framework.texture(STAR)?.image())).unlit(),
            stars: BLOCKS.map(|(center, size)| center + Vec3::Y * (size.y / 2.0 + 0.8)).into(),
            hero: Capsule::new(START, 0.5, 1.0),
            heading: Heading { yaw: 0.0, pitch: -0.3 },
            camera: FollowCamera::new(vec3(0.0, 1.0, 6.0), 0.1),
        })
    }
}

impl Game for Collect {
    fn update(&mut self) {
        let framework = Framework::instance();
        let (dt, held) = (framework.dt(), |key| f32::from(framework.is_key_on(key)));
        let turn = (held(Key::Right) - held(Key::Left)) * 2.5 * dt;
        self.heading = self.heading.turned(Vec2::new(turn, 0.0));
        let walk = self.heading.on_ground(Vec2::new(0.0, held(Key::Down) - held(Key::Up))) * 5.0;
        let jumps = self.hero.is_on_ground() && framework.is_key_triggered(Key::Space);
        self.hero.velocity =
            walk.with_y(if jumps { 8.0 } else { self.hero.velocity.y - 20.0 * dt });
        self.hero.advance(&self.walls, dt);
        if self.hero.position.y < -10.0 {
            self.hero.position = START;
        }
        self.camera.update(self.hero.center(), self.heading, &self.walls, dt);

        if let Some(index) = self.stars.iter().position(|&star| self.hero.distance_to(star) < 0.5) {
            self.stars.remove(index);
            framework.play(&PING.into());
        }
    }

    fn draw(&mut self) {
        let mut scene = self.level.clone();
        let plastic = Material::new(Color::rgb(239, 79, 90)).highlight(0.6, 40.0);
        scene.add_mesh(&self.ball, &plastic, Mat4::from_translation(self.hero.center()));
        for &star in &self.stars {
            scene.add_billboard(Billboard::new(star, 1.0, 1.0), &self.star);
        }
        let mut vram = Framework::instance().video_memory();
        let mut canvas = vram.canvas();
        canvas.draw_scene(&scene, &self.camera.camera());
        canvas.draw_string(8, 8, &format!("Stars left: {}", self.stars.len()));
    }

    fn report(&self, report: &mut Report) {
        report.add("stars", self.stars.len());
    }
}

fn config() -> Config {
    Config::new("collect", 640, 360)
        .title("collect")
        .save_name("collect-000000")
        .touch_keys(&[Key::Left, Key::Right, Key::Up, Key::Down, Key::Space])
        // `draw` paints the whole screen and changes no state, so a slow machine may skip `draw`.
        .pure_draw()
}

fn main() -> Result<()> {
    gamelib::run(config(), Collect::new)
}

#[test]
fn the_star_on_the_first_step_needs_a_jump() -> Result<()> {
    let play = |replay| gamelib::Launch::from_replay(config(), replay)?.run(Collect::new);
    assert_eq!(play("gamelib-replay 3\n0 down Up\n150 end")?.get("stars"), Some("3"));
    assert_eq!(play("gamelib-replay 3\n0 down Up\n85 tap Space\n150 end")?.get("stars"), Some("2"));
    Ok(())
}
