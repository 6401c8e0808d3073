//! Level files as the community writes them: plain text or SLC XML, in any encoding.
//!
//! A broken board keeps its place in the list, so the others keep their numbers.

mod entry;
mod layout;
mod notes;
mod slc;

use std::rc::Rc;

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};
use gamelib::{Error, Result};

use super::rules::Level;
use entry::Entries;
pub use entry::{Entry, Fault};

/// The largest file that is read.
pub const MAX_FILE_BYTES: usize = 16 << 20;

/// The boards of one file.
#[derive(Clone, Debug)]
pub struct Collection {
    /// What messages call the file.
    pub name: String,
    /// Every board in the file's order, broken ones too. There is at least one.
    pub entries: Vec<Entry>,
}

impl Collection {
    /// The levels that ship with the game.
    pub fn built_in() -> Self {
        Self::parse("built-in levels", include_bytes!("../../../../assets/sokoban/levels.sok"))
            .expect("a test reads the built-in levels")
    }

    /// Reads a file's bytes. It fails only if there is no board at all, or a limit is passed.
    pub fn parse(name: &str, bytes: &[u8]) -> Result<Self> {
        let entries = read(bytes).map_err(|cause| Error::new(format!("{name}: {cause}")))?;
        Ok(Self { name: name.into(), entries })
    }

    /// The level at `index`. If it is broken, the error says where and why.
    pub fn level(&self, index: usize) -> Result<Rc<Level>> {
        self.entries[index].level.clone().map_err(|Fault { line, cause }| {
            Error::new(format!("{}, line {line} (level {}): {cause}", self.name, index + 1))
        })
    }
}

fn read(bytes: &[u8]) -> Result<Vec<Entry>, String> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(format!("larger than the limit of {} MiB; split it", MAX_FILE_BYTES >> 20));
    }
    let text = decode(bytes)?;
    let mut entries = Entries::default();
    if slc::is_slc(&text) {
        slc::read(&text, &mut entries)?;
    } else {
        layout::read(&text, &mut entries)?;
    }
    match entries.into_vec() {
        _ if text.trim().is_empty() => Err("the file is empty".into()),
        none if none.is_empty() => Err("no level found; a board is rows like #@ $ .#".into()),
        entries => Ok(entries),
    }
}

/// Boards are ASCII, so a wrong guess at a legacy encoding can spoil a title but never a level.
fn decode(bytes: &[u8]) -> Result<String, String> {
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\x1F\x8B") {
        return Err("this is a compressed archive; unpack it first".into());
    }
    if let Some(line) = line_of_stray_zero(bytes) {
        return Err(format!("not a text file, or a damaged one: line {line} holds a NUL byte"));
    }
    let legacy = || {
        // A page opens no files, and is 200 KB smaller without the tables of every encoding.
        if cfg!(target_arch = "wasm32") {
            return None;
        }
        let text = declared_encoding(bytes).unwrap_or(WINDOWS_1252).decode(bytes).0;
        let is_binary = text.trim_end_matches('\0').contains('\0');
        if is_binary { None } else { gamelib::text::decode(text.as_bytes()) }
    };
    let text = gamelib::text::decode(bytes).or_else(legacy);
    text.ok_or_else(|| "not a text file; levels are text or XML".into())
}

/// Boards in UTF-16 are half zero bytes, and in other encodings have none. A few are damage,
/// and would make a file in a legacy encoding pass for UTF-16.
fn line_of_stray_zero(bytes: &[u8]) -> Option<usize> {
    let unpadded = &bytes[..bytes.iter().rposition(|&byte| byte != 0)?];
    let count = |bytes: &[u8], wanted| bytes.iter().filter(|&&byte| byte == wanted).count();
    let first = unpadded.iter().position(|&byte| byte == 0)?;
    let is_wide = Encoding::for_bom(bytes).is_some_and(|(encoding, _)| encoding != UTF_8)
        || count(unpadded, 0) * 8 > unpadded.len();
    (!is_wide).then(|| 1 + count(&bytes[..first], b'\n'))
}

/// The legacy encoding that an XML declaration names.
fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let declaration = bytes.trim_ascii_start().strip_prefix(b"<?xml")?;
    let declaration = str::from_utf8(declaration.split(|&byte| byte == b'>').next()?).ok()?;
    let label = declaration.split_once("encoding")?.1.split(['"', '\'']).nth(1)?;
    Encoding::for_label(label.as_bytes()).filter(|encoding| encoding.output_encoding() != UTF_8)
}

#[cfg(test)]
mod tests;
