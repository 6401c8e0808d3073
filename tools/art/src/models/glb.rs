//! Writes a model as a `.glb` file, which is the binary form of glTF 2.0.
//!
//! The file has a JSON text and one buffer. An *accessor* in the text describes one array in the
//! buffer. Equal arrays are stored only once, so a mesh can be used many times at little cost.

use gamelib::three_d::{Mat4, Mesh, Quat, Vec3, Vertex};
use gamelib::{Color, Image, math};
use serde_json::{Value, json};

/// glTF's numbers for the types of an array's components.
const U8: u32 = 5121;
const U16: u32 = 5123;
const F32: u32 = 5126;
/// glTF's numbers for the uses of an array.
const VERTICES: Option<u32> = Some(34962);
const INDICES: Option<u32> = Some(34963);
const CLAMP_TO_EDGE: u32 = 33071;

/// A bone of the model's skeleton. Animations move the joints, and the meshes follow them.
#[derive(Clone, Copy)]
pub struct Joint(usize);

#[derive(Clone, Copy)]
pub struct MaterialId(usize);

pub struct Material<'a> {
    pub name: &'a str,
    pub color: Color,
    pub texture: Option<&'a Image>,
    /// This is `"OPAQUE"`, `"BLEND"`, or `"MASK"` for a cut-out. A cut-out is two-sided.
    pub alpha_mode: &'a str,
    /// A value of 0 is like a mirror, and 1 has no highlights.
    pub roughness: f32,
    pub glow: Color,
}

impl<'a> Material<'a> {
    pub fn new(name: &'a str, color: Color) -> Self {
        let glow = Color::BLACK;
        Self { name, color, texture: None, alpha_mode: "OPAQUE", roughness: 0.8, glow }
    }

    pub fn textured(name: &'a str, texture: &'a Image) -> Self {
        Self { texture: Some(texture), ..Self::new(name, Color::WHITE) }
    }
}

/// The keys of one joint in one animation. They are evenly spaced from its start to its end.
pub enum Channel {
    Rotation(Joint, Vec<Quat>),
    /// Each key is an offset from the joint's position in the rest pose.
    Offset(Joint, Vec<Vec3>),
    Scale(Joint, Vec<Vec3>),
}

/// Returns the keys of a motion that repeats. `at` gets a phase that goes from 0 to 1.
pub fn looping_keys<T>(steps: usize, at: impl Fn(f32) -> T) -> Vec<T> {
    (0..=steps).map(|step| at((step % steps) as f32 / steps as f32)).collect()
}

/// A model that is being built. All positions are in the model's coordinates, in the rest pose.
pub struct Glb {
    json: Value,
    buffer: Vec<u8>,
    /// The position and the node of each joint.
    joints: Vec<(Vec3, usize)>,
    /// The bytes and the description of each accessor.
    arrays: Vec<(Vec<u8>, Value)>,
}

impl Glb {
    /// Starts a model. It also returns the root joint, which is at `(0, 0, 0)`.
    pub fn new(name: &str) -> (Self, Joint) {
        let json = json!({
            "asset": { "version": "2.0", "generator": "gamelib-art" },
            "scene": 0,
            "scenes": [{ "nodes": [0] }],
            "nodes": [{ "name": name }],
        });
        let joints = vec![(Vec3::ZERO, 0)];
        (Self { json, buffer: Vec::new(), joints, arrays: Vec::new() }, Joint(0))
    }

    pub fn joint(&mut self, name: &str, parent: Joint, position: Vec3) -> Joint {
        let translation = numbers(self.offset(parent, position).to_array());
        let node = self.add_child(parent, json!({ "name": name, "translation": translation }));
        self.joints.push((position, node));
        Joint(self.joints.len() - 1)
    }

