//! Measuring, aligning and wrapping text. Only `pages` allocates.

use unicode_normalization::char::is_combining_mark;

use super::built_in::{JOINER, modifies_emoji};
use super::sheet::Font;
use super::symbols::is_emoji;
use crate::color::Color;
use crate::image::Image;
use crate::math::Rect;
use crate::raster::{Argument, ArgumentInfo, Storage, StoredArgument};

/// Says which part of each line of text is at the position that you give.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Align {
    /// The line starts at the position.
    #[default]
    Left,
    /// The centre of the line is at the position.
    Center,
    /// The line ends at the position.
    Right,
}

/// The options for drawing text: its colour, font, zoom, alignment and wrapping.
///
/// ```
/// use gamelib::{Align, Color, Rect, TextStyle};
/// let heading = TextStyle::new(Color::WHITE).zoom(2).align(Align::Center);
/// assert_eq!(heading.measure("GAME\nOVER"), Rect::new(-32, 0, 64, 64));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct TextStyle<'a> {
    pub(super) color: Color,
    pub(super) font: &'a Font,
    pub(super) zoom: i32,
    align: Align,
    wrap: Option<i32>,
    reveal: Option<usize>,
}

impl<'a> TextStyle<'a> {
    /// Makes a style with this colour and the built-in font. It aligns left and does not wrap.
    pub const fn new(color: Color) -> Self {
        Self { color, font: Font::BUILT_IN, zoom: 1, align: Align::Left, wrap: None, reveal: None }
    }

    /// Sets the colour.
    pub const fn color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// Sets the font.
    pub const fn font(self, font: &'a Font) -> Self {
        Self { font, ..self }
    }

    /// Draws each pixel as a square of `zoom` × `zoom` pixels. A zoom below 1 draws nothing.
    pub const fn zoom(self, zoom: i32) -> Self {
        Self { zoom: if zoom < 0 { 0 } else { zoom }, ..self }
    }

    /// Sets the alignment.
    pub const fn align(self, align: Align) -> Self {
        Self { align, ..self }
    }

    /// Breaks lines that are wider than `width` pixels. A line breaks at a space if possible, and
    /// otherwise inside a word.
    pub const fn wrap(self, width: i32) -> Self {
        Self { wrap: Some(width), ..self }
    }

    /// Draws only the first `count` characters of the text, for a typewriter effect.
    ///
    /// The lines are broken and aligned for the whole text, so no word moves while it is typed. The
    /// text is complete when `count` reaches `text.chars().count()`.
    pub const fn reveal(self, count: usize) -> Self {
        Self { reveal: Some(count), ..self }
    }

    /// Returns the rectangle that `text` covers when it is drawn at `(0, 0)`.
    pub fn measure(&self, text: &str) -> Rect {
        let mut area = Rect::default();
        for line in self.lines(text) {
            area.x = area.x.min(-self.overhang(line));
            area.width = area.width.max(self.width(line));
            area.height = area.height.saturating_add(self.line_height());
        }
        area
    }

