//! Describes the writes to one pixel as text.

use crate::raster::Write;

#[cfg(not(target_arch = "wasm32"))]
impl crate::raster::Capture {
    /// Returns the text that `--trace-pixel` prints.
    pub fn describe_writes(&self, at: crate::math::Point) -> String {
        let line = |(number, Write { before, after, .. }): (usize, Write)| {
            let crate::raster::Step { name, caller, .. } = &self.steps[number];
            format!("{}:{} {name} {before:?} → {after:?}\n", caller.file(), caller.line())
        };
        match self.writes(at) {
            none if none.is_empty() => {
                format!("unchanged {:?}\n", self.before.pixel(at).unwrap_or_default())
            }
            writes => writes.into_iter().map(line).collect(),
        }
    }
}

/// Returns the blend equation of a write with its actual numbers, as one line each for red, green
/// and blue.
pub fn equations(write: &Write) -> Vec<String> {
    let ([a, source @ ..], [_, before @ ..]) = (write.source.channels(), write.before.channels());
    let [_, after @ ..] = write.after.channels();
    let channel = |(i, name): (usize, char)| {
        Some(format!("{name} {} = {}", write.mode?.equation(source[i], before[i], a)?, after[i]))
    };
    let lines: Option<_> = "RGB".chars().enumerate().map(channel).collect();
    lines.unwrap_or_else(|| vec![format!("stores {:?}", write.after)])
}
