pub fn play_notes(steps: &[i32], note_length: usize) -> Vec<i16> {
    let mut samples = Vec::new();
    for step in steps {
        for index in 0..note_length as i32 {
            let phase = index * step % 65536;
            samples.push(((phase - 32768).abs() - 16384) as i16);
        }
    }
    samples
}
