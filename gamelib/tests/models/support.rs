//! Writes glTF files and pictures, and looks at loaded models.

use gamelib::three_d::{Camera3d, Mat4, Material, Model, Pose, Scene3d, Vec3, Vertex, vec3};
use gamelib::{Color, Image, Result};
use serde_json::{Value, json};

use crate::dds_file::dds_file;

pub const I8: u32 = 5120;
pub const U8: u32 = 5121;
pub const I16: u32 = 5122;
pub const U16: u32 = 5123;
pub const U32: u32 = 5125;
pub const F32: u32 = 5126;

pub const TRIANGLE: [Vec3; 3] = [Vec3::ZERO, Vec3::X, Vec3::Y];
pub const BACKGROUND: Color = Color::MAGENTA;

/// A glTF file with one buffer.
#[derive(Clone)]
pub struct Gltf {
    pub json: Value,
    pub buffer: Vec<u8>,
}

impl Gltf {
    /// One node that shows one primitive with these positions, which are accessor 0.
    pub fn with_positions(positions: &[Vec3]) -> Self {
        let json = json!({
            "asset": {"version": "2.0"},
            "nodes": [{"mesh": 0}],
            "meshes": [{"primitives": [{}]}],
        });
        let mut file = Self { json, buffer: Vec::new() };
        file.attribute(
            "POSITION",
            "VEC3",
            &Vec::from_iter(positions.iter().flat_map(Vec3::to_array)),
        );
        file
    }

    pub fn triangle() -> Self {
        Self::with_positions(&TRIANGLE)
    }

    /// Appends an item to one of the file's lists, and returns its index.
    pub fn add(&mut self, list: &str, item: Value) -> usize {
        let list = self.json.as_object_mut().unwrap().entry(list).or_insert(json!([]));
        list.as_array_mut().unwrap().push(item);
        list.as_array().unwrap().len() - 1
    }

    pub fn view(&mut self, bytes: &[u8]) -> usize {
        let view = json!({"buffer": 0, "byteOffset": self.buffer.len(), "byteLength": bytes.len()});
        self.buffer.extend(bytes);
        self.buffer.resize(self.buffer.len().next_multiple_of(4), 0);
        self.json["buffers"] = json!([{"byteLength": self.buffer.len()}]);
        self.add("bufferViews", view)
    }

    pub fn accessor(&mut self, kind: &str, component: u32, numbers: &[f32]) -> usize {
        let view = self.view(&bytes_of(component, numbers));
        let widths = [("SCALAR", 1), ("VEC2", 2), ("VEC3", 3), ("VEC4", 4), ("MAT4", 16)];
        let count = numbers.len() / widths.iter().find(|(name, _)| *name == kind).unwrap().1;
        self.add(
            "accessors",
            json!({"bufferView": view, "componentType": component, "type": kind, "count": count}),
        )
    }

    pub fn primitive(&mut self) -> &mut Value {
        &mut self.json["meshes"][0]["primitives"][0]
    }

    pub fn attribute(&mut self, name: &str, kind: &str, numbers: &[f32]) {
        self.primitive()["attributes"][name] = self.accessor(kind, F32, numbers).into();
    }

    pub fn indices(&mut self, component: u32, indices: &[f32]) {
        self.primitive()["indices"] = self.accessor("SCALAR", component, indices).into();
    }

    pub fn material(&mut self, material: Value) {
        self.primitive()["material"] = self.add("materials", material).into();
    }

    /// Gives the primitive a material whose texture is this image.
    pub fn texture(&mut self, image: Value) {
        let source = self.add("images", image);
        let index = self.add("textures", json!({"source": source}));
        self.material(json!({"pbrMetallicRoughness": {"baseColorTexture": {"index": index}}}));
    }

    /// Adds an animation of node 0. Its keys are at 1 second and at 3 seconds.
    pub fn animate(&mut self, path: &str, interpolation: &str, values: &[f32]) {
        let kinds = [("rotation", "VEC4"), ("weights", "SCALAR")];
        let kind = kinds.iter().find(|(name, _)| *name == path).map_or("VEC3", |(_, kind)| kind);
        let (input, output) =
            (self.accessor("SCALAR", F32, &[1.0, 3.0]), self.accessor(kind, F32, values));
        let animation = json!({
            "samplers": [{"input": input, "output": output, "interpolation": interpolation}],
            "channels": [{"sampler": 0, "target": {"node": 0, "path": path}}],
        });
        self.add("animations", animation);
    }

