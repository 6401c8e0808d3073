//! An object of a JSON file. Its errors name the line, and say how to fix the file.

use std::fmt::Display;
use std::ops::RangeInclusive;

use hifijson::value::Value;

use crate::error::{Error, Result};
use crate::json::{Json, Members, line_at, member, members_of};
use crate::text::excerpt;

pub(super) const EXPORT_AGAIN: &str = "export the sheet from Aseprite again";

#[derive(Clone, Copy)]
pub(super) struct Object<'a> {
    /// The text of the whole file.
    text: &'a str,
    members: &'a Members<'a>,
    /// The key under which this object, or its list, was found. It gives a line to an empty object.
    key: &'a str,
}

impl<'a> Object<'a> {
    pub fn root(text: &'a str, root: &'a Json<'a>) -> Self {
        Self { text, members: members_of(root), key: text }
    }

    pub fn get(self, name: &str) -> Option<&'a Json<'a>> {
        member(self.members, name)
    }

    /// If the member is missing, this returns an empty object.
    pub fn child(self, name: &str) -> Self {
        Self { members: self.get(name).map_or(&[], members_of), key: self.key_of(name), ..self }
    }

    /// Returns the items of a list, or the values of an object in the order of [`by_number`].
    pub fn children(self, name: &str) -> Result<Vec<Self>> {
        let key = self.key_of(name);
        let object = |value| Self { members: members_of(value), key, ..self };
        match self.get(name) {
            None => Ok(Vec::new()),
            Some(Value::Array(items)) => Ok(items.iter().map(object).collect()),
            Some(Value::Object(members)) => {
                Ok(by_number(members).into_iter().map(object).collect())
            }
            Some(_) => Err(self.wrong(name, "a list")),
        }
    }

    pub fn string(self, name: &str) -> Result<&'a str> {
        match self.get(name) {
            Some(Value::String(text)) => Ok(text),
            _ => Err(self.wrong(name, "a text")),
        }
    }

    /// Aseprite writes some numbers in quotes, so this accepts both forms.
    pub fn integer(self, name: &str, range: RangeInclusive<i32>) -> Result<i32> {
        let number: Option<f64> = match self.get(name) {
            Some(Value::Number((digits, _))) => digits.parse().ok(),
            Some(Value::String(digits)) => digits.parse().ok(),
            _ => None,
        };
        let integer = number.filter(|it| it.fract() == 0.0).map(|it| it as i32);
        integer.filter(|it| range.contains(it)).ok_or_else(|| {
            let (least, most) = range.into_inner();
            self.wrong(name, format_args!("a whole number from {least} to {most}"))
        })
    }

    /// Makes the error for a member that is missing or has a wrong value.
    pub fn wrong(self, name: &str, expected: impl Display) -> Error {
        let found = self.get(name).map_or("missing".into(), Json::to_string);
        let found = excerpt(&found);
        self.error(
            name,
            format_args!("`{name}` is {found}, but should be {expected}: {EXPORT_AGAIN}"),
        )
    }

    /// Makes an error that names the line of a member.
    pub fn error(self, name: &str, problem: impl Display) -> Error {
        // A key is a slice of the text, unless the key has escapes.
        let offset = self.key_of(name).as_ptr().addr().wrapping_sub(self.text.as_ptr().addr());
        let line = line_at(self.text, if offset < self.text.len() { offset } else { 0 });
        Error::new(format!("line {line}: {problem}"))
    }

    /// Returns the key `name` as it is in the text. If it is missing, this returns a key nearby.
    fn key_of(self, name: &str) -> &'a str {
        let found = self.members.iter().find(|(key, _)| key == name).or(self.members.first());
        found.map_or(self.key, |(key, _)| key)
    }
}

/// If the keys differ only in a number, as `hero 9.ase` and `hero 10.ase` do, this sorts the values
/// by that number. Aseprite writes them in that order, but a JSON formatter can change the order.
fn by_number<'a>(members: &'a Members<'a>) -> Vec<&'a Json<'a>> {
    // Returns the text around the last number of a key, and that number.
    let split = |key: &'a str| {
        let (start, after) = key.split_at(key.rfind(|c: char| c.is_ascii_digit())? + 1);
        let before = start.trim_end_matches(|c: char| c.is_ascii_digit());
        Some(((before, after), start[before.len()..].parse::<u32>().ok()?))
    };
    let mut values = Vec::from_iter(members.iter().map(|(key, value)| (split(key), value)));
    let mut patterns = values.iter().map(|(key, _)| key.map(|(around, _)| around));
    if patterns.next().is_some_and(|first| patterns.all(|other| other == first)) {
        values.sort_by_key(|&(key, _)| key);
    }
    values.into_iter().map(|(_, value)| value).collect()
}
