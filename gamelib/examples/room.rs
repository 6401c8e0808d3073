//! Walks through a room in the first person.
//!
//! W, A, S and D walk, and Space jumps. The mouse or the left and right arrow keys turn the camera.
//! A click or Enter puts a lamp on the surface in the centre of the screen.

use gamelib::kit::{Capsule, CollisionMesh, FirstPersonCamera};
use gamelib::three_d::{Mat4, Material, Mesh, Mipmap, PointLight, Ray, Scene3d, Vec3, vec3};
use gamelib::ui::palette::{CYAN, GOLD, MIST, PAPER, SAND};
use gamelib::{Circle, Color, Config, Framework, Game, Key, Report, Result, Vec2};

const WALK_SPEED: f32 = 4.0;
const JUMP_SPEED: f32 = 5.0;
const GRAVITY: f32 = 14.0;
const MAX_LAMPS: usize = 4;

struct Room {
    furniture: Scene3d,
    walls: CollisionMesh,
    bulb: Mesh,
    body: Capsule,
    view: FirstPersonCamera,
    lamps: Vec<Vec3>,
}

impl Room {
    fn new() -> Result<Self> {
        let bricks = Material::textured(&Mipmap::decode(include_bytes!("../assets/bricks.dds"))?);
        let at = |x, y, z| Mat4::from_translation(vec3(x, y, z));
        let room = Mesh::cuboid(vec3(12.0, 6.0, 14.0)).inside_out().repeat_texture(8.0, 4.0);
        let (stone, slope) = (Material::new(MIST), Mat4::from_rotation_x(0.36));
        let things = [
            (room, bricks, at(0.0, 2.0, 0.0)),
            (Mesh::plane(12.0, 14.0), Material::new(SAND), Mat4::IDENTITY),
            (Mesh::cuboid(vec3(12.0, 1.5, 3.0)), stone.clone(), at(0.0, 0.75, -5.5)),
            (Mesh::cuboid(vec3(2.5, 0.2, 4.4)), stone, at(-3.0, 0.63, -2.0) * slope),
            (Mesh::cylinder(0.5, 5.0, 20), Material::new(PAPER), at(2.5, 2.5, -1.0)),
            (Mesh::ball(0.7, 24), Material::new(CYAN).highlight(0.7, 60.0), at(0.3, 0.7, -1.5)),
        ];
        // The same meshes and transforms are used for drawing and for collisions.
        let mut furniture = Scene3d::new();
        furniture.sun(vec3(-1.0, -3.0, -2.0), Color::rgb(110, 110, 130));
        furniture.ambient(Color::rgb(90, 90, 110));
        things.iter().for_each(|(mesh, material, at)| furniture.add_mesh(mesh, material, *at));
        let walls = CollisionMesh::from_meshes(things.iter().map(|(mesh, _, at)| (mesh, *at)));
        let (body, bulb) = (Capsule::new(vec3(0.0, 0.0, 5.0), 0.35, 1.8), Mesh::ball(0.1, 12));
        let (view, lamps) = (FirstPersonCamera::new(1.6), vec![vec3(-1.0, 3.0, -2.5)]);
        Ok(Self { furniture, walls, bulb, body, view, lamps })
    }
}

impl Game for Room {
    fn update(&mut self) {
        let framework = Framework::instance();
        framework.capture_mouse();
        let (input, dt) = (framework.input(), framework.dt());
        let between = |a, b| f32::from(input.is_key_on(b)) - f32::from(input.is_key_on(a));
        let by_keys = Vec2::new(between(Key::Left, Key::Right) * 2.0 * dt, 0.0);
        let by_mouse = Vec2::from(input.mouse().motion) * 0.002;
        self.view.heading = self.view.heading.turned(by_keys + by_mouse);

        let stick = Vec2::new(between(Key::A, Key::D), between(Key::W, Key::S));
        let walk = self.view.heading.on_ground(stick).normalize_or_zero() * WALK_SPEED;
        let jumps = self.body.is_on_ground() && input.is_key_triggered(Key::Space);
        let rise = if jumps { JUMP_SPEED } else { self.body.velocity.y - GRAVITY * dt };
        self.body.velocity = walk.with_y(rise);
        self.body.advance(&self.walls, dt);

        let camera = self.view.camera(self.body.position);
        let ray = Ray { origin: camera.eye(), direction: camera.forward() };
        let clicks = input.is_key_triggered(Key::MouseLeft) || input.is_key_triggered(Key::Enter);
        if clicks && let Some(hit) = self.walls.cast_ray(ray, 100.0) {
            self.lamps.insert(0, hit.point + hit.normal * 0.4);
            self.lamps.truncate(MAX_LAMPS);
        }
    }

    fn draw(&mut self) {
        let mut scene = self.furniture.clone();
        for &lamp in &self.lamps {
            scene.add_light(PointLight::new(lamp, GOLD, 6.0));
            scene.add_mesh(&self.bulb, &Material::new(PAPER).unlit(), Mat4::from_translation(lamp));
        }
        let mut vram = Framework::instance().video_memory();
        let mut canvas = vram.canvas();
        canvas.draw_scene(&scene, &self.view.camera(self.body.position));
        canvas.stroke_circle(Circle::new(canvas.bounds().center(), 4.0), 1.5, PAPER);
        canvas.draw_string(
            8,
            8,
            "WASD: walk   Space: jump   Click: put a lamp   Esc: free the mouse",
        );
    }

    fn report(&self, report: &mut Report) {
        report.add("position", format_args!("{:.1}", self.body.position));
    }
}

fn config() -> Config {
    Config::new("room", 720, 405).pure_draw()
}

fn main() -> Result<()> {
    gamelib::run(config(), Room::new)
}

#[test]
fn the_ramp_leads_up_to_the_platform_and_the_wall_stops_the_walk() -> Result<()> {
    let replay = "gamelib-replay 3\n0 down A\n45 up A\n45 down W\n260 end";
    let report = gamelib::Launch::from_replay(config(), replay)?.run(Room::new)?;
    // 45 frames are 3 metres. The wall is at −7, and the radius of the body is 0.35.
    assert_eq!(report.get("position"), Some("[-3.0, 1.5, -6.6]"));
    Ok(())
}
