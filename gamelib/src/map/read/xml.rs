//! An XML file as a tree of elements. Each element can name its file and its line in an error.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::json;
use crate::color::Color;
use crate::error::{Error, Result};
use crate::math::Vec2;
use crate::text::{decode, excerpt};

/// Groups and properties are read by recursion, so a deeper file could overflow the stack.
const MAX_DEPTH: usize = 100;

pub(super) struct Document {
    path: PathBuf,
    text: String,
    /// This is `false` for XML that was converted from JSON, because its line numbers would not
    /// help the user.
    has_lines: bool,
}

pub(super) struct Element<'a> {
    document: &'a Document,
    line: usize,
    tag: BytesStart<'a>,
    pub children: Vec<Element<'a>>,
    pub text: String,
}

impl Document {
    pub fn new(path: &Path, bytes: &[u8]) -> Result<Self> {
        let problem = match decode(bytes) {
            None => "not Unicode text: save it as UTF-8",
            Some(text) => match text.trim_start().chars().next() {
                Some('<') => return Ok(Self { path: path.into(), text, has_lines: true }),
                Some('{') => {
                    let text = json::to_xml(&text).map_err(|cause| Error::in_file(path, cause))?;
                    return Ok(Self { path: path.into(), text, has_lines: false });
                }
                Some(_) => "not a file of Tiled's: it should be XML",
                None => "the file is empty",
            },
        };
        Err(Error::in_file(path, problem))
    }

    /// Parses the file, whose outermost element must have this name.
    pub fn root(&self, name: &str) -> Result<Element<'_>> {
        let mut reader = Reader::from_str(&self.text);
        reader.config_mut().expand_empty_elements = true;
        let (mut open, mut line) = (Vec::<Element>::new(), 1);
        let root = loop {
            let start = reader.buffer_position() as usize;
            let event = reader.read_event().map_err(Into::into);
            let root = event.and_then(|event| self.add(event, line, &mut open));
            match root {
                Ok(Some(root)) => break root,
                Ok(None) => {}
                Err(cause) => return Err(self.error_at(line, cause)),
            }
            let read = &self.text.as_bytes()[start..reader.buffer_position() as usize];
            line += read.iter().filter(|&&byte| byte == b'\n').count();
        };
        if root.name() != name {
            let found = excerpt(root.name());
            return Err(root.error(format_args!("this should be a {name}, but it is a {found}")));
        }
        Ok(root)
    }

    fn error_at(&self, line: usize, problem: impl Display) -> Error {
        let position = if self.has_lines { format!("line {line}: ") } else { String::new() };
        Error::in_file(&self.path, format_args!("{position}{problem}"))
    }

    /// Adds one XML event to the `open` elements. When the outermost element ends, it returns that
    /// element.
    fn add<'a>(
        &'a self,
        event: Event<'a>,
        line: usize,
        open: &mut Vec<Element<'a>>,
    ) -> Result<Option<Element<'a>>, Box<dyn std::error::Error>> {
        match (event, &mut open[..]) {
            (Event::Eof, _) => return Err("the file is cut short".into()),
            (Event::Start(_), open) if open.len() == MAX_DEPTH => {
                return Err(format!("things are nested more than {MAX_DEPTH} deep").into());
            }
            (Event::Start(tag), _) => {
                // The check for repeated attributes would take quadratic time.
                for attribute in tag.attributes().with_checks(false) {
                    unescape(&attribute?.value)?;
                }
                let (children, text) = Default::default();
                open.push(Element { document: self, line, tag, children, text });
            }
            (Event::Text(text), [.., parent]) => parent.text += &text,
            (Event::GeneralRef(name), [.., parent]) => {
                parent.text += &unescape(&format!("&{};", &*name))?
            }
            (Event::CData(text), [.., parent]) => parent.text += &text,
            (Event::End(_), _) => match (open.pop(), open.last_mut()) {
                (closed, Some(parent)) => parent.children.extend(closed),
                (closed, None) => return Ok(closed),
            },
            _ => {}
        }
        Ok(None)
    }
}

