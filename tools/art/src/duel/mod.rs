//! The art of Rivet Rivals: three robots, three arenas, their textures and their skies.

mod arenas;
mod baking;
mod motions;
mod robots;
mod skies;
mod solids;
mod sprites;
mod textures;

pub use skies::pictures as skies;
pub use sprites::pictures as sprites;
pub use textures::pictures as textures;

/// Returns the path and the bytes of each model.
pub fn files() -> Vec<(String, Vec<u8>)> {
    let models = robots::models().into_iter().chain(arenas::models());
    models.map(|(name, glb)| (format!("assets/duel/{name}.glb"), glb.into_bytes())).collect()
}
