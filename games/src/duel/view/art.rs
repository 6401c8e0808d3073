//! Loads the models and the textures, and gives each arena its light.

use gamelib::three_d::{Material, Mesh, Mipmap, Model, Node, Scene3d, Sky, Vec3, vec3};
use gamelib::{Asset, BlendMode, Color, Error, Framework, Image, Result};

/// Embeds files of the folder `assets/duel`. Each file becomes a pair of its name and its bytes.
macro_rules! files {
    ($extension:literal: $($name:literal)*) => {
        &[$(($name, include_bytes!(concat!("../../../../assets/duel/", $name, $extension)))),*]
    };
}

type Files = &'static [(&'static str, &'static [u8])];

const MODELS: Files = files!(".glb": "knight" "scout" "brute" "mesa" "frost" "roof");
const PICTURES: Files = files!(".dds": "paving" "masonry" "rock" "crags" "drift" "deck" "panels"
    "ribs" "hexagons" "windows" "mesa-sky" "frost-sky" "roof-sky" "glow" "flash" "smoke" "ring");

/// For each fighter: its model, and the colours of its armor, its trim and its lights.
const ROBOTS: [(&str, [u32; 3]); 7] = [
    ("knight", [0x3C84FF, 0xFFFFFF, 0x50E0FF]),
    ("brute", [0x8CB060, 0xE8DCB8, 0xFFC050]),
    ("scout", [0xFFC820, 0x505060, 0xFF7838]),
    ("brute", [0x20C0A8, 0x505468, 0xFFE060]),
    ("scout", [0x9C50F0, 0x484460, 0x90FF60]),
    ("knight", [0xFFC850, 0x686480, 0xFF5090]),
    ("knight", [0xF84038, 0xFFFFFF, 0xFFA040]),
];

/// For each arena: its model, the direction to its sun, and the colours of the sunlight, the ambient
/// light, the fog, the lamps and the dust. The fog has the colour of the sky's horizon.
const ARENAS: [(&str, Vec3, [u32; 5]); 3] = [
    ("mesa", vec3(-0.66, 0.5, -0.56), [0xFFE4B0, 0xB8A8C4, 0xF6B488, 0xFF9030, 0xE8C8A0]),
    ("frost", vec3(0.66, 0.6, 0.45), [0xF0E4D0, 0x98ACD8, 0xD0E4F6, 0x7090A8, 0xF4F8FF]),
    ("roof", vec3(0.4, 0.6, -0.7), [0xB8C4F0, 0xC8C0E4, 0x583078, 0xFF48C0, 0x8080A8]),
];

pub struct ArenaArt {
    /// The sky, the fog and the light.
    pub climate: Scene3d,
    pub model: Model,
    pub lamps: Vec<Vec3>,
    pub lamp_color: Color,
    pub dust: Color,
}

pub struct RobotArt {
    pub model: Model,
    /// The same model as it looks for a moment after a hit.
    pub flashing: Model,
    pub color: Color,
    pub lights: Color,
    pub hips: Node,
    pub chest: Node,
    pub gun_shoulder: Node,
    pub jets: [Node; 2],
}

pub struct Art {
    pub arenas: Vec<ArenaArt>,
    pub robots: Vec<RobotArt>,
    pub glow: Material,
    pub flash: Material,
    pub ring: Material,
    pub fire: Material,
    pub smoke: Material,
    /// Stretched copies of this ball are the bullets, the missiles and the flames.
    pub ball: Mesh,
}

fn find(files: Files, name: &str) -> Result<(&'static str, &'static [u8])> {
    let found = files.iter().find(|file| file.0 == name).copied();
    found.ok_or_else(|| Error::new(format!("the game has no asset `{name}`")))
}

fn picture(name: &str) -> Result<Image> {
    let (name, bytes) = find(PICTURES, name)?;
    Ok(Framework::instance().texture(Asset::new(name, bytes))?.image())
}

impl Art {
    pub fn load() -> Result<Self> {
        let sprite = |name| picture(name).map(|it| Material::textured(&Mipmap::new(&it)).unlit());
        Ok(Self {
            arenas: ARENAS.into_iter().map(arena).collect::<Result<_>>()?,
            robots: ROBOTS.into_iter().map(robot).collect::<Result<_>>()?,
            glow: sprite("glow")?.mode(BlendMode::Additive),
            flash: sprite("flash")?.mode(BlendMode::Additive),
            ring: sprite("ring")?.mode(BlendMode::Additive),
            fire: sprite("smoke")?.mode(BlendMode::Additive),
            smoke: sprite("smoke")?.mode(BlendMode::Alpha),
            ball: Mesh::ball(1.0, 8),
        })
    }
}

/// A material of an arena has the name of its texture, and perhaps a suffix such as `.unlit`.
fn arena((name, to_sun, colors): (&str, Vec3, [u32; 5])) -> Result<ArenaArt> {
    let model = Model::from_gltf(find(MODELS, name)?.1)?.map_materials(|name, plain| {
        let (texture, suffix) = name.split_once('.').unwrap_or((name, ""));
        let material =
            picture(texture).map_or(plain.clone(), |it| plain.texture(&Mipmap::new(&it)));
        match suffix {
            "flat" => material.without_shadow(),
            "unlit" | "far" => material.without_shadow().unlit(),
            _ => material,
        }
    });
    let [sun, ambient, fog, lamp_color, dust] = colors.map(|rgb| Color(rgb).with_alpha(255));
    let mut climate = Scene3d::new();
    climate.sky(&Sky::panorama(&picture(&format!("{name}-sky"))?));
    climate.sun(-to_sun, sun);
    climate.ambient(ambient);
    climate.fog(fog, 25.0..330.0);
    let nodes = (0..).map_while(|number| model.node(&format!("halo.{number}")).ok());
    let lamps = nodes.map(|node| model.node_transform(&model.rest_pose(), node).w_axis.truncate());
    Ok(ArenaArt { climate, lamps: lamps.collect(), model, lamp_color, dust: dust.with_alpha(140) })
}

fn robot((name, colors): (&str, [u32; 3])) -> Result<RobotArt> {
    let [color, trim, lights] = colors.map(|rgb| Color(rgb).with_alpha(255));
    let model =
        Model::from_gltf(find(MODELS, name)?.1)?.map_materials(|name, material| match name {
            "armor" => material.color(color),
            "trim" => material.color(trim),
            "glow" => material.color(lights).unlit().without_shadow(),
            _ => material,
        });
    let flashing = model.map_materials(|_, material| material.glow(Color::rgb(170, 130, 110)));
    let names = ["hips", "chest", "shoulder.r", "jet.l", "jet.r"];
    let [hips, chest, shoulder, left, right] = names.map(|name| model.node(name));
    let (hips, chest, gun_shoulder, jets) = (hips?, chest?, shoulder?, [left?, right?]);
    Ok(RobotArt { model, flashing, color, lights, hips, chest, gun_shoulder, jets })
}
