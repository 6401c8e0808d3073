//! Draws a match. This file puts the 3D scene together.

mod art;
mod cameras;
mod effects;
pub mod hud;
mod puppet;
#[cfg(test)]
mod tests;

use gamelib::Canvas;
use gamelib::kit::AutoResolution;
use gamelib::three_d::{Billboard, Camera3d, Mat4, Scene3d, Shadows, Vec3};

use super::rules::Duel;
pub use art::Art;
pub use cameras::{Cameras, TITLE_STAGE};
use {effects::Effects, puppet::Puppet};

/// The shadows reach this far from the centre of the arena, in metres.
const SHADOW_RADIUS: f32 = 34.0;
/// A robot that is nearer to the camera than this is not drawn, because it would hide everything.
const HIDING_DISTANCE: f32 = 1.0;

pub struct View {
    pub cameras: Cameras,
    puppets: [Puppet; 2],
    effects: Effects,
}

impl View {
    pub fn new(duel: &Duel) -> Self {
        Self { cameras: Cameras::new(duel), puppets: Default::default(), effects: Effects::new() }
    }

    pub fn update(&mut self, duel: &Duel, art: &Art) {
        // The tick that begins a pause has events. In the other ticks of a pause, nothing moves.
        if duel.pause_ticks == 0 || !duel.events.is_empty() {
            self.effects.update(duel, art);
            duel.robots.iter().for_each(|it| self.puppets[it.index].update(it, duel, art));
        }
        self.cameras.update(duel, self.puppets.each_ref().map(|puppet| puppet.shock));
    }

    pub fn draw(&self, canvas: &mut Canvas, duel: &Duel, art: &Art, detail: &mut AutoResolution) {
        for (area, camera) in self.cameras.on(canvas.bounds(), duel) {
            let mut scene = self.scene(duel, art, &camera);
            // A small picture needs only a small shadow map, and the smallest picture has none.
            let pixels = (area.width.min(area.height) * detail.percent() / 85).clamp(384, 2048);
            if detail.percent() >= 50 {
                scene.shadows(Shadows::new(Vec3::ZERO, SHADOW_RADIUS).map_size(pixels));
            }
            detail.draw_scene(&mut canvas.sub_canvas(area), &scene, &camera);
        }
    }

    fn scene(&self, duel: &Duel, art: &Art, camera: &Camera3d) -> Scene3d {
        let (arena, eye) = (&art.arenas[duel.setup.arena], camera.eye());
        let (mut scene, halo) = (arena.climate.clone(), art.glow.clone().color(arena.lamp_color));
        for robot in duel.robots.iter().filter(|it| it.body.distance_to(eye) > HIDING_DISTANCE) {
            self.puppets[robot.index].add_to(&mut scene, robot, art);
        }
        scene.add_model(&arena.model, Mat4::IDENTITY);
        for &lamp in arena.lamps.iter().filter(|lamp| lamp.distance(eye) > 7.0) {
            scene.add_billboard(Billboard::new(lamp, 4.0, 4.0), &halo);
        }
        self.effects.add_to(&mut scene, camera, duel, art);
        scene
    }
}