    pub fn material(&mut self, material: Material) -> MaterialId {
        let alpha = f32::from(material.color.alpha()) / 255.0;
        let mut surface = json!({
            "baseColorFactor": numbers(linear(material.color).extend(alpha).to_array()),
            "metallicFactor": 0,
            "roughnessFactor": number(material.roughness),
        });
        if let Some(picture) = material.texture {
            let view = self.view(&picture.to_png().expect("a picture that is not empty"), None);
            let image = self.add("images", json!({ "bufferView": view, "mimeType": "image/png" }));
            let texture = self.add("textures", json!({ "source": image, "sampler": 0 }));
            self.json["samplers"] = json!([{ "wrapS": CLAMP_TO_EDGE, "wrapT": CLAMP_TO_EDGE }]);
            surface["baseColorTexture"] = json!({ "index": texture });
        }
        let description = json!({
            "name": material.name,
            "pbrMetallicRoughness": surface,
            "emissiveFactor": numbers(linear(material.glow).to_array()),
            "alphaMode": material.alpha_mode,
            "doubleSided": material.alpha_mode == "MASK",
        });
        MaterialId(self.add("materials", description))
    }

    /// Adds a mesh that moves with one joint. `transform` puts the mesh into the model.
    pub fn attach(&mut self, mesh: &Mesh, material: MaterialId, joint: Joint, transform: Mat4) {
        let primitive = self.primitive(mesh, material);
        let mesh = self.add("meshes", json!({ "primitives": [primitive] }));
        let (scale, rotation, position) = transform.to_scale_rotation_translation();
        let mut node = json!({
            "mesh": mesh,
            "translation": numbers(self.offset(joint, position).to_array()),
            "scale": numbers(scale.to_array()),
        });
        if rotation != Quat::IDENTITY {
            node["rotation"] = numbers(rotation.normalize().to_array());
        }
        self.add_child(joint, node);
    }

    /// Adds a mesh that bends with a chain of joints. `along` gives a vertex's position in the
    /// chain. For example, at 1.5 the vertex follows `chain[1]` and `chain[2]` equally.
    pub fn skin(
        &mut self,
        mesh: &Mesh,
        material: MaterialId,
        chain: &[Joint],
        along: impl Fn(&Vertex) -> f32,
    ) {
        let (mut joints, mut weights) = (Vec::new(), Vec::new());
        for vertex in mesh.vertices() {
            let steps = (along(vertex).clamp(0.0, chain.len() as f32 - 1.0) * 255.0) as usize;
            let (first, share) = (steps / 255, (steps % 255) as u8);
            let second = if share > 0 { chain[first + 1].0 } else { 0 };
            joints.extend([chain[first].0, second, 0, 0].map(|it| u8::try_from(it).unwrap()));
            weights.extend([255 - share, share, 0, 0]);
        }
        let count = mesh.vertices().len();
        let (bytes, mut fractions) = (array(U8, "VEC4", count), array(U8, "VEC4", count));
        fractions["normalized"] = true.into();
        let mut primitive = self.primitive(mesh, material);
        primitive["attributes"]["JOINTS_0"] = self.accessor(joints, bytes, VERTICES).into();
        primitive["attributes"]["WEIGHTS_0"] = self.accessor(weights, fractions, VERTICES).into();
        let mesh = self.add("meshes", json!({ "primitives": [primitive] }));
        let node = push(&mut self.json["nodes"], json!({ "mesh": mesh, "skin": 0 }));
        push(&mut self.json["scenes"][0]["nodes"], node.into());
        self.json["skins"] = json!([{}]);
    }

