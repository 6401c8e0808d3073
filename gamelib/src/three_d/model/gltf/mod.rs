//! Reads glTF 2.0. The crate `gltf` parses the file, and this module builds the model from it.

mod accessor;
mod animation;
mod document;
mod material;
mod primitive;

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::{Mat4, Quat, Vec3};
use gltf::json::material::AlphaMode;
use gltf::json::validation::Checked;
use gltf::json::{self, Index, Root};

use super::contents::{Contents, Instance, Joint, NamedMaterial};
use super::files::Files;
use super::limits::{Limit, Totals};
use super::pose::{NodePose, NodeTree, TreeNode, unit_rotation};
use crate::error::{Error, Result};
use crate::raster::BlendMode;
use crate::three_d::mesh::Mesh;
use accessor::Accessor;
pub use document::is_gltf;
use document::{Document, at, damaged, item};
use material::UvMapping;
use primitive::PrimitiveReader;

/// The primitives of a mesh that have triangles, each with its index in the mesh.
type Primitives<'a> = Vec<(usize, PrimitiveReader<'a>)>;

pub fn read(bytes: &[u8], files: &mut Files) -> Result<(Contents, Vec<NamedMaterial>)> {
    let mut document = Document::open(bytes, files)?;
    let Root { nodes, meshes, .. } = &mut document.root;
    if nodes.is_empty() {
        let node = |mesh| json::Node { mesh: Some(Index::new(mesh)), ..Default::default() };
        nodes.extend((0..meshes.len() as u32).map(node));
    }
    let (document, root) = (&document, &document.root);
    let mut tree = read_nodes(root)?;

    // The meshes are counted before any is read, so that a huge model is refused at once.
    let mut users: BTreeMap<usize, (Primitives, Vec<usize>)> = BTreeMap::new();
    for index in nodes_in_scene(root, &tree)? {
        let node = &root.nodes[index];
        let Some(mesh_index) = node.mesh else { continue };
        let mesh = item(&root.meshes, mesh_index, "mesh").map_err(at("node", index))?;
        let (primitives, nodes) = users.entry(mesh_index.value()).or_default();
        if nodes.is_empty() {
            *primitives = open_primitives(document, mesh, mesh_index.value())?;
        }
        nodes.push(index);
        primitives.iter().try_for_each(|(_, reader)| reader.add_to(&mut files.totals))?;

        let targets = primitives.iter().map(|(_, reader)| reader.morph_target_count()).max();
        let given = node.weights.as_ref().or(mesh.weights.as_ref()).into_iter().flatten();
        let weights = given.copied().chain(std::iter::repeat(0.0)).take(targets.unwrap_or(0));
        tree.nodes[index].rest.morph_weights = weights.collect();
    }
    let tree = Arc::new(tree);
    let skins = root.skins.iter().enumerate().map(|(index, skin)| {
        read_skin(document, skin, &mut files.totals).map_err(at("skin", index))
    });
    let skins = skins.collect::<Result<Vec<_>>>()?;
    let animations = animation::read(document, &tree, &mut files.totals)?;

    let (mut instances, mut materials) = (Vec::new(), Materials::default());
    for (&mesh_index, (primitives, nodes)) in &users {
        for (number, reader) in primitives {
            let read = materials.read_primitive(document, reader, files);
            let (mesh, material) = read.map_err(at_primitive(mesh_index, *number))?;
            let last_joint = mesh.rig().skin.iter().flat_map(|it| it.joints).max();
            for &node in nodes {
                let skin =
                    skin_of(root, &root.nodes[node], last_joint).map_err(at("node", node))?;
                instances.push(Instance { mesh: mesh.clone(), material, node, skin });
            }
        }
    }
    Ok((Contents { tree, instances, skins, animations, warnings: Vec::new() }, materials.list))
}

fn read_nodes(root: &Root) -> Result<NodeTree> {
    Limit::Nodes.check(root.nodes.len() as u64)?;
    let mut nodes = Vec::from_iter(root.nodes.iter().map(|node| {
        if let Some(matrix) = node.matrix.filter(|&it| it != Mat4::IDENTITY.to_cols_array()) {
            return TreeNode::from_matrix(Mat4::from_cols_array(&matrix));
        }
        let rest = NodePose {
            translation: node.translation.map_or(Vec3::ZERO, Vec3::from),
            rotation: node.rotation.map_or(Quat::IDENTITY, |it| unit_rotation(it.0)),
            scale: node.scale.map_or(Vec3::ONE, Vec3::from),
            morph_weights: Vec::new(),
        };
        TreeNode { parent: None, rest_matrix: rest.matrix(), rest }
    }));
    for (index, node) in root.nodes.iter().enumerate() {
        for &child in node.children.iter().flatten() {
            item(&root.nodes, child, "node").map_err(at("node", index))?;
            let other = nodes[child.value()].parent.replace(index);
            if let Some(other) = other.filter(|&other| other != index) {
                let problem =
                    format!("node {child} is a child of both node {other} and node {index}");
                return Err(damaged(format!(
                    "{problem}, so the nodes form a circle or share a branch"
                )));
            }
        }
    }
    NodeTree::new(nodes, &Vec::from_iter(root.nodes.iter().map(|node| node.name.as_deref())))
}

