//! Explains a 3D scene to the inspector.
//!
//! While the game runs, `arguments.rs` stores a clone of each scene. When the user opens a frame,
//! `mesh.rs` draws the scene again with the functions of `plain`, and keeps the pixels of each
//! mesh. `describe.rs` and `blank.rs` calculate their texts only when the user looks at them.

mod arguments;
mod blank;
mod describe;
mod mesh;
mod recorded;

pub use mesh::trace_scene;
pub use recorded::RecordedScene;
