//! Exercise 35. Read `docs/guide/21-scenes.md` first.
//! Check it with `cargo run --bin exercises run_scenes`.

/// Says which scene is on top after each change. Scenes are numbers, and at first there is only 1.
///
/// A change is `[pops, push]`. It takes `pops` scenes off the stack, or all if there are fewer.
/// Then it puts the scene `push` on top, unless that is 0. If the stack is empty after a change,
/// the game has ended, and there is no number for that change or any later one.
///
/// `[[1, 2], [0, 3], [1, 0], [1, 0], [0, 4]]` gives `[2, 3, 2]`.
pub fn run_scenes(changes: &[[i32; 2]]) -> Vec<i32> {
    todo!()
}
