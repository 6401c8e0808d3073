//! What the rules tell the picture and the sounds.

use gamelib::three_d::Vec3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EventKind {
    Stepped,
    Jumped,
    Hovered,
    Landed,
    Dashed,
    Locked,
    Warned,
    Fired,
    Launched,
    Ricocheted,
    Exploded,
    Hurt,
    Destroyed,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Event {
    pub kind: EventKind,
    /// The robot that acted, that owned the shot, or that was hurt.
    pub robot: usize,
    pub position: Vec3,
}
