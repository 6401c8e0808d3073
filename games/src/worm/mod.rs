//! Worm: the head steers freely, and the body retraces its exact path.

pub mod body;
pub mod rules;
pub mod trail;