    pub fn glb(&self) -> Vec<u8> {
        let mut text = self.json.to_string().into_bytes();
        text.resize(text.len().next_multiple_of(4), b' ');
        let word = |number: usize| (number as u32).to_le_bytes();
        let header = [
            *b"glTF",
            word(2),
            word(28 + text.len() + self.buffer.len()),
            word(text.len()),
            *b"JSON",
        ];
        [header.as_flattened(), &text, &word(self.buffer.len()), b"BIN\0", &self.buffer].concat()
    }

    /// Returns the text of a `.gltf` file whose buffer has this address.
    pub fn text(&self, buffer_uri: &str) -> String {
        let mut json = self.json.clone();
        json["buffers"][0]["uri"] = buffer_uri.into();
        json.to_string()
    }

    pub fn try_load(&self) -> Result<Model> {
        Model::from_files(&[("test.glb", &self.glb())])
    }

    #[track_caller]
    pub fn load(&self) -> Model {
        self.try_load().unwrap()
    }
}

pub fn bytes_of(component: u32, numbers: &[f32]) -> Vec<u8> {
    let bytes = numbers.iter().flat_map(|&number| match component {
        I8 | U8 => (number as i32).to_le_bytes()[..1].to_vec(),
        I16 | U16 => (number as i32).to_le_bytes()[..2].to_vec(),
        U32 => (number as u32).to_le_bytes().to_vec(),
        _ => number.to_le_bytes().to_vec(),
    });
    bytes.collect()
}

/// Returns a DDS file with one column of pixels. DDS does not need the feature `codecs`.
pub fn picture(column: &[Color]) -> Vec<u8> {
    dds_file(&[vec![Image::from_fn(1, column.len(), |_, y| column[y as usize])]])
}

/// Returns the three vertices of each triangle, in the coordinates of the model.
pub fn corners(model: &Model, pose: &Pose) -> Vec<Vertex> {
    let mut corners = Vec::new();
    for (mesh, _, transform) in model.meshes(pose) {
        for &index in mesh.triangles().as_flattened() {
            let mut vertex = mesh.vertices()[index as usize];
            vertex.position = transform.transform_point3(vertex.position);
            corners.push(vertex);
        }
    }
    corners
}

pub fn rest_corners(model: &Model) -> Vec<Vertex> {
    corners(model, &model.rest_pose())
}

#[track_caller]
pub fn assert_positions(corners: &[Vertex], expected: &[Vec3]) {
    let found = Vec::from_iter(corners.iter().map(|vertex| vertex.position));
    let are_near = found.iter().zip(expected).all(|(a, b)| a.abs_diff_eq(*b, 1e-4));
    assert!(found.len() == expected.len() && are_near, "{found:?} is not {expected:?}");
}

/// Returns the area of each triangle, which is negative if the triangle faces away from +Z.
pub fn areas(model: &Model) -> Vec<f32> {
    let area =
        |[a, b, c]: &[Vertex; 3]| (b.position - a.position).cross(c.position - a.position).z / 2.0;
    rest_corners(model).as_chunks().0.iter().map(area).collect()
}

pub fn first_material(model: &Model) -> Material {
    model.meshes(&model.rest_pose()).remove(0).1
}

/// Draws the model without light, looks at it from +Z, and returns the colour at one point.
pub fn color_at(model: &Model, x: f32, y: f32) -> Color {
    let mut scene = Scene3d::new();
    scene.add_model(&model.map_materials(|_, material| material.unlit()), Mat4::IDENTITY);
    let camera = Camera3d::look_at(vec3(x, y, 5.0), vec3(x, y, 0.0)).orthographic(0.01);
    let mut screen = Image::from_fn(1, 1, |_, _| BACKGROUND);
    screen.canvas().draw_scene(&scene, &camera);
    screen.pixel((0, 0)).unwrap()
}

#[track_caller]
pub fn assert_mentions(message: impl ToString, parts: &[&str]) {
    let message = message.to_string();
    assert!(parts.iter().all(|part| message.contains(part)), "`{message}` lacks one of {parts:?}");
}