    /// Returns as much of the start of `line` as fits in `width` pixels.
    pub fn fit<'t>(&self, line: &'t str, width: i32) -> &'t str {
        let mut room = i64::from(width);
        let fitting = clusters(line).take_while(|cluster| {
            room -= i64::from(self.advance(cluster));
            room >= 0
        });
        &line[..fitting.map(str::len).sum()]
    }

    /// Returns the distance from the top of one line to the top of the next line, in pixels.
    pub fn line_height(&self) -> i32 {
        self.font.height().saturating_mul(self.zoom)
    }

    /// Returns how far to the left of its position a line starts.
    pub(super) fn overhang(&self, line: &str) -> i32 {
        match self.align {
            Align::Left => 0,
            Align::Center => self.width(line) / 2,
            Align::Right => self.width(line),
        }
    }

    /// Returns the lines that `draw_text` draws. A line ends at `\n`, or where the style wraps it.
    /// The spaces at which a line is wrapped belong to no line.
    ///
    /// ```
    /// use gamelib::{Color, TextStyle};
    /// let style = TextStyle::new(Color::WHITE).wrap(80);
    /// assert!(style.lines("Take this torch.\nGo!").eq(["Take this", "torch.", "Go!"]));
    /// assert_eq!(style.pages("Take this torch.\nGo!", 32), ["Take this\ntorch.", "Go!"]);
    /// ```
    pub fn lines<'t>(self, text: &'t str) -> impl Iterator<Item = &'t str> + use<'a, 't> {
        text.split('\n').flat_map(move |paragraph| {
            let first = self.break_line(paragraph);
            let next =
                move |&(_, rest): &(_, &'t str)| (!rest.is_empty()).then(|| self.break_line(rest));
            std::iter::successors(Some(first), next).map(|(line, _)| line)
        })
    }

    /// Splits `text` into pages that are at most `height` pixels high. There is at least one page,
    /// and a page has at least one line. The lines of a page are separated by `\n`.
    #[inline]
    pub fn pages(&self, text: &str, height: i32) -> Vec<String> {
        let lines_per_page = (height / self.line_height().max(1)).max(1) as usize;
        Vec::from_iter(self.lines(text)).chunks(lines_per_page).map(|it| it.join("\n")).collect()
    }

    /// Returns the end of `text` that [`Self::reveal`] hides.
    pub(super) fn hidden<'t>(&self, text: &'t str) -> &'t str {
        let first_hidden = self.reveal.and_then(|count| text.char_indices().nth(count));
        &text[first_hidden.map_or(text.len(), |(at, _)| at)..]
    }

    /// Splits `text` into its first line and the rest.
    fn break_line<'t>(&self, text: &'t str) -> (&'t str, &'t str) {
        let fitting = self.wrap.map_or(text, |width| self.fit(text, width));
        let end = match fitting.rfind(' ') {
            _ if fitting.len() == text.len() => return (text, ""),
            _ if text[fitting.len()..].starts_with(' ') => fitting.len(),
            Some(space) if space > 0 => space,
            _ => fitting.len().max(clusters(text).next().map_or(0, str::len)),
        };
        (text[..end].trim_end_matches(' '), text[end..].trim_start_matches(' '))
    }

    fn advance(&self, cluster: &str) -> i32 {
        self.font.with_glyph(cluster, |_, width| width.saturating_mul(self.zoom))
    }

    fn width(&self, line: &str) -> i32 {
        clusters(line).map(|cluster| self.advance(cluster)).fold(0, i32::saturating_add)
    }
}

/// A style as the inspector stores it. It has a clone of the font instead of a reference.
pub(crate) struct StoredStyle(TextStyle<'static>, Font);

impl Argument for TextStyle<'_> {
    type Stored = StoredStyle;
    fn store(self, _: &mut Storage) -> StoredStyle {
        let Self { color, zoom, align, wrap, reveal, .. } = self;
        StoredStyle(
            TextStyle { color, font: Font::BUILT_IN, zoom, align, wrap, reveal },
            self.font.clone(),
        )
    }
}

impl StoredArgument for StoredStyle {
    type Restored<'a> = TextStyle<'a>;
    fn restore(&self, _: &[Image]) -> TextStyle<'_> {
        TextStyle { font: &self.1, ..self.0 }
    }
    fn info(&self, _: &[Image]) -> ArgumentInfo {
        let TextStyle { color, zoom, align, reveal, .. } = self.0;
        let shown = reveal.map(|count| format!(" reveal={count}")).unwrap_or_default();
        ArgumentInfo::of(&format_args!("{color:?} zoom={zoom} align={align:?}{shown}"))
            .problem_if(reveal == Some(0), "reveals no character")
            .problem_if(zoom < 1, "has a zoom below 1")
            .problem_if(color.alpha() == 0, "has an alpha of 0")
    }
}

impl From<Color> for TextStyle<'_> {
    fn from(color: Color) -> Self {
        Self::new(color)
    }
}

/// Splits text into *clusters*. A cluster looks like one character: a letter with its accents, the
/// letters of one Hangul syllable, or an emoji with its skin tone and any joined emoji.
pub(super) fn clusters(mut text: &str) -> impl Iterator<Item = &str> {
    let joins_previous = |c: char| matches!(c, '\u{1160}'..='\u{11FF}') || is_combining_mark(c);
    std::iter::from_fn(move || {
        let end = match text.as_bytes() {
            [] => return None,
            [0..128] | [0..128, 0..128, ..] => 1,
            _ => {
                let is_picture = text.starts_with(is_emoji);
                let joins = |at: usize, c: char| {
                    let joins_picture = || {
                        c == JOINER
                            || modifies_emoji(c)
                            || is_emoji(c) && text[..at].ends_with(JOINER)
                    };
                    joins_previous(c) || is_picture && joins_picture()
                };
                let mut following = text.char_indices().skip(1);
                following.find(|&(at, c)| !joins(at, c)).map_or(text.len(), |(at, _)| at)
            }
        };
        let cluster;
        (cluster, text) = text.split_at(end);
        Some(cluster)
    })
}
