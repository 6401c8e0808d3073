//! Exercise 24. Read `docs/guide/14-sound.md` first.
//! Check it with `cargo run --bin exercises mix_sounds`.

/// Mixes several sounds that all start at the same time.
///
/// Each sample of the result is the sum of the samples at that index in all the sounds. Calculate
/// the complete sum first, and then clamp it to `-32768..=32767`. The result is as long as the
/// longest sound, and a sound that has ended counts as 0. If there are no sounds, return an empty
/// `Vec`.
pub fn mix_sounds(sounds: &[Vec<i16>]) -> Vec<i16> {
    todo!()
}
