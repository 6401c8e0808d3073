//! Prepares the arena, the statue and the robot with the learner's functions.

use crate::apply_matrix::apply_matrix;
use crate::color_to_light::color_to_light;
use crate::joint_matrices::joint_matrices;
use crate::keyframe_pose::keyframe_pose;
use crate::multiply_matrices::multiply_matrices;
use crate::next_mip::next_mip;
use crate::pose_matrix::pose_matrix;
use crate::read_obj::read_obj;
use crate::serve::{Arguments, arguments};
use crate::skin_vertex::skin_vertex;
use crate::smooth_normals::smooth_normals;
use crate::types_3d::*;

#[derive(Clone, Copy)]
pub struct Material {
    pub texture: Option<usize>,
    pub normal_map: Option<usize>,
    pub gloss: Gloss,
    pub is_lit: bool,
    pub casts_shadow: bool,
    pub has_fog: bool,
}

/// A mesh with one material.
#[derive(Clone)]
pub struct Part {
    pub material: Material,
    pub vertices: Vec<Surface>,
    pub triangles: Vec<[usize; 3]>,
}

struct AnimatedJoint {
    parent: Option<usize>,
    from_rest: Mat4,
    keys: Vec<Key>,
}

pub struct World {
    /// The mip levels of each texture.
    pub textures: Vec<Vec<Picture>>,
    pub scenery: Vec<Part>,
    statue: Part,
    /// Each part of the robot, with the index of the bone that carries it.
    robot: Vec<(Part, usize)>,
    skeleton: Vec<AnimatedJoint>,
}

/// The things that move, at one moment.
pub struct Motion {
    statue: Pose,
    robot: Pose,
    animation_time: f32,
}

// `checker/demos/arena` writes these fields in the same order.
arguments! { from;
    Material => Material {
        texture: from.get(),
        normal_map: from.get(),
        gloss: from.get(),
        is_lit: from.get(),
        casts_shadow: from.get(),
        has_fog: from.get(),
    },
    Part => Part {
        material: from.get(),
        vertices: from.get::<Vec<_>>().into_iter().map(vertex).collect(),
        triangles: from.get(),
    },
    AnimatedJoint => AnimatedJoint { parent: from.get(), from_rest: from.get(), keys: from.get() },
    Motion => Motion { statue: from.get(), robot: from.get(), animation_time: from.get() },
    World => World {
        textures: from.get::<Vec<_>>().into_iter().map(mip_levels).collect(),
        scenery: from.get(),
        statue: statue(from),
        robot: from.get(),
        skeleton: from.get(),
    },
}

fn vertex(([position, normal], (uv, color)): ([Vec3; 2], (Vec2, u32))) -> Surface {
    Surface { position, normal, uv, color: color_to_light(color) }
}

fn mip_levels(picture: Picture) -> Vec<Picture> {
    let next = |level: &Picture| (level.width * level.height > 1).then(|| next_mip(level));
    std::iter::successors(Some(picture), next).collect()
}

fn statue(from: &mut Arguments) -> Part {
    let (material, color, file): (Material, u32, String) = (from.get(), from.get(), from.get());
    let mesh = read_obj(&file).expect("read_obj must accept the statue's file");
    let corners = mesh.positions.iter().zip(smooth_normals(&mesh));
    let vertices = corners.map(|(&at, normal)| vertex(([at, normal], (vec2(0.0, 0.0), color))));
    Part { material, vertices: vertices.collect(), triangles: mesh.triangles }
}

impl World {
    /// Returns the parts of the statue and the robot, in the coordinates of the world.
    pub fn moving_parts(&self, motion: &Motion) -> Vec<Part> {
        let to_world = pose_matrix(motion.statue);
        let mut parts = vec![moved(&self.statue, |vector| apply_matrix(to_world, vector))];
        let bones = self.bones(motion);
        for &(ref part, bone) in &self.robot {
            let influences = [Influence { bone, weight: 1.0 }];
            parts.push(moved(part, |vector| skin_vertex(vector, &influences, &bones)));
        }
        parts
    }

    fn bones(&self, motion: &Motion) -> Vec<Bone> {
        let joints = Vec::from_iter(self.skeleton.iter().map(|joint| Joint {
            parent: joint.parent,
            pose: keyframe_pose(&joint.keys, motion.animation_time),
        }));
        let to_world = pose_matrix(motion.robot);
        let bone = |(joint, matrix): (&AnimatedJoint, Mat4)| Bone {
            from_rest: joint.from_rest,
            to_model: multiply_matrices(to_world, matrix),
        };
        self.skeleton.iter().zip(joint_matrices(&joints)).map(bone).collect()
    }
}

fn moved(part: &Part, movement: impl Fn(Vec4) -> Vec4) -> Part {
    let mut part = part.clone();
    for vertex in &mut part.vertices {
        vertex.position = movement(vertex.position.with_w(1.0)).xyz();
        vertex.normal = movement(vertex.normal.with_w(0.0)).xyz().normalized();
    }
    part
}
