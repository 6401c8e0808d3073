//! Exercise 38. Read `docs/guide/23-music.md` first.
//! Check it with `cargo run --bin exercises play_notes`.

/// Returns the samples of a triangle wave that plays several notes, one after the other. `steps`
/// contains the step of each note, and each note is `note_length` samples long.
///
/// The phase starts at 0. The value of a sample is `|phase − 32768| − 16384`. After each sample,
/// add the step of the current note to the phase, and keep the remainder of a division by 65536. Do
/// not reset the phase when a new note starts.
pub fn play_notes(steps: &[i32], note_length: usize) -> Vec<i16> {
    todo!()
}
