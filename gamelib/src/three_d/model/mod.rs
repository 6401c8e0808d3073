//! Models: meshes, materials and animations that come from a glTF or an OBJ file.
//!
//! `gltf/` and `obj/` turn a file into the `Contents` of a model. An `Animation` gives a `Pose`,
//! and the pose says where each mesh is drawn.

mod animation;
mod contents;
mod files;
mod gltf;
mod limits;
mod obj;
mod pose;

use std::fmt;
use std::path::Path;
use std::sync::Arc;

use glam::Mat4;

use super::material::Material;
use super::mesh::{Bounds, Deformation, Mesh, is_mirrored};
use super::scene::{Scene3d, Shape};
use crate::error::{Error, Result};
pub use animation::Animation;
use contents::{Contents, NamedMaterial};
use files::Files;
pub use pose::{Node, Pose};

/// A model from a glTF 2.0 file (`.glb` or `.gltf`) or from an OBJ file. Cloning is cheap.
///
/// ```no_run
/// use gamelib::three_d::{Mat4, Model, Scene3d};
/// let knight = Model::load("assets/knight.glb")?;
/// let (walk, run) = (knight.animation("Walk")?, knight.animation("Run")?);
///
/// let seconds = 1.5;
/// let pose = walk.pose(seconds).blend(&run.pose(seconds), 0.25);
/// let mut scene = Scene3d::new();
/// scene.add_posed_model(&knight, &pose, Mat4::IDENTITY);
/// # Ok::<(), gamelib::Error>(())
/// ```
///
/// Of a material, GameLib uses the base colour and its texture, the alpha, the roughness and the
/// emissive colour. Points, lines, cameras and lights are left out. PNG and JPEG textures need the
/// feature `codecs`.
///
/// A model can have 1 GiB in 10,000 files, 20 million triangles, 30 million vertices and 300
/// million pixels in its textures. A mesh counts once for each node that shows it, and its vertices
/// count again for each morph target. A model can have 500,000 nodes, which may be nested to any
/// depth, and 100 million numbers in its animations. A face of an OBJ file can have 10,000 corners.
/// The JSON of a glTF file can have 10 million values. A larger model is an error.
#[derive(Clone)]
pub struct Model {
    contents: Arc<Contents>,
    materials: Arc<[NamedMaterial]>,
}

struct PosedMesh<'a> {
    mesh: Mesh,
    material: &'a Material,
    /// This leads from the coordinates of the mesh to the coordinates of the model.
    transform: Mat4,
    deformation: Option<Arc<Deformation>>,
}

