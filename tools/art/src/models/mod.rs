//! The 3D models. Each model is built from simple surfaces, and written as one `.glb` file.

mod cat;
pub mod glb;
mod surfaces;

/// Returns the path and the bytes of each file.
pub fn files() -> Vec<(&'static str, Vec<u8>)> {
    let cat = cat::model().into_bytes();
    // A package can contain only the files in its own folder, so the viewer needs a copy.
    vec![("gamelib/assets/cat.glb", cat.clone()), ("tools/viewer/assets/cat.glb", cat)]
}
