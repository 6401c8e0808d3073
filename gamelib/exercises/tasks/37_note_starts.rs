//! Exercise 37. Read `docs/guide/23-music.md` first.
//! Check it with `cargo run --bin exercises note_starts`.

/// The sample at which each note of a voice starts.
///
/// `lengths` are as in MML: 4 is a quarter note, 8 an eighth, 12 one of a triplet. Each divides 96.
/// `tempo` is the quarter notes in a minute, and `rate` the samples in a second. The first note starts
/// at 0, and each other when the one before it ends. Round each exact time down to a whole sample.
pub fn note_starts(lengths: &[i32], tempo: i32, rate: i32) -> Vec<i32> {
    todo!()
}
