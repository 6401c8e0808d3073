pub fn play_notes(steps: &[i32], note_length: usize) -> Vec<i16> {
    let mut samples = Vec::new();
    let mut phase = 0_i32;
    for step in steps {
        for _ in 0..note_length {
            samples.push(((phase - 32768).abs() - 16384) as i16);
            phase = (phase + step) % 65536;
        }
    }
    samples
}
