//! Loads small glTF and OBJ files, which the tests write themselves.

mod animation;
mod files;
mod gltf_materials;
mod gltf_meshes;
mod obj;
mod refusals;
mod support;
