//! Exercise 14. Read `docs/guide/07-main-loop.md` first.
//! Check it with `cargo run --bin exercises fixed_steps`.

const STEP_MS: i32 = 16;
const MOST_STEPS: i32 = 6;

/// Returns the number of updates to run in each pass of the main loop. `passes` contains the time
/// of each pass, in milliseconds.
///
/// The accumulator starts at 0. In each pass, add the time of the pass to the accumulator. Divide
/// the accumulator by `STEP_MS` to get the number of updates, and keep only the remainder for the
/// next pass. If the number of updates is larger than `MOST_STEPS`, run only `MOST_STEPS` updates.
/// Do not run the skipped updates later.
///
/// For example, `[10, 10, 30, 200]` gives `[0, 1, 2, 6]`, and 10 ms remain in the accumulator.
pub fn fixed_steps(passes: &[i32]) -> Vec<i32> {
    todo!()
}