impl Model {
    /// Opens a model, and the other files that it needs. The content decides the format.
    ///
    /// If another file is not at the path that the model gives, GameLib looks for its name in the
    /// model's folder. The letter case may be wrong. A network address is never opened.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        let mut files = Files::on_disk(path);
        let bytes = files.read(path).map_err(|cause| Error::in_file(path, cause))?;
        Self::read(reader_for(&bytes), &bytes, files, |cause| Error::in_file(path, cause))
    }

    /// Works like [`Model::load`], but takes the bytes of a model that needs no other files.
    #[track_caller]
    pub fn decode(bytes: &[u8]) -> Result<Self> {
        let files = Files::in_memory(Path::new(""), &[]);
        Self::read(reader_for(bytes), bytes, files, |cause| cause).map_err(Error::at_caller())
    }

    /// Works like [`Model::decode`], but reads only glTF. A web page that uses no other way to open
    /// a model is about 250 KB smaller, because it does not contain the reader for OBJ.
    #[track_caller]
    pub fn from_gltf(bytes: &[u8]) -> Result<Self> {
        let files = Files::in_memory(Path::new(""), &[]);
        Self::read(gltf::read, bytes, files, |cause| cause).map_err(Error::at_caller())
    }

    /// Works like [`Model::load`], but takes the names and the bytes of the files.
    ///
    /// The first file is the model. The names need no folders, unless two files have the same name.
    pub fn from_files(files: &[(&str, &[u8])]) -> Result<Self> {
        let first = files.first().ok_or_else(|| Error::new("the first file must be a model"))?;
        let path = Path::new(first.0);
        let (bytes, files) = (first.1, Files::in_memory(path, files));
        Self::read(reader_for(bytes), bytes, files, |cause| Error::in_file(path, cause))
    }

    fn read(
        read: Reader,
        bytes: &[u8],
        mut files: Files,
        in_file: impl Fn(Error) -> Error,
    ) -> Result<Self> {
        let size = limits::Limit::Bytes.check(bytes.len() as u64);
        let (mut contents, materials) =
            size.and_then(|()| read(bytes, &mut files)).map_err(&in_file)?;
        if contents.instances.is_empty() {
            let problem =
                "the model has no triangles, and GameLib does not draw its points or lines";
            return Err(in_file(Error::new(format!("{problem}: export it with faces"))));
        }
        contents.warnings = contents.warnings.into_iter().map(in_file).collect();
        Ok(Self::new(Arc::new(contents), materials.into()))
    }

    fn new(contents: Arc<Contents>, materials: Arc<[NamedMaterial]>) -> Self {
        // The mip levels are made now, so that the first frame is not slow.
        for named in materials.iter() {
            named.material.mip_chain();
        }
        Self { contents, materials }
    }

    /// Returns the problems that did not stop the loading, such as a missing `.mtl` file.
    pub fn warnings(&self) -> &[Error] {
        &self.contents.warnings
    }

    /// Returns the animations, in the order of the file.
    pub fn animations(&self) -> &[Animation] {
        &self.contents.animations
    }

    /// Finds an animation by its name. The error lists the names that exist.
    pub fn animation(&self, name: &str) -> Result<Animation> {
        let found = self.animations().iter().find(|animation| animation.name() == name);
        let names = self.animations().iter().map(Animation::name);
        found.cloned().ok_or_else(|| unknown_name("animation", name, names))
    }

    /// Finds a node, such as a bone, by its name. The error lists the names that exist.
    pub fn node(&self, name: &str) -> Result<Node> {
        let by_name = &self.contents.tree.by_name;
        let found = by_name.get(name).map(|&index| Node(index));
        found.ok_or_else(|| unknown_name("node", name, by_name.keys().map(String::as_str)))
    }

    /// Returns the pose that the model has without any animation.
    pub fn rest_pose(&self) -> Pose {
        Pose::at_rest(&self.contents.tree)
    }

    /// Returns the transform from a node's coordinates to the model's coordinates.
    ///
    /// ```no_run
    /// # use gamelib::three_d::{Mat4, Model, Scene3d};
    /// # let (knight, sword) = (Model::load("knight.glb")?, Model::load("sword.glb")?);
    /// # let (mut scene, pose, transform) = (Scene3d::new(), knight.rest_pose(), Mat4::IDENTITY);
    /// let hand = knight.node_transform(&pose, knight.node("hand.r")?);
    /// scene.add_model(&sword, transform * hand);
    /// # Ok::<(), gamelib::Error>(())
    /// ```
    pub fn node_transform(&self, pose: &Pose, node: Node) -> Mat4 {
        let transforms = pose.for_tree(&self.contents.tree).transforms();
        transforms.get(node.0).copied().unwrap_or(Mat4::IDENTITY)
    }

    /// Returns the number of triangles that the model draws.
    pub fn triangle_count(&self) -> usize {
        self.contents.instances.iter().map(|instance| instance.mesh.triangles().len()).sum()
    }

    /// Returns the smallest box around the model in this pose. It looks at every vertex, so avoid
    /// calling it in every frame.
    pub fn bounds(&self, pose: &Pose) -> Bounds {
        let meshes = self.meshes(pose);
        Bounds::around(meshes.iter().flat_map(|(mesh, _, transform)| {
            mesh.vertices().iter().map(|vertex| transform.transform_point3(vertex.position))
        }))
    }

    /// Returns each mesh in this pose, with its material and its transform into the model's
    /// coordinates. A mesh that the pose bends is a new copy, so this is slower than drawing.
    pub fn meshes(&self, pose: &Pose) -> Vec<(Mesh, Material, Mat4)> {
        let finish = |PosedMesh { mesh, material, transform, deformation }| {
            let deformed = deformation.map(|deformation| mesh.deformed(&deformation));
            (deformed.unwrap_or(mesh), material.clone(), transform)
        };
        self.posed_meshes(pose).into_iter().map(finish).collect()
    }

    /// Returns a copy with other materials. `change` gets each material together with its name.
    ///
    /// ```no_run
    /// # use gamelib::{Color, three_d::Model};
    /// # let knight = Model::load("knight.glb")?;
    /// let enemy = knight.map_materials(|name, material| match name {
    ///     "cape" => material.color(Color::RED),
    ///     _ => material,
    /// });
    /// # Ok::<(), gamelib::Error>(())
    /// ```
    pub fn map_materials(&self, mut change: impl FnMut(&str, Material) -> Material) -> Self {
        let materials = self.materials.iter().map(|NamedMaterial { name, material }| {
            NamedMaterial { name: name.clone(), material: change(name, material.clone()) }
        });
        Self::new(self.contents.clone(), materials.collect())
    }

    fn posed_meshes(&self, pose: &Pose) -> Vec<PosedMesh<'_>> {
        let Contents { tree, instances, skins, .. } = &*self.contents;
        let pose = pose.for_tree(tree);
        let transforms = pose.transforms();
        let skins = Vec::from_iter(skins.iter().map(|skin| {
            let joints = skin.iter().map(|joint| transforms[joint.node] * joint.inverse_bind);
            let joints: Arc<[Mat4]> = joints.collect();
            let has_mirror = joints.iter().any(is_mirrored);
            (Arc::new(Deformation { joints, morph_weights: Vec::new() }), has_mirror)
        }));
        let posed = instances.iter().map(|instance| {
            let mut deformation = instance.skin.map(|skin| skins[skin].0.clone());
            let weights = &pose.nodes[instance.node].morph_weights;
            let weights = &weights[..weights.len().min(instance.mesh.rig().morph_targets.len())];
            if weights.iter().any(|&weight| weight != 0.0) {
                Arc::make_mut(deformation.get_or_insert_default()).morph_weights = weights.into();
            }
            // Only the joints move a mesh that has a skin. Its own node does not.
            let transform = instance.skin.map_or(transforms[instance.node], |_| Mat4::IDENTITY);
            let material = &self.materials[instance.material].material;
            // The renderer can only flip a whole mesh. So a joint that mirrors needs a copy.
            let needs_copy = instance.skin.is_some_and(|skin| skins[skin].1);
            let mesh = match deformation.take_if(|_| needs_copy) {
                Some(deformation) => instance.mesh.deformed(&deformation),
                None => instance.mesh.clone(),
            };
            PosedMesh { mesh, material, transform, deformation }
        });
        posed.collect()
    }
}