    pub fn animation(&mut self, name: &str, seconds: f32, channels: &[Channel]) {
        let mut animation = json!({ "name": name });
        for channel in channels {
            let (joint, path, width, values): (_, _, _, Vec<f32>) = match channel {
                Channel::Rotation(joint, keys) => {
                    (joint, "rotation", 4, keys.iter().flat_map(Quat::to_array).collect())
                }
                Channel::Offset(joint, keys) => {
                    let node = &self.json["nodes"][self.joints[joint.0].1];
                    let rest = serde_json::from_value(node["translation"].clone());
                    let rest = Vec3::from_array(rest.unwrap_or_default());
                    let values = keys.iter().flat_map(|&offset| (rest + offset).to_array());
                    (joint, "translation", 3, values.collect())
                }
                Channel::Scale(joint, keys) => {
                    (joint, "scale", 3, keys.iter().flat_map(Vec3::to_array).collect())
                }
            };
            let count = values.len() / width;
            let time = |key: usize| key as f32 / (count - 1).max(1) as f32 * seconds;
            let mut times = array(F32, "SCALAR", count);
            (times["min"], times["max"]) = (numbers([0.0]), numbers([time(count - 1)]));
            let input = self.accessor(float_bytes((0..count).map(time)), times, None);
            let vectors = array(F32, &format!("VEC{width}"), count);
            let output = self.accessor(float_bytes(values), vectors, None);
            let sampler =
                push(&mut animation["samplers"], json!({ "input": input, "output": output }));
            let target = json!({ "node": self.joints[joint.0].1, "path": path });
            push(&mut animation["channels"], json!({ "sampler": sampler, "target": target }));
        }
        self.add("animations", animation);
    }

    pub fn into_bytes(mut self) -> Vec<u8> {
        if self.json.get("skins").is_some() {
            let (positions, nodes): (Vec<_>, Vec<_>) = self.joints.iter().copied().unzip();
            let to_joints = positions.iter().map(|&position| Mat4::from_translation(-position));
            let bytes = float_bytes(to_joints.flat_map(|matrix| matrix.to_cols_array()));
            let matrices = self.accessor(bytes, array(F32, "MAT4", nodes.len()), None);
            self.json["skins"][0] = json!({ "joints": nodes, "inverseBindMatrices": matrices });
        }
        self.json["buffers"] = json!([{ "byteLength": self.buffer.len() }]);
        let mut text = self.json.to_string().into_bytes();
        text.resize(text.len().next_multiple_of(4), b' ');

        let word = |number: usize| (number as u32).to_le_bytes();
        let chunk = |kind: &[u8], bytes: &[u8]| [&word(bytes.len()), kind, bytes].concat();
        let chunks = [chunk(b"JSON", &text), chunk(b"BIN\0", &self.buffer)].concat();
        [b"glTF", &word(2), &word(12 + chunks.len()), &chunks[..]].concat()
    }

    /// Stores a mesh. It leaves out texture positions that are all zero, and colours that are all white.
    fn primitive(&mut self, mesh: &Mesh, material: MaterialId) -> Value {
        let (vertices, count) = (mesh.vertices().iter(), mesh.vertices().len());
        let mut bounded = array(F32, "VEC3", count);
        bounded["min"] = numbers(mesh.bounds().min.to_array());
        bounded["max"] = numbers(mesh.bounds().max.to_array());
        let positions = float_bytes(vertices.clone().flat_map(|it| it.position.to_array()));
        let normals = float_bytes(vertices.clone().flat_map(|it| it.normal.to_array()));
        let mut attributes = json!({
            "POSITION": self.accessor(positions, bounded, VERTICES),
            "NORMAL": self.accessor(normals, array(F32, "VEC3", count), VERTICES),
        });
        let uvs = Vec::from_iter(vertices.clone().flat_map(|it| [it.uv.x, it.uv.y]));
        if uvs.iter().any(|it| !(0.0..=1.0).contains(it)) {
            attributes["TEXCOORD_0"] =
                self.accessor(float_bytes(uvs), array(F32, "VEC2", count), VERTICES).into();
        } else if uvs.iter().any(|&it| it != 0.0) {
            let bytes = uvs.iter().flat_map(|it| ((it * 65535.0).round() as u16).to_le_bytes());
            attributes["TEXCOORD_0"] =
                self.fractions(bytes.collect(), array(U16, "VEC2", count)).into();
        }
        if vertices.clone().any(|it| it.color != Color::WHITE) {
            let colors = vertices.flat_map(|it| linear(it.color).extend(1.0).to_array());
            let bytes = colors.map(|it| (it * 255.0).round() as u8).collect();
            attributes["COLOR_0"] = self.fractions(bytes, array(U8, "VEC4", count)).into();
        }
        let corners = mesh.triangles().as_flattened();
        let indices = corners.iter().flat_map(|&it| u16::try_from(it).unwrap().to_le_bytes());
        json!({
            "attributes": attributes,
            "indices": self.accessor(indices.collect(), array(U16, "SCALAR", corners.len()), INDICES),
            "material": material.0,
        })
    }

