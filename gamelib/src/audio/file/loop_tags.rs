//! Reads the tags that say which part of an Ogg or FLAC file repeats.

use std::ops::Range;

/// Returns the loop that `LOOPSTART` and `LOOPLENGTH` or `LOOPEND` describe, in music of `length`
/// samples. The sample at `LOOPEND` is not played. If there is no valid loop, the whole music
/// repeats.
pub(super) fn loop_range(tags: &[(String, String)], rate: u32, length: u64) -> Range<u64> {
    let tag = |wanted: &str| {
        let is_wanted = |name: &str| name.replace(['_', '-'], "").eq_ignore_ascii_case(wanted);
        tags.iter().filter(|(name, _)| is_wanted(name)).find_map(|(_, value)| samples(value, rate))
    };
    let start = tag("LOOPSTART").unwrap_or(0);
    let ends = [tag("LOOPLENGTH").map(|length| start.saturating_add(length)), tag("LOOPEND")];
    let end = ends.into_iter().flatten().find(|&end| end > start).unwrap_or(length);
    if start < length { start..end.min(length) } else { 0..length }
}

/// Converts a tag's value to samples. An integer is a number of samples. `1:02.5` and `62.5` are
/// times.
fn samples(value: &str, rate: u32) -> Option<u64> {
    let value = value.trim();
    if !value.contains([':', '.']) {
        return value.parse().ok();
    }
    let add = |sum: f64, field: &str| Some(60.0 * sum + field.parse::<f64>().ok()?);
    Some((value.split(':').try_fold(0.0, add)? * f64::from(rate)).round() as u64)
}
