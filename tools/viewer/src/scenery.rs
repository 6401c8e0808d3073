//! The lights, the floor and the sky. They suit a model with a radius of 1 around `(0, 0, 0)`.

use gamelib::three_d::{
    Mat4, Material, Mesh, Mipmap, PointLight, Scene3d, Shadows, Sky, Vec3, vec3,
};
use gamelib::{Color, Image};

const ZENITH: Color = Color(0xFF1E_2A55);
const HORIZON: Color = Color(0xFF6B_7FB0);
const TILES: [Color; 2] = [Color(0xFF62_719C), Color(0xFF58_668F)];
const FLOOR_SIDE: f32 = 40.0;

pub fn add_lights(scene: &mut Scene3d) {
    scene.ambient(Color::rgb(150, 150, 165));
    scene.sun(vec3(0.4, -0.75, -0.75), Color::rgb(225, 215, 195));
    // This lamp shows the shape of the side that the sun does not reach.
    scene.add_light(PointLight::new(vec3(2.2, 0.8, -0.6), Color::rgb(150, 175, 220), 6.0));
    scene.shadows(Shadows::new(Vec3::ZERO, 1.6));
}

pub struct Scenery {
    sky: Sky,
    floor: Mesh,
    tiles: Material,
}

impl Scenery {
    pub fn new() -> Self {
        let tiles = Image::from_fn(128, 128, |x, y| TILES[(x / 64 + y / 64) as usize % 2]);
        Self {
            sky: Sky::gradient(ZENITH, HORIZON, HORIZON),
            floor: Mesh::plane(FLOOR_SIDE, FLOOR_SIDE).repeat_texture(FLOOR_SIDE, FLOOR_SIDE),
            tiles: Material::textured(&Mipmap::new(&tiles)).without_shadow(),
        }
    }

    /// `ground` is the height of the model's lowest point.
    pub fn add_to(&self, scene: &mut Scene3d, ground: f32, eye: Vec3) {
        scene.sky(&self.sky);
        // The floor is a little lower than the model, so that it does not hide a flat model.
        let transform = Mat4::from_translation(Vec3::Y * (ground - 0.002));
        scene.add_mesh(&self.floor, &self.tiles, transform);
        // The fog begins behind the model, and hides the far edge of the floor.
        scene.fog(HORIZON, eye.length() + 1.5..eye.length() + 11.0);
    }
}
