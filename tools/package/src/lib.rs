//! The code that `gamelib-package` and `gamelib-web` share. It runs Cargo and collects licences.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod notices;
mod project;

pub use notices::notices;
pub use project::Project;
