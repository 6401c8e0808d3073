//! Parses JSON, for the readers of Tiled's and Aseprite's files.

use std::borrow::Cow;

use hifijson::SliceLexer;
use hifijson::token::Lex;
use hifijson::value::{Value, parse_bounded};

use crate::error::{Error, Result};

/// Values are read by recursion, so a deeper file could overflow the stack.
const MAX_DEPTH: usize = 50;

/// Numbers, and strings without escapes, are slices of the file's text.
pub type Json<'a> = Value<&'a str, Cow<'a, str>>;
/// The members of an object, in the order of the file.
pub type Members<'a> = [(Cow<'a, str>, Json<'a>)];

pub fn parse(text: &str) -> Result<Json<'_>> {
    let mut lexer = SliceLexer::new(text.as_bytes());
    let root = lexer.exactly_one(Lex::ws_peek, |next, lexer| parse_bounded(MAX_DEPTH, next, lexer));
    root.map_err(|cause| {
        let line = line_at(text, text.len() - lexer.as_slice().len());
        Error::new(format!("line {line}: the JSON is damaged: {cause}"))
    })
}

/// Returns the number of the line that contains the byte at `offset`.
pub fn line_at(text: &str, offset: usize) -> usize {
    text.as_bytes()[..offset].split(|&byte| byte == b'\n').count()
}

/// A value that is not an object has no members.
pub fn members_of<'a, 'b>(value: &'a Json<'b>) -> &'a Members<'b> {
    if let Value::Object(members) = value { members } else { &[] }
}

pub fn member<'a, 'b>(members: &'a Members<'b>, name: &str) -> Option<&'a Json<'b>> {
    members.iter().find(|(key, _)| key == name).map(|(_, value)| value)
}
