//! The nodes of a model, and their poses.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::sync::Arc;

use glam::{Mat4, Quat, Vec3};

use crate::error::{Error, Result};

/// A part of a model that can move, such as a bone or a wheel. The children of a node move with it.
///
/// [`Model::node`](super::Model::node) finds a node by its name. Use it only with that model.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node(pub(super) usize);

/// How one node lies in the coordinates of its parent.
#[derive(Clone, PartialEq)]
pub struct NodePose {
    pub translation: Vec3,
    pub rotation: Quat,
    pub scale: Vec3,
    pub morph_weights: Vec<f32>,
}

impl NodePose {
    pub fn matrix(&self) -> Mat4 {
        Mat4::from_scale_rotation_translation(self.scale, self.rotation, self.translation)
    }
}

pub struct TreeNode {
    pub parent: Option<usize>,
    pub rest: NodePose,
    /// A file can give a matrix that also shears. `rest` cannot describe such a matrix.
    pub rest_matrix: Mat4,
}

impl TreeNode {
    pub fn from_matrix(rest_matrix: Mat4) -> Self {
        let (scale, rotation, translation) = rest_matrix.to_scale_rotation_translation();
        let rotation = unit_rotation(rotation.to_array());
        let rest = NodePose { translation, rotation, scale, morph_weights: Vec::new() };
        Self { parent: None, rest, rest_matrix }
    }
}

pub struct NodeTree {
    pub nodes: Vec<TreeNode>,
    /// The indices of all nodes. Each parent comes before its children.
    pub order: Vec<usize>,
    pub by_name: BTreeMap<String, usize>,
}

impl NodeTree {
    pub fn new(nodes: Vec<TreeNode>, names: &[Option<&str>]) -> Result<Self> {
        let mut children = vec![Vec::new(); nodes.len()];
        let mut order = Vec::new();
        for (index, node) in nodes.iter().enumerate() {
            node.parent.map_or(&mut order, |parent| &mut children[parent]).push(index);
        }
        let mut done = 0;
        while let Some(&index) = order.get(done) {
            order.append(&mut children[index]);
            done += 1;
        }
        if let Some(unreached) = children.iter().position(|children| !children.is_empty()) {
            // This node may only hang from the circle. Its distant ancestors are in the circle.
            let index = nodes.iter().fold(unreached, |at, _| nodes[at].parent.unwrap_or(at));
            let problem =
                format!("the nodes form a circle, in which node {index} is its own ancestor");
            return Err(Error::new(format!("{problem}: export the model again")));
        }
        let by_name = distinct_names("node", names).into_iter().zip(0..).collect();
        Ok(Self { nodes, order, by_name })
    }
}

/// Adds the index to each name that is missing or repeated, as in `animation_2` or `Walk_3`.
pub fn distinct_names(kind: &str, names: &[Option<&str>]) -> Vec<String> {
    let given = BTreeSet::from_iter(names.iter().flatten().copied());
    let mut used = BTreeSet::new();
    let distinct = names.iter().enumerate().map(|(index, name)| {
        let name = name.filter(|name| !name.is_empty());
        if let Some(name) = name.filter(|&name| used.insert(name)) {
            return name.to_owned();
        }
        let mut numbered = format!("{}_{index}", name.unwrap_or(kind));
        while given.contains(numbered.as_str()) {
            numbered.push('_');
        }
        numbered
    });
    distinct.collect()
}

/// Files round their quaternions. A quaternion whose length is not 1 would also scale the node.
pub fn unit_rotation(xyzw: [f32; 4]) -> Quat {
    glam::Vec4::from(xyzw).try_normalize().map_or(Quat::IDENTITY, Quat::from_vec4)
}

/// The position of each node of a model at one moment, and the weights of its morph targets.
///
/// If you use a pose with another model, it moves the nodes that have the same names. So characters
/// with the same skeleton can share their animations.
#[derive(Clone)]
pub struct Pose {
    tree: Arc<NodeTree>,
    pub(super) nodes: Vec<NodePose>,
}

impl Pose {
    pub(super) fn at_rest(tree: &Arc<NodeTree>) -> Self {
        Self { tree: tree.clone(), nodes: tree.nodes.iter().map(|it| it.rest.clone()).collect() }
    }

    /// Mixes two poses. A `share` of 0 gives this pose, and a `share` of 1 gives the other pose.
    #[must_use]
    pub fn blend(&self, other: &Self, share: f32) -> Self {
        let share = if share > 0.0 { share.min(1.0) } else { 0.0 };
        let mut mixed = self.clone();
        let other = other.for_tree(&self.tree);
        for (own, other) in mixed.nodes.iter_mut().zip(&other.nodes).filter(|(a, b)| a != b) {
            own.translation = own.translation.lerp(other.translation, share);
            own.rotation = own.rotation.slerp(other.rotation, share);
            own.scale = own.scale.lerp(other.scale, share);
            for (own, other) in own.morph_weights.iter_mut().zip(&other.morph_weights) {
                *own += (other - *own) * share;
            }
        }
        mixed
    }

    /// Turns a node around its own axes, for example to make a head look at the player.
    pub fn turn(&mut self, node: Node, rotation: Quat) {
        if let Some(node) = self.nodes.get_mut(node.0) {
            node.rotation = unit_rotation((node.rotation * rotation).to_array());
        }
    }

    /// Returns this pose for the nodes of `tree`, which may belong to another model.
    pub(super) fn for_tree(&self, tree: &Arc<NodeTree>) -> Cow<'_, Self> {
        if Arc::ptr_eq(&self.tree, tree) {
            return Cow::Borrowed(self);
        }
        let mut pose = Self::at_rest(tree);
        for (name, &index) in &tree.by_name {
            if let Some(&own) = self.tree.by_name.get(name) {
                pose.nodes[index].clone_from(&self.nodes[own]);
            }
        }
        Cow::Owned(pose)
    }

    /// For each node, returns the transform from its coordinates to the model's coordinates.
    pub(super) fn transforms(&self) -> Vec<Mat4> {
        let mut transforms = vec![Mat4::IDENTITY; self.nodes.len()];
        for &index in &self.tree.order {
            let (node, pose) = (&self.tree.nodes[index], &self.nodes[index]);
            let own = if *pose == node.rest { node.rest_matrix } else { pose.matrix() };
            transforms[index] = node.parent.map_or(own, |parent| transforms[parent] * own);
        }
        transforms
    }
}

impl fmt::Debug for Pose {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "pose of {} nodes", self.nodes.len())
    }
}
