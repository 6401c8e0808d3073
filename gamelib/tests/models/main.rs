//! Loads small glTF and OBJ files, which the tests write themselves.

mod animation;
#[path = "../common/dds_file.rs"]
mod dds_file;
mod files;
mod gltf_materials;
mod gltf_meshes;
mod obj;
mod refusals;
mod support;