    /// Stores whole numbers that stand for fractions from 0 to 1.
    fn fractions(&mut self, bytes: Vec<u8>, mut description: Value) -> usize {
        description["normalized"] = true.into();
        self.accessor(bytes, description, VERTICES)
    }

    fn accessor(&mut self, bytes: Vec<u8>, mut description: Value, target: Option<u32>) -> usize {
        let array = (bytes, description.clone());
        if let Some(index) = self.arrays.iter().position(|known| *known == array) {
            return index;
        }
        description["bufferView"] = self.view(&array.0, target).into();
        self.arrays.push(array);
        push(&mut self.json["accessors"], description)
    }

    /// Appends bytes to the buffer, and returns the index of their *buffer view*.
    fn view(&mut self, bytes: &[u8], target: Option<u32>) -> usize {
        let mut view =
            json!({ "buffer": 0, "byteOffset": self.buffer.len(), "byteLength": bytes.len() });
        if let Some(target) = target {
            view["target"] = target.into();
        }
        self.buffer.extend(bytes);
        self.buffer.resize(self.buffer.len().next_multiple_of(4), 0);
        push(&mut self.json["bufferViews"], view)
    }

    /// Adds an item to one of the file's lists, unless the list has it already. Returns its index.
    fn add(&mut self, list: &str, item: Value) -> usize {
        let known =
            self.json[list].as_array().and_then(|all| all.iter().position(|it| *it == item));
        known.unwrap_or_else(|| push(&mut self.json[list], item))
    }

    fn add_child(&mut self, parent: Joint, node: Value) -> usize {
        let index = push(&mut self.json["nodes"], node);
        push(&mut self.json["nodes"][self.joints[parent.0].1]["children"], index.into());
        index
    }

    /// Returns a position as seen from a joint.
    fn offset(&self, joint: Joint, position: Vec3) -> Vec3 {
        position - self.joints[joint.0].0
    }
}

/// Appends an item to a list, which is created if it is missing. Returns the item's index.
fn push(list: &mut Value, item: Value) -> usize {
    if list.is_null() {
        *list = json!([]);
    }
    let list = list.as_array_mut().expect("a list");
    list.push(item);
    list.len() - 1
}

fn array(component: u32, kind: &str, count: usize) -> Value {
    json!({ "componentType": component, "type": kind, "count": count })
}

fn float_bytes(floats: impl IntoIterator<Item = f32>) -> Vec<u8> {
    floats.into_iter().flat_map(f32::to_le_bytes).collect()
}

/// A direct conversion to JSON would write `0.1` as `0.10000000149011612`.
fn number(value: f32) -> Value {
    value.to_string().parse().expect("a finite number")
}

fn numbers<const N: usize>(values: [f32; N]) -> Value {
    values.into_iter().map(number).collect()
}

/// Converts an sRGB colour to linear light, which glTF uses for the colours of a material.
fn linear(color: Color) -> Vec3 {
    let light = |channel: u8| match f32::from(channel) / 255.0 {
        dark @ ..=0.04045 => dark / 12.92,
        share => math::pow((share + 0.055) / 1.055, 2.4).min(1.0),
    };
    Vec3::from_array([color.red(), color.green(), color.blue()].map(light))
}
