//! Shots, sparks, smoke and flashes of light. They change nothing in the match.

use gamelib::kit::{Particle3d, Particles3d};
use gamelib::three_d::{Billboard, Camera3d, Mat4, Material, PointLight, Quat, Scene3d, Vec3};
use gamelib::{Color, Random};

use super::art::Art;
use crate::duel::rules::{DT, Duel, Event, EventKind, Shot};

const SPARK: Color = Color::rgb(255, 230, 150);
const FLAME: Color = Color::rgb(255, 150, 50);
const EMBER: Color = Color::argb(0, 200, 40, 10);
const SOOT: Color = Color::argb(190, 70, 62, 66);
/// Every lamp makes every pixel slower, so only the newest flashes give light.
const MAX_FLASHES: usize = 2;

pub struct Effects {
    particles: Particles3d,
    /// Each flash has a light and a brightness, which fades.
    flashes: Vec<(PointLight, f32)>,
    random: Random,
}

fn fading(material: &Material, position: Vec3, seconds: f32, color: Color) -> Particle3d {
    Particle3d::new(material, position, seconds).colors(color, color.with_alpha(0))
}

impl Effects {
    pub fn new() -> Self {
        Self { particles: Particles3d::new(), flashes: Vec::new(), random: Random::new(0) }
    }

    pub fn update(&mut self, duel: &Duel, art: &Art) {
        self.particles.update(DT);
        self.flashes.iter_mut().for_each(|(_, brightness)| *brightness *= 0.75);
        self.flashes.retain(|&(_, brightness)| brightness > 0.3);
        duel.events.iter().for_each(|&event| self.show(event, duel, art));
        for missile in duel.shots.iter().filter(|shot| shot.is_missile() && shot.age % 2 == 0) {
            let trail = fading(&art.smoke, missile.position, 0.55, Color::WHITE.with_alpha(125));
            self.burst(trail.sizes(0.75, 1.1).gravity(-1.0), 1, 0.4);
        }
        for robot in &duel.robots {
            let smoke = fading(&art.smoke, robot.point(0.4, 2.5, 0.0), 0.9, SOOT).sizes(0.5, 1.5);
            let smokes = robot.armor < 0.25 * robot.fighter.armor && self.random.chance(0.11);
            self.burst(smoke.gravity(-5.0), smokes.into(), 0.7);
        }
    }

    fn burst(&mut self, particle: Particle3d, count: usize, speed: f32) {
        self.particles.burst(particle, count, 0.4 * speed..speed, &mut self.random);
    }

    fn flash(&mut self, light: PointLight, brightness: f32) {
        self.flashes.insert(0, (light, brightness));
        self.flashes.truncate(MAX_FLASHES);
    }

    fn show(&mut self, Event { kind, robot, position }: Event, duel: &Duel, art: &Art) {
        let lights = art.robots[duel.robots[robot].number].lights;
        let dust = fading(&art.smoke, position, 0.5, art.arenas[duel.setup.arena].dust);
        let dust = dust.sizes(0.8, 1.6).drag(4.0).velocity(Vec3::Y * 2.5);
        let star = |color, size| fading(&art.flash, position, 0.1, color).sizes(size, 0.8 * size);
        let spark = Particle3d::new(&art.glow, position, 0.45).colors(SPARK, FLAME).sizes(0.5, 0.1);
        let spark = spark.gravity(16.0).drag(2.0).velocity(Vec3::Y * 2.0);
        match kind {
            EventKind::Jumped | EventKind::Landed | EventKind::Dashed => self.burst(dust, 4, 6.0),
            EventKind::Launched => self.burst(star(FLAME, 1.6), 1, 0.1),
            EventKind::Ricocheted => self.burst(spark, 4, 7.0),
            EventKind::Fired => {
                self.burst(star(lights.lerp(Color::WHITE, 0.5), 2.0), 1, 0.1);
                self.flash(PointLight::new(position, lights, 5.0), 2.2);
            }
            EventKind::Hurt => {
                self.burst(star(SPARK, 2.2), 1, 0.1);
                self.burst(spark, 4, 11.0);
            }
            EventKind::Exploded | EventKind::Destroyed => {
                let (size, count) = if kind == EventKind::Exploded { (1.0, 2) } else { (1.6, 4) };
                let ring = fading(&art.ring, position, 0.2 * size, FLAME).sizes(size, 4.0 * size);
                let smoke = fading(&art.smoke, position, 0.8 * size, SOOT).sizes(size, 2.4 * size);
                let fire = Particle3d::new(&art.fire, position, 0.4 * size).colors(SPARK, EMBER);
                self.burst(ring, count / 4, 0.1);
                self.burst(smoke.drag(3.0).gravity(-5.0), count - 1, 4.0 * size);
                self.burst(fire.sizes(1.7 * size, 2.6 * size).drag(5.0), count, 6.0 * size);
                self.burst(spark, 6 * count, 15.0 * size);
                self.flash(PointLight::new(position, FLAME, 8.0 * size), 5.0);
            }
            _ => {}
        }
    }

    pub fn add_to(&self, scene: &mut Scene3d, camera: &Camera3d, duel: &Duel, art: &Art) {
        self.particles.add_to(scene, camera);
        for &(light, brightness) in &self.flashes {
            scene.add_light(light.brightness(brightness));
        }
        for shot in duel.shots.iter().filter(|shot| shot.position.distance(camera.eye()) > 4.5) {
            add_shot(scene, shot, art.robots[duel.robots[shot.owner].number].lights, art);
        }
    }
}

fn add_shot(scene: &mut Scene3d, shot: &Shot, lights: Color, art: &Art) {
    let direction = shot.velocity.normalize_or(Vec3::Z);
    let rotation = Quat::from_rotation_arc(Vec3::Z, direction);
    let placed = Mat4::from_rotation_translation(rotation, shot.position);
    let shape = |width, length| placed * Mat4::from_scale(Vec3::new(width, width, length));
    let glowing = |color| Material::new(color).unlit().without_shadow();
    if shot.is_missile() {
        scene.add_mesh(&art.ball, &glowing(Color::rgb(255, 70, 40)), shape(0.12, 0.55));
    } else {
        scene.add_mesh(&art.ball, &glowing(Color::WHITE), shape(0.06, 0.9));
        scene.add_mesh(&art.ball, &glowing(lights.with_alpha(190)), shape(0.13, 1.3));
    }
    let glow = art.glow.clone().color(if shot.is_missile() { FLAME } else { lights });
    scene.add_billboard(Billboard::new(shot.position - direction * 0.6, 1.4, 1.4), &glow);
}
