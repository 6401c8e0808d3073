//! Exercise 38. Read `docs/guide/23-music.md` first.
//! Check it with `cargo run --bin exercises play_notes`.

/// A triangle wave that plays one note after another, each for `note_length` samples.
///
/// A cycle has 65536 phases, from 0, and the first sample is at phase 0. The level at a phase is
/// `|phase − 32768| − 16384`. After each sample the phase grows by the step of that sample's note,
/// and wraps round at 65536. It goes on from one note into the next.
pub fn play_notes(steps: &[i32], note_length: usize) -> Vec<i16> {
    todo!()
}
