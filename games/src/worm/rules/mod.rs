//! The rules of the worm: a [`Round`] in which a [`Worm`] follows the `trail` of its own head.

mod body;
mod round;
mod snapshot;
mod trail;

pub use body::{STEPS_PER_SEGMENT, Steer, TURN_RADIUS, Worm};
pub use round::{BEETLE_TICKS, CHAIN_TICKS, Command, Ending, Event, FIELD, Round};
