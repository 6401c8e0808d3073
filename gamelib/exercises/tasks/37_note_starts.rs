//! Exercise 37. Read `docs/guide/23-music.md` first.
//! Check it with `cargo run --bin exercises note_starts`.

/// Returns the index of the sample at which each note starts.
///
/// `lengths` contains the length of each note. A length of `n` means 1/n of a whole note, so 4 is a
/// quarter note and 8 is an eighth note. 96 is a multiple of every length. `tempo` is the number of
/// quarter notes per minute, and `rate` is the number of samples per second.
///
/// The first note starts at 0. Each other note starts when the previous note ends. Calculate the
/// exact start of each note, and then round it down to an integer.
pub fn note_starts(lengths: &[i32], tempo: i32, rate: i32) -> Vec<i32> {
    todo!()
}
