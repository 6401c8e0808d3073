//! The scenery, the statue and the robot. `harness/arena_world.rs` reads their description.

use gamelib::kit::CollisionMesh;
use gamelib::three_d::{
    Animation, Mat4, Material, Mesh, Mipmap, Model, Quat, Sky, Vec3, Vertex, vec3,
};
use gamelib::{Color, Image, Result};

use super::statue;
use crate::catalog::three_d::fixtures::{Gloss, Key, Pose, color_of_shares, light_of};
use crate::protocol::Call;

macro_rules! asset {
    ($name:literal) => {
        include_bytes!(concat!("../../../../../assets/duel/", $name))
    };
}

const TEXTURES: [&[u8]; 5] = [
    asset!("paving.dds"),
    asset!("masonry.dds"),
    asset!("rock.dds"),
    asset!("drift.dds"),
    asset!("mesa-sky.dds"),
];
const SKY_TEXTURE: usize = 4;
/// The normal maps of the first two textures come after the textures.
const NORMAL_MAPS: [usize; 2] = [5, 6];

/// How a material looks.
#[derive(Clone, Copy)]
struct Look {
    color: Color,
    texture: Option<usize>,
    normal_map: Option<usize>,
    gloss: Gloss,
    is_lit: bool,
    casts_shadow: bool,
    has_fog: bool,
}

const PLAIN: Look = Look {
    color: Color::WHITE,
    texture: None,
    normal_map: None,
    gloss: Gloss { brightness: 0.0, shininess: 1.0 },
    is_lit: true,
    casts_shadow: true,
    has_fog: true,
};
const UNLIT: Look = Look { is_lit: false, casts_shadow: false, ..PLAIN };
const METAL: Look = Look { gloss: Gloss { brightness: 0.9, shininess: 40.0 }, ..PLAIN };
const PAVING: Look = Look { texture: Some(0), normal_map: Some(NORMAL_MAPS[0]), ..PLAIN };
const STATUE: Look = Look { color: Color::rgb(235, 170, 40), ..METAL };
const SKY: Look = Look { texture: Some(SKY_TEXTURE), has_fog: false, ..UNLIT };

/// The names of the materials in the two models.
const LOOKS: [(&str, Look); 11] = [
    ("paving", PAVING),
    ("paving.flat", Look { casts_shadow: false, ..PAVING }),
    ("masonry", Look { texture: Some(1), normal_map: Some(NORMAL_MAPS[1]), ..PLAIN }),
    ("plain", PLAIN),
    ("plain.unlit", UNLIT),
    ("rock.far", Look { texture: Some(2), ..UNLIT }),
    ("drift.far", Look { texture: Some(3), ..UNLIT }),
    ("armor", Look { color: Color::rgb(60, 132, 255), ..METAL }),
    ("trim", METAL),
    ("frame", METAL),
    ("glow", Look { color: Color::rgb(80, 224, 255), ..UNLIT }),
];

/// The name of each joint of the robot, and the index of its parent.
const JOINTS: [(&str, Option<usize>); 13] = [
    ("hips", None),
    ("chest", Some(0)),
    ("head", Some(1)),
    ("shoulder.l", Some(1)),
    ("elbow.l", Some(3)),
    ("shoulder.r", Some(1)),
    ("elbow.r", Some(5)),
    ("thigh.l", Some(0)),
    ("knee.l", Some(7)),
    ("ankle.l", Some(8)),
    ("thigh.r", Some(0)),
    ("knee.r", Some(10)),
    ("ankle.r", Some(11)),
];
const KEYS: usize = 12;

/// The models have the library's materials.
pub struct World {
    textures: Vec<Mipmap>,
    pub sky: Sky,
    pub scenery: Model,
    pub statue: Model,
    pub robot: Model,
    pub run: Animation,
}

pub fn walls() -> Result<CollisionMesh> {
    Ok(CollisionMesh::from_model(&Model::from_gltf(asset!("mesa-walls.glb"))?))
}

impl World {
    pub fn load() -> Result<Self> {
        let mut pictures = TEXTURES.into_iter().map(Image::from_dds).collect::<Result<Vec<_>>>()?;
        pictures.extend([0, 1].map(|index| normal_map(&pictures[index])));
        let textures = Vec::from_iter(pictures.iter().map(Mipmap::new));
        let load = |bytes: &[u8]| {
            let look = |name: &str| LOOKS.iter().find(|it| it.0 == name).map_or(STATUE, |it| it.1);
            Model::decode(bytes)
                .map(|it| it.map_materials(|name, _| look(name).material(&textures)))
        };
        let (scenery, robot) = (load(asset!("mesa.glb"))?, load(asset!("knight.glb"))?);
        let (statue, run) = (load(statue::obj_file().as_bytes())?, robot.animation("Run")?);
        Ok(Self {
            sky: Sky::panorama(&pictures[SKY_TEXTURE]),
            textures,
            scenery,
            statue,
            robot,
            run,
        })
    }