type Reader = fn(&[u8], &mut Files) -> Result<(Contents, Vec<NamedMaterial>)>;

fn reader_for(bytes: &[u8]) -> Reader {
    if gltf::is_gltf(bytes) { gltf::read } else { obj::read }
}

fn unknown_name<'a>(kind: &str, wanted: &str, names: impl Iterator<Item = &'a str>) -> Error {
    const MOST_LISTED: usize = 300;
    let mut names = names.map(|name| format!("`{name}`"));
    let listed = Vec::from_iter(names.by_ref().take(MOST_LISTED)).join(", ");
    Error::new(match names.count() {
        _ if listed.is_empty() => {
            format!("there is no {kind} `{wanted}`: the model has no {kind}s")
        }
        0 => format!("there is no {kind} `{wanted}`: the model has {listed}"),
        more => format!("there is no {kind} `{wanted}`: the model has {listed} and {more} more"),
    })
}

impl fmt::Debug for Model {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "model of {} triangles", self.triangle_count())
    }
}

impl Scene3d {
    /// Adds a model in its rest pose. `transform` moves, turns and scales it into the world.
    #[track_caller]
    pub fn add_model(&mut self, model: &Model, transform: Mat4) {
        self.add_posed_model(model, &model.rest_pose(), transform);
    }

    /// Adds a model in a pose, such as one that [`Animation::pose`] returns.
    #[track_caller]
    pub fn add_posed_model(&mut self, model: &Model, pose: &Pose, transform: Mat4) {
        for posed in model.posed_meshes(pose) {
            let PosedMesh { mesh, material, deformation, .. } = posed;
            let transform = transform * posed.transform;
            self.add(Shape::Mesh { mesh, transform, deformation }, material);
        }
    }
}