/// Returns the nodes of the default scene, or else of the first scene that has nodes, or else all.
fn nodes_in_scene(root: &Root, tree: &NodeTree) -> Result<Vec<usize>> {
    let default = root.scene.filter(|_| !root.scenes.is_empty());
    let default = default.map(|index| item(&root.scenes, index, "scene")).transpose()?;
    let Some(scene) = default.into_iter().chain(&root.scenes).find(|it| !it.nodes.is_empty())
    else {
        return Ok(tree.order.clone());
    };
    let mut is_shown = vec![false; root.nodes.len()];
    for &node in &scene.nodes {
        item(&root.nodes, node, "the scene's node")?;
        is_shown[node.value()] = true;
    }
    for &index in &tree.order {
        is_shown[index] |= tree.nodes[index].parent.is_some_and(|parent| is_shown[parent]);
    }
    Ok((0..is_shown.len()).filter(|&index| is_shown[index]).collect())
}

fn open_primitives<'a>(
    document: &'a Document,
    mesh: &'a json::Mesh,
    index: usize,
) -> Result<Primitives<'a>> {
    let mut primitives = Vec::new();
    for (number, primitive) in mesh.primitives.iter().enumerate() {
        let reader =
            PrimitiveReader::new(document, primitive).map_err(at_primitive(index, number))?;
        primitives.extend(reader.map(|reader| (number, reader)));
    }
    Ok(primitives)
}

fn at_primitive(mesh: usize, primitive: usize) -> impl FnOnce(Error) -> Error {
    at(format!("mesh {mesh}, primitive"), primitive)
}

fn read_skin(document: &Document, skin: &json::Skin, totals: &mut Totals) -> Result<Vec<Joint>> {
    totals.add(Limit::Joints, skin.joints.len() as u64)?;
    let open = |index| Accessor::open(document, index, 16..=16, skin.joints.len());
    let matrices = skin.inverse_bind_matrices.map(open).transpose()?;
    let joints = skin.joints.iter().enumerate().map(|(index, &node)| {
        item(&document.root.nodes, node, "node")?;
        let matrix = matrices.as_ref().map(|matrices| Mat4::from_cols_array(&matrices.get(index)));
        Ok(Joint { node: node.value(), inverse_bind: matrix.unwrap_or(Mat4::IDENTITY) })
    });
    joints.collect()
}

/// Returns the skin of a node, unless its mesh has no joints. `last_joint` is the mesh's largest.
fn skin_of(root: &Root, node: &json::Node, last_joint: Option<u16>) -> Result<Option<usize>> {
    let Some((index, joint)) = node.skin.zip(last_joint) else { return Ok(None) };
    let count = item(&root.skins, index, "skin")?.joints.len();
    if usize::from(joint) >= count {
        return Err(damaged(format!(
            "joint {joint} is out of range, because skin {index} has only {count}"
        )));
    }
    Ok(Some(index.value()))
}

/// The materials that have been needed so far.
#[derive(Default)]
struct Materials {
    list: Vec<NamedMaterial>,
    /// For each material of the file, its index in `list`. `None` is the default material.
    known: BTreeMap<Option<Index<json::Material>>, (usize, UvMapping)>,
}

impl Materials {
    /// Returns the mesh of a primitive, and the index of its material.
    fn read_primitive(
        &mut self,
        document: &Document,
        reader: &PrimitiveReader,
        files: &mut Files,
    ) -> Result<(Mesh, usize)> {
        let (key, default) = (reader.primitive.material, json::Material::default());
        let source =
            key.map_or(Ok(&default), |it| item(&document.root.materials, it, "material"))?;
        if !self.known.contains_key(&key) {
            let read = material::read(document, source, files);
            let (material, mapping) =
                read.map_err(at("material", key.map_or(0, |it| it.value())))?;
            self.known.insert(key, (self.list.len(), mapping));
            self.list
                .push(NamedMaterial { name: source.name.clone().unwrap_or_default(), material });
        }
        let (index, mapping) = self.known[&key];
        let mesh = reader.read(&mapping)?;
        // A material cannot see the alpha of the vertices, so we must tell it to blend.
        let may_blend = source.alpha_mode == Checked::Valid(AlphaMode::Blend);
        if may_blend && mesh.vertices().iter().any(|vertex| vertex.color.alpha() < 255) {
            self.list[index].material = self.list[index].material.clone().mode(BlendMode::Alpha);
        }
        Ok((mesh, index))
    }
}
