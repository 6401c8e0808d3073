//! Exercise 20. Read `docs/guide/11-actors.md` first.
//! Check it with `cargo run --bin exercises draw_actors`.

use crate::types::{Actor, Screen};

/// Fills the `rect` of each actor with its `color`. Use your `crate::fill_rect::fill_rect`.
///
/// An actor with a higher `order` must be in front of an actor with a lower `order`. If two actors
/// have the same `order`, the actor that comes later in `actors` must be in front.
pub fn draw_actors(screen: &mut Screen, actors: &[Actor]) {
    todo!()
}
