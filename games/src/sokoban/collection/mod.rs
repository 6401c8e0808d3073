//! Reads level files in the community's formats: plain text and SLC XML.
//!
//! A broken board stays in the list, so that the other boards keep their numbers.

mod entry;
mod layout;
mod notes;
mod slc;

use std::rc::Rc;

use encoding_rs::mem::decode_latin1;
use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};
use gamelib::{Error, InputFile, Result, text};
use quick_xml::Reader;
use quick_xml::events::Event;

use super::rules::Level;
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
}

impl Collection {
    /// The levels that ship with the game.
    pub fn built_in() -> Self {
        let entries = read(include_str!("../../../../assets/sokoban/levels.sok"));
        Self { name: "built-in levels".into(), entries: entries.expect("a test reads them") }
    }

    /// Reads a file's bytes. It fails only if there is no board at all, or a limit is passed.
    pub fn parse(name: &str, bytes: &[u8]) -> Result<Self> {
        let entries = decode(bytes).and_then(|text| read(&text));
        let entries = entries.map_err(|cause| Error::new(format!("{name}: {cause}")))?;
        Ok(Self { name: name.into(), entries })
    }

    pub(super) fn of_file(file: &InputFile) -> Result<Self> {
        Self::parse(&file.path.display().to_string(), &file.bytes)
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
    match entries.into_vec() {
        _ if text.trim().is_empty() => Err("the file is empty".into()),
        none if none.is_empty() => Err("no level found; a board is rows like #@ $ .#".into()),
        entries => Ok(entries),
    }
}

/// Boards are ASCII, so a wrong guess at a legacy encoding can spoil a title but never a level.
fn decode(bytes: &[u8]) -> Result<String, String> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(format!("larger than the limit of {} MiB; split it", MAX_FILE_BYTES >> 20));
    }
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\x1F\x8B") {
        return Err("this is a compressed archive; unpack it first".into());
    }
    let text = match cfg!(target_arch = "wasm32") {
        // The tables of every encoding would make a page's download 200 KB larger.
        true => text::decode(bytes).or_else(|| text::decode(decode_latin1(bytes).as_bytes())),
        false => text::decode_or(bytes, declared_encoding(bytes).unwrap_or(WINDOWS_1252).name()),
    };
    text.ok_or_else(|| {
        let line = 1 + bytes.iter().take_while(|&&it| it != 0).filter(|&&it| it == b'\n').count();
        format!("not a text file, or a damaged one: line {line} holds a NUL byte")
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
