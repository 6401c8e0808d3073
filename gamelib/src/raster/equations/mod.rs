//! The equations that define the shapes and their colours. They draw nothing.
//!
//! `plain` evaluates them for every pixel, and the fast calls for as few pixels as possible. Both
//! must use exactly the same arithmetic, because the last bit of a float can move a pixel.

pub mod edge;
pub mod gradient;
pub mod nine_slice;
pub mod plane;
pub mod shape;
pub mod triangle;
