const WHOLE_NOTE_TICKS: i64 = 96;

pub fn note_starts(lengths: &[i32], tempo: i32, rate: i32) -> Vec<i32> {
    let ticks_per_minute = i64::from(tempo) * WHOLE_NOTE_TICKS / 4;
    let samples = |ticks: i64| ticks * 60 * i64::from(rate) / ticks_per_minute;
    let mut starts = Vec::new();
    let mut now = 0;
    for &length in lengths {
        starts.push(samples(now) as i32);
        now += WHOLE_NOTE_TICKS / i64::from(length);
    }
    starts
}
