//! Measuring, aligning and wrapping text. Nothing here allocates.

use unicode_normalization::char::is_combining_mark;

use super::built_in::{JOINER, modifies_emoji};
use super::sheet::Font;
use super::symbols::is_emoji;
use crate::color::Color;
use crate::image::Image;
use crate::math::Rect;
use crate::raster::{Argument, Facts, Kept, Store};

/// Which part of each line is at the position given.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Align {
    /// The line begins there.
    #[default]
    Left,
    /// Its middle is there.
    Center,
    /// It ends there.
    Right,
}

/// How text looks.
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
}

impl<'a> TextStyle<'a> {
    /// The built-in font in this colour, aligned left and not wrapped.
    pub const fn new(color: Color) -> Self {
        Self { color, font: Font::BUILT_IN, zoom: 1, align: Align::Left, wrap: None }
    }

    /// Another colour.
    pub const fn color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// Another font.
    pub const fn font(self, font: &'a Font) -> Self {
        Self { font, ..self }
    }

    /// Draws each pixel as a square of this side. Below 1, nothing is drawn.
    pub const fn zoom(self, zoom: i32) -> Self {
        Self { zoom: if zoom < 0 { 0 } else { zoom }, ..self }
    }

    /// Another alignment.
    pub const fn align(self, align: Align) -> Self {
        Self { align, ..self }
    }

    /// Breaks lines longer than `width` pixels: at a space, or inside a word that has none.
    pub const fn wrap(self, width: i32) -> Self {
        Self { wrap: Some(width), ..self }
    }

    /// The rectangle that `text` covers when it is drawn at `(0, 0)`.
    pub fn measure(&self, text: &str) -> Rect {
        let mut area = Rect::default();
        for line in self.lines(text) {
            area.x = area.x.min(-self.overhang(line));
            area.width = area.width.max(self.width(line));
            area.height = area.height.saturating_add(self.line_height());
        }
        area
    }

    /// The longest start of `line` that is at most `width` pixels wide.
    pub fn fit<'t>(&self, line: &'t str, width: i32) -> &'t str {
        let mut room = i64::from(width);
        let fitting = clusters(line).take_while(|cluster| {
            room -= i64::from(self.advance(cluster));
            room >= 0
        });
        &line[..fitting.map(str::len).sum()]
    }

    pub(super) fn line_height(&self) -> i32 {
        self.font.height().saturating_mul(self.zoom)
    }

    /// How far left of its position a line begins.
    pub(super) fn overhang(&self, line: &str) -> i32 {
        match self.align {
            Align::Left => 0,
            Align::Center => self.width(line) / 2,
            Align::Right => self.width(line),
        }
    }

    pub(super) fn lines<'t>(&self, text: &'t str) -> impl Iterator<Item = &'t str> {
        text.split('\n').flat_map(|paragraph| {
            let first = self.break_line(paragraph);
            let next =
                |&(_, rest): &(_, &'t str)| (!rest.is_empty()).then(|| self.break_line(rest));
            std::iter::successors(Some(first), next).map(|(line, _)| line)
        })
    }

    /// The first line of `text`, and what is left.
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

/// How the inspector keeps a style: beside a copy of its font, unless that is the built-in one.
pub(crate) struct KeptStyle(TextStyle<'static>, Option<Font>);

impl Argument for TextStyle<'_> {
    type Kept = KeptStyle;
    fn keep(self, _: &mut Store) -> KeptStyle {
        let own_font = (!self.font.is_built_in()).then(|| self.font.clone());
        let Self { color, zoom, align, wrap, .. } = self;
        KeptStyle(TextStyle { color, font: Font::BUILT_IN, zoom, align, wrap }, own_font)
    }
}

impl Kept for KeptStyle {
    type Lent<'a> = TextStyle<'a>;
    fn lend(&self, _: &[Image]) -> TextStyle<'_> {
        TextStyle { font: self.1.as_ref().unwrap_or(Font::BUILT_IN), ..self.0 }
    }
    fn facts(&self, _: &[Image]) -> Facts {
        let TextStyle { color, zoom, align, .. } = self.0;
        Facts::of(&format_args!("{color:?} zoom={zoom} align={align:?}"))
            .flaw_if(zoom < 1, "no size: its zoom is below 1")
            .flaw_if(color.alpha() == 0, "transparent: its alpha is 0")
    }
}

impl From<Color> for TextStyle<'_> {
    fn from(color: Color) -> Self {
        Self::new(color)
    }
}

/// Cuts text into what shows as one character each: a letter with its accents, the letters of
/// one Hangul syllable, or an emoji with its skin tone and those that are joined to it.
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
