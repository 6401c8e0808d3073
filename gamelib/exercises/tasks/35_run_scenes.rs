//! Exercise 35. Read `docs/guide/21-scenes.md` first.
//! Check it with `cargo run --bin exercises run_scenes`.

/// Returns the scene that is at the top of the stack after each change. A scene is a number. At the
/// start, the stack contains only scene 1.
///
/// A change is `[pops, push]`. First, remove `pops` scenes from the stack. If the stack has fewer
/// scenes, remove all of them. Then, if `push` is not 0, add the scene `push` to the stack. If the
/// stack is now empty, the game has ended. Return no number for this change or for later changes.
///
/// For example, `[[1, 2], [0, 3], [1, 0], [1, 0], [0, 4]]` gives `[2, 3, 2]`.
pub fn run_scenes(changes: &[[i32; 2]]) -> Vec<i32> {
    todo!()
}
