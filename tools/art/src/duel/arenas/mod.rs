//! The arenas. Each has one model to draw, and a simpler model for collisions.
//!
//! A material has the name of its texture. The game draws a name that ends in `.flat` without a
//! shadow, and a name that ends in `.unlit` or `.far` without light.

mod frost;
mod mesa;
mod roof;
mod site;

use crate::models::glb::Glb;

pub fn models() -> Vec<(String, Glb)> {
    let sites = [("mesa", mesa::site()), ("frost", frost::site()), ("roof", roof::site())];
    let both = |(name, site): &(&str, site::Site)| {
        [
            (name.to_string(), site.visible_model(name)),
            (format!("{name}-walls"), site.collision_model(name)),
        ]
    };
    sites.iter().flat_map(both).collect()
}
