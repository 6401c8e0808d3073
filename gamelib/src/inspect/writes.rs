//! Describes the writes to one pixel as text.

use crate::raster::{HAS_3D, Write};

#[cfg(not(target_arch = "wasm32"))]
impl crate::raster::Capture {
    /// Returns the text that `--trace-pixel` prints.
    pub fn describe_writes(&self, at: crate::math::Point) -> String {
        let place = |number: usize| {
            let crate::raster::Step { name, caller, .. } = &self.steps[number];
            format!("{}:{} {name}", caller.file, caller.line)
        };
        let mut text = String::new();
        for (number, write) in self.writes(at) {
            text += &format!("{} {:?} → {:?}\n", place(number), write.before, write.after);
            text.extend(triangle_lines(&write).iter().map(|line| format!("  {line}\n")));
        }
        if text.is_empty() {
            text = format!("unchanged {:?}\n", self.before.pixel(at).unwrap_or_default());
        }
        for (number, distance) in self.depth_test_losers(at) {
            text += &format!("  lost the depth test: {}, {distance}\n", place(number));
        }
        text
    }
}

/// Describes the 3D triangle that made a write. Returns no lines for other writes.
pub fn triangle_lines(write: &Write) -> Vec<String> {
    let Some(triangle) = write.triangle.as_ref().filter(|_| HAS_3D) else { return Vec::new() };
    let title = format!("triangle {}, in world coordinates:", triangle.number);
    [&[title], &triangle.lines[..]].concat()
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
