//! Reads level files in the community's formats: plain text and SLC XML.
//!
//! A broken board stays in the list, so that the other boards keep their numbers.

mod entry;
mod layout;
mod notes;
mod slc;

use std::rc::Rc;

use encoding_rs::mem::decode_latin1;
use encoding_rs::{Encoding, UTF_8};
use gamelib::{Error, InputFile, Result, text};
use quick_xml::Reader;
use quick_xml::events::Event;

use super::rules::Level;
use crate::text_file;
use entry::Entries;
pub use entry::{Entry, Fault};

/// The largest file that is read.
pub const MAX_FILE_BYTES: usize = 16 << 20;

/// The boards of one file.
#[derive(Clone, Debug)]
pub struct Collection {
    /// The file's name in messages.
    pub name: String,
    /// Every board in the file's order, including broken boards. There is at least one.
    pub entries: Vec<Entry>,
    guessed_encoding: Option<&'static str>,
}

impl Collection {
    /// The levels that ship with the game.
    pub fn built_in() -> Self {
        let entries = read(include_str!("../../../../assets/sokoban/levels.sok"));
        let entries = entries.expect("a test reads them");
        Self { name: "built-in levels".into(), entries, guessed_encoding: None }
    }

    /// Reads a file's bytes. It fails only if there is no board at all, or a limit is passed.
    pub fn parse(name: &str, bytes: &[u8]) -> Result<Self> {
        let in_file = |cause| Error::new(format!("{name}: {cause}"));
        let (text, guessed_encoding) = decode(bytes).map_err(in_file)?;
        Ok(Self { name: name.into(), entries: read(&text).map_err(in_file)?, guessed_encoding })
    }

    pub(super) fn of_file(file: &InputFile) -> Result<Self> {
        let collection = Self::parse(&file.path.display().to_string(), &file.bytes)?;
        if let Some(encoding) = collection.guessed_encoding {
            text::print_error(&format!("note: {}: read as {encoding}", collection.name));
        }
        Ok(collection)
    }

    /// The level at `index`. If it is broken, the error says where and why.
    pub fn level(&self, index: usize) -> Result<Rc<Level>> {
        self.entries[index].level.clone().map_err(|Fault { line, cause }| {
            Error::new(format!("{}, line {line} (level {}): {cause}", self.name, index + 1))
        })
    }
}

fn read(text: &str) -> Result<Vec<Entry>, String> {
    let mut entries = Entries::default();
    if slc::is_slc(text) {
        slc::read(text, &mut entries)?;
    } else {
        layout::read(text, &mut entries)?;
    }
    match entries.list {
        _ if text.trim().is_empty() => Err("the file is empty".into()),
        none if none.is_empty() => Err("no level found; a board is rows like #@ $ .#".into()),
        entries => Ok(entries),
    }
}

/// Returns the text, and the name of its encoding if that was guessed. Boards are ASCII, so a wrong
/// guess can only spoil a title.
fn decode(bytes: &[u8]) -> Result<(String, Option<&'static str>), String> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(format!("larger than the limit of {} MiB; split it", MAX_FILE_BYTES >> 20));
    }
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\x1F\x8B") {
        return Err("this is a compressed archive; unpack it first".into());
    }
    let decoded = if cfg!(target_arch = "wasm32") {
        // The tables of all encodings would make a page's download 200 KB larger.
        let text = text::decode(bytes).or_else(|| text::decode(decode_latin1(bytes).as_bytes()));
        text.map(|text| (text, None))
    } else if let Some(encoding) = declared_encoding(bytes) {
        text::decode_or(bytes, encoding.name()).map(|text| (text, None))
    } else {
        text_file::decode(bytes)
    };
    decoded.ok_or_else(|| {
        let line = 1 + bytes.iter().take_while(|&&it| it != 0).filter(|&&it| it == b'\n').count();
        format!("not a text file, or a damaged one: line {line} holds a NUL byte; save it as UTF-8")
    })
}

/// The legacy encoding that an XML declaration names.
fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let Ok(Event::Decl(declaration)) = Reader::from_reader(bytes.trim_ascii_start()).read_event()
    else {
        return None;
    };
    let encoding = Encoding::for_label(declaration.encoding()?.ok()?.as_bytes());
    encoding.filter(|encoding| encoding.output_encoding() != UTF_8)
}

#[cfg(test)]
mod tests;
