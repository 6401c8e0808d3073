//! Reads the arguments of the 3D exercises, and stores their results.

use std::cell::RefCell;
use std::collections::HashSet;
use std::f32::consts::TAU;

use crate::serve::{Answer, Returned, arguments};
use crate::types_3d::*;

arguments! { from;
    Vec4 => vec4(from.get(), from.get(), from.get(), from.get()),
    Pose => Pose { position: from.get(), angles: from.get(), scale: from.get() },
    Joint => Joint { parent: from.get(), pose: from.get() },
    Surface => Surface { position: from.get(), normal: from.get(), uv: from.get(), color: from.get() },
    Corner => Corner { clip: from.get(), surface: from.get() },
    Mesh => Mesh { positions: from.get(), triangles: from.get() },
    Lights => Lights { ambient: from.get(), sun: from.get(), to_sun: from.get(), eye: from.get() },
    Gloss => Gloss { brightness: from.get(), shininess: from.get() },
    ShadowMap => ShadowMap { depths: from.get(), size: from.get(), to_map: from.get(), pixel_size: from.get() },
    Key => Key { time: from.get(), pose: from.get() },
    Bone => Bone { from_rest: from.get(), to_model: from.get() },
    Influence => Influence { bone: from.get(), weight: from.get() },
}

/// A result that the checker compares as rows of numbers.
pub struct Rows<T>(pub T);

/// Each row is stored as its length and its numbers, after the rows of the earlier calls.
impl<T: ToRows> Returned for Rows<T> {
    fn store(self, answer: &mut Answer, index: usize) {
        let words = &mut answer.picture.pixels;
        if index == 0 {
            words.clear();
        }
        for row in self.0.rows() {
            words.push(row.len() as u32);
            words.extend(row.into_iter().map(f32::to_bits));
        }
    }
}

pub trait ToRows {
    fn rows(&self) -> Vec<Vec<f32>>;
}

macro_rules! rows {
    ($it:ident; $($type:ty => $rows:expr,)*) => {$(
        impl ToRows for $type {
            fn rows(&self) -> Vec<Vec<f32>> {
                let $it = self;
                $rows
            }
        }
    )*};
}

rows! { it;
    bool => vec![vec![f32::from(*it)]],
    usize => vec![vec![*it as f32]],
    Vec2 => vec![vec![it.x, it.y]],
    Vec3 => vec![vec![it.x, it.y, it.z]],
    Vec4 => vec![vec![it.x, it.y, it.z, it.w]],
    Mat4 => it.map(Vec::from).into(),
    [Vec3; 2] => [it[0].rows(), it[1].rows()].concat(),
    Vec<Mat4> => counted(it.iter().map(ToRows::rows)),
    Vec<Vec3> => counted(it.iter().map(ToRows::rows)),
    Vec<Corner> => counted(it.iter().map(ToRows::rows)),
    Vec<Vec<usize>> => counted(it.iter().map(|list| indices(list))),
    Surface => [it.position.rows(), it.normal.rows(), it.uv.rows(), it.color.rows()].concat(),
    Corner => [it.clip.rows(), it.surface.rows()].concat(),
    Pose => [it.position.rows(), within_half_a_turn(it.angles).rows(), it.scale.rows()].concat(),
    Mesh => [it.positions.rows(), counted(it.triangles.iter().map(|it| indices(it)))].concat(),
    Option<Mesh> => [it.is_some().rows(), it.as_ref().map_or(Vec::new(), Mesh::rows)].concat(),
}

/// The rows of a list start with the number of its items.
fn counted(items: impl ExactSizeIterator<Item = Vec<Vec<f32>>>) -> Vec<Vec<f32>> {
    items.len().rows().into_iter().chain(items.flatten()).collect()
}

fn indices(list: &[usize]) -> Vec<Vec<f32>> {
    vec![list.iter().map(|&index| index as f32).collect()]
}

fn within_half_a_turn(angles: Vec3) -> Vec3 {
    let turns = angles / TAU;
    angles - vec3(turns.x.round(), turns.y.round(), turns.z.round()) * TAU
}

/// The weights are drawn on the left half of the screen, and the depths on the right half.
impl Returned for Vec<Fragment> {
    fn store(self, answer: &mut Answer, _: usize) {
        let Picture { ref mut pixels, width, height } = answer.picture;
        for Fragment { x, y, depth, weights } in self {
            // A fragment that is far outside its area must be visible too.
            let index = y.clamp(0, height - 1) * width + x.clamp(0, width / 2 - 1);
            pixels[index as usize] = color(weights);
            pixels[(index + width / 2) as usize] = color([depth; 3]);
        }
    }
}

/// The depths of a shadow map are drawn as grey.
impl Returned for Vec<f32> {
    fn store(self, answer: &mut Answer, _: usize) {
        answer.picture.pixels = self.into_iter().map(|depth| color([depth; 3])).collect();
    }
}

fn color(channels: [f32; 3]) -> u32 {
    let [red, green, blue] = channels.map(|it| (it * 255.0 + 0.5) as u8);
    u32::from_be_bytes([255, red, green, blue])
}

/// Makes the closure `shade`, which mixes the colours of each triangle's corners. If `is_strict`,
/// a pixel must be shaded only once.
pub fn shader(colors: Vec<[Vec3; 3]>, is_strict: bool) -> impl Fn(usize, Fragment) -> u32 {
    const MAGENTA: u32 = 0xFFFF_00FF;
    let shaded = RefCell::new(HashSet::new());
    move |index, Fragment { x, y, weights, .. }| {
        let [a, b, c] = colors[index];
        let mixed = a * weights[0] + b * weights[1] + c * weights[2];
        let is_repeated = is_strict && !shaded.borrow_mut().insert((x, y));
        if is_repeated { MAGENTA } else { color([mixed.x, mixed.y, mixed.z]) }
    }
}