impl<'a> Element<'a> {
    pub fn name(&self) -> &str {
        self.tag.name().0
    }

    pub fn error(&self, problem: impl Display) -> Error {
        self.document.error_at(self.line, problem)
    }

    pub fn children_named(&self, name: &str) -> impl Iterator<Item = &Element<'a>> {
        self.children.iter().filter(move |child| child.name() == name)
    }

    pub fn child(&self, name: &str) -> Option<&Element<'a>> {
        self.children_named(name).next()
    }

    /// Returns the value of an attribute. As in Tiled, an empty attribute is the same as a missing
    /// attribute.
    pub fn get(&self, name: &str) -> Option<String> {
        let attribute = self.tag.try_get_attribute(name).ok()??;
        let value = unescape(&attribute.value).ok()?;
        (!value.is_empty()).then(|| value.into_owned())
    }

    /// Returns the class of a tile or an object. Tiled 1.9 writes `class`, and other versions write
    /// `type`.
    pub fn class(&self) -> Option<String> {
        self.get("class").or_else(|| self.get("type"))
    }

    /// Returns the path in an attribute. The path is relative to the file of this element.
    pub fn file(&self, name: &str) -> Option<PathBuf> {
        Some(self.document.path.parent()?.join(self.get(name)?.replace('\\', "/")))
    }

    pub fn flag(&self, name: &str) -> Option<bool> {
        Some(self.get(name)?.trim().parse::<i32>().ok()? != 0)
    }

    /// Reads an integer attribute. A missing attribute is 0.
    pub fn integer<T>(&self, name: &str, range: RangeInclusive<T>) -> Result<T>
    where
        T: FromStr + PartialOrd + Display,
    {
        let text = self.get(name).unwrap_or_else(|| "0".into());
        let (number, first, last) = (text.trim().parse().ok(), range.start(), range.end());
        let wrong = || self.wrong(name, format_args!("a whole number from {first} to {last}"));
        number.filter(|it| range.contains(it)).ok_or_else(wrong)
    }

    pub fn float(&self, name: &str, default: f32) -> Result<f32> {
        let Some(text) = self.get(name) else { return Ok(default) };
        parse_float(&text).ok_or_else(|| self.wrong(name, "a number such as 1.5"))
    }

    /// Reads two attributes that belong together, such as `x` and `y`.
    pub fn vector(&self, [x, y]: [&str; 2], default: f32) -> Result<Vec2> {
        Ok(Vec2::new(self.float(x, default)?, self.float(y, default)?))
    }

    pub fn color(&self, name: &str) -> Result<Option<Color>> {
        let parse =
            |text: String| parse_color(&text).ok_or_else(|| self.wrong(name, "like #rrggbb"));
        self.get(name).map(parse).transpose()
    }

    pub fn wrong(&self, name: &str, expected: impl Display) -> Error {
        let found = self.get(name).map_or("missing".into(), |it| format!("`{}`", excerpt(&it)));
        self.error(format_args!("`{name}` is {found}, but it should be {expected}"))
    }
}

pub(super) fn parse_float(text: &str) -> Option<f32> {
    text.trim().parse().ok().filter(|number: &f32| number.is_finite())
}

/// Reads `rgb`, `rrggbb` or `aarrggbb`, with or without a `#`.
pub(super) fn parse_color(text: &str) -> Option<Color> {
    let digits = text.trim().trim_start_matches('#');
    let value = u32::from_str_radix(digits, 16).ok()?;
    let doubled = |shift: u32| 0x11 * (value >> shift & 0xF) as u8;
    match digits.len() {
        3 => Some(Color::rgb(doubled(8), doubled(4), doubled(0))),
        6 => Some(Color(value).with_alpha(255)),
        8 => Some(Color(value)),
        _ => None,
    }
}