    pub fn for_learner(&self) -> Result<Call> {
        let textures = Vec::from_iter(self.textures.iter().map(|it| it.image().clone()));
        let mut scenery = Vec::from_iter(parts(&self.scenery));
        // We see the sky from the inside. Mirroring it turns its triangles toward us.
        let (ball, mirror) = (Mesh::ball(900.0, 32), Mat4::from_scale(vec3(1.0, 1.0, -1.0)));
        scenery.push(SKY.part(&ball.inside_out(), mirror));
        let statue = Call::new(&[&STATUE.for_learner(), &STATUE.color, &statue::obj_file()]);
        let robot = Vec::from_iter(parts(&self.robot).zip(self.bones()?));
        Ok(Call::new(&[&textures, &scenery, &statue, &robot, &self.skeleton()?]))
    }

    /// For each mesh of the robot, this finds the last joint that moves it.
    fn bones(&self) -> Result<Vec<usize>> {
        let rest = self.robot.meshes(&self.robot.rest_pose());
        let mut bones = vec![0; rest.len()];
        for (index, (name, _)) in JOINTS.into_iter().enumerate() {
            let mut pose = self.robot.rest_pose();
            pose.turn(self.robot.node(name)?, Quat::from_rotation_x(1.0));
            for ((bone, old), new) in bones.iter_mut().zip(&rest).zip(self.robot.meshes(&pose)) {
                *bone = if old.2 == new.2 { *bone } else { index };
            }
        }
        Ok(bones)
    }

    /// Describes each joint, with keys for one loop of the animation. The loop goes from 0 to 1.
    fn skeleton(&self) -> Result<Vec<Call>> {
        let nodes = JOINTS.iter().map(|it| self.robot.node(it.0)).collect::<Result<Vec<_>>>()?;
        let joint = |(index, (_, parent)): (usize, (&str, Option<usize>))| {
            let keys = (0..=KEYS).map(|key| {
                let time = key as f32 / KEYS as f32;
                let pose = self.run.pose(time * self.run.seconds());
                let to_model = |index: usize| self.robot.node_transform(&pose, nodes[index]);
                Key {
                    time,
                    pose: Pose::of_matrix(
                        parent.map_or(Mat4::IDENTITY, to_model).inverse() * to_model(index),
                    ),
                }
            });
            let from_rest =
                self.robot.node_transform(&self.robot.rest_pose(), nodes[index]).inverse();
            Call::new(&[&parent, &from_rest, &Vec::from_iter(keys)])
        };
        Ok(JOINTS.into_iter().enumerate().map(joint).collect())
    }
}

/// Describes each mesh of a model in its rest pose.
fn parts(model: &Model) -> impl Iterator<Item = Call> {
    let meshes = model.meshes(&model.rest_pose());
    let mut looks = vec![PLAIN; meshes.len()];
    // A mesh does not tell the name of its material. So we mark one name at a time with a texture.
    let mark = Material::textured(&Mipmap::new(&Image::new(1, 1)));
    for (wanted, look) in LOOKS {
        let marked = model.map_materials(|name, _| {
            if name == wanted { mark.clone() } else { Material::new(Color::WHITE) }
        });
        for (own, (_, material, _)) in looks.iter_mut().zip(marked.meshes(&model.rest_pose())) {
            *own = material.base_texture().map_or(*own, |_| look);
        }
    }
    meshes.into_iter().zip(looks).map(|((mesh, _, transform), look)| look.part(&mesh, transform))
}

impl Look {
    fn for_learner(self) -> Call {
        Call::new(&[
            &self.texture,
            &self.normal_map,
            &self.gloss,
            &self.is_lit,
            &self.casts_shadow,
            &self.has_fog,
        ])
    }

    fn part(self, mesh: &Mesh, transform: Mat4) -> Call {
        let vertex = |it: &Vertex| {
            let color = color_of_shares((light_of(it.color) * light_of(self.color)).powf(0.5));
            (
                [transform.transform_point3(it.position), transform.transform_vector3(it.normal)],
                (it.uv, color),
            )
        };
        let order = if transform.determinant() < 0.0 { [0, 2, 1] } else { [0, 1, 2] };
        let triangles = Vec::from_iter(
            mesh.triangles().iter().map(|it| order.map(|corner| it[corner] as usize)),
        );
        Call::new(&[
            &self.for_learner(),
            &Vec::from_iter(mesh.vertices().iter().map(vertex)),
            &triangles,
        ])
    }

    fn material(self, textures: &[Mipmap]) -> Material {
        let mut material =
            Material::new(self.color).highlight(self.gloss.brightness, self.gloss.shininess);
        if let Some(index) = self.texture {
            material = material.texture(&textures[index]);
        }
        if let Some(map) = self.normal_map.map(|index| textures[index].clone()) {
            material =
                material.shader(move |pixel| pixel.lit(pixel.color, pixel.mapped_normal(&map)));
        }
        let material = if self.is_lit { material } else { material.unlit() };
        if self.casts_shadow { material } else { material.without_shadow() }
    }
}

/// Makes a normal map in which the dark parts of a texture are grooves.
fn normal_map(texture: &Image) -> Image {
    let (width, height) = (texture.width() as i32, texture.height() as i32);
    let level = |x: i32, y: i32| {
        let color = texture.pixel((x.rem_euclid(width), y.rem_euclid(height))).unwrap_or_default();
        f32::from(color.green()) / 90.0
    };
    Image::from_fn(texture.width(), texture.height(), |x, y| {
        let normal: Vec3 =
            vec3(level(x - 1, y) - level(x + 1, y), level(x, y + 1) - level(x, y - 1), 1.0);
        color_of_shares((normal.normalize() * 127.0 + 128.0) / 255.0)
    })
}
