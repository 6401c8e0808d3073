//! Helpers for the text in the panels.

use crate::color::Color;
use crate::font::TextStyle;
use crate::inspect::layout::LINE;
use crate::raster::Canvas;
use crate::raster::SourceLine;

/// Writes paragraphs into a panel, from top to bottom.
pub struct Column<'a> {
    pub canvas: Canvas<'a>,
    pub y: i32,
}

impl Column<'_> {
    pub fn write(&mut self, text: &str, color: Color) {
        let style = TextStyle::new(color).wrap(self.canvas.bounds().width);
        self.canvas.draw_text((0, self.y), text, style);
        self.y += style.measure(text).height;
    }

    pub fn lines_left(&self) -> usize {
        ((self.canvas.bounds().height - self.y) / LINE).max(0) as usize
    }
}

pub type Paragraph = (String, Color);

/// Returns the height that a [`Column`] of this width needs for the paragraphs.
pub fn height(paragraphs: &[Paragraph], width: i32) -> i32 {
    paragraphs
        .iter()
        .map(|(text, color)| TextStyle::new(*color).wrap(width).measure(text).height)
        .sum()
}

/// Returns the file name and the line. For a `mod.rs`, it also includes the folder.
pub fn short_location(caller: &SourceLine) -> String {
    let path = caller.file;
    let mut separators = path.rmatch_indices(['/', '\\']).map(|(at, _)| at + 1);
    let start = separators.nth(usize::from(path.ends_with("mod.rs"))).unwrap_or(0);
    format!("{}:{}", &path[start..], caller.line)
}

/// Returns a text such as "1 call" or "2 calls".
pub fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
