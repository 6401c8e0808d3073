//! SLC, the XML format: each `<Level Id="title">` holds its rows as `<L>` elements.
//!
//! A DOCTYPE is skipped, so nothing is fetched and none of its entities is expanded.

use quick_xml::Reader;
use quick_xml::escape::{resolve_predefined_entity, unescape};
use quick_xml::events::{BytesRef, BytesStart, Event};

use super::entry::{Entries, Fault, Line};

pub fn is_slc(text: &str) -> bool {
    text.trim_start().starts_with('<') && ["<L>", "<l>", ":L>"].iter().any(|tag| text.contains(tag))
}

/// A `<Level>` whose end tag has not been read yet.
struct OpenLevel {
    title: String,
    line: usize,
    /// Each row, with the number of its line.
    rows: Vec<(usize, String)>,
    is_in_row: bool,
}

impl OpenLevel {
    /// Adds the level to `entries`. If there is a `fault`, the level is added as broken.
    fn close(self, entries: &mut Entries, fault: Option<Fault>) -> Result<(), String> {
        let mut lines: Vec<Line> =
            self.rows.iter().map(|(number, text)| Line { number: *number, text }).collect();
        let no_rows = || Fault { line: self.line, cause: "the <Level> has no <L> rows".into() };
        let fault = fault.or_else(|| lines.is_empty().then(no_rows));
        if lines.is_empty() {
            lines.push(Line { number: self.line, text: "" });
        }
        let entry = entries.add(&self.title, &lines)?;
        if let Some(fault) = fault {
            entry.level = Err(fault);
        }
        Ok(())
    }
}

pub fn read(text: &str, entries: &mut Entries) -> Result<(), String> {
    let mut reader = Reader::from_str(text);
    // Descriptions often have unescaped `&` and stray tags. The levels are still usable.
    let config = reader.config_mut();
    config.allow_dangling_amp = true;
    config.allow_unmatched_ends = true;
    config.check_end_names = false;
    config.expand_empty_elements = true;

    let mut open: Option<OpenLevel> = None;
    let (mut line, mut counted) = (1, 0);
    loop {
        let position = (reader.buffer_position() as usize).clamp(counted, text.len());
        line += text.as_bytes()[counted..position].iter().filter(|&&byte| byte == b'\n').count();
        counted = position;

        let unclosed = || Some(Fault { line, cause: "the level is cut short: no </Level>".into() });
        let event = match (reader.read_event(), open.take()) {
            (Ok(Event::Eof), None) => return Ok(()),
            (Ok(Event::Eof), Some(level)) => return level.close(entries, unclosed()),
            (Err(cause), level) => {
                // The earlier levels are kept. A broken last entry says that the rest is missing.
                let cause = format!("the XML cannot be read from here on: {cause}");
                let level = level.unwrap_or_else(|| open_level(String::new(), line));
                return level.close(entries, Some(Fault { line, cause }));
            }
            (Ok(Event::Start(tag)), level) if is_named(tag.local_name().as_ref(), "Level") => {
                level.map_or(Ok(()), |level| level.close(entries, unclosed()))?;
                open = Some(open_level(title(&tag), line));
                continue;
            }
            (Ok(Event::End(tag)), Some(level)) if is_named(tag.local_name().as_ref(), "Level") => {
                level.close(entries, None)?;
                continue;
            }
            (Ok(event), level) => {
                open = level;
                event
            }
        };
        if let Some(level) = &mut open {
            read_within(level, &event, line);
        }
    }
}

fn open_level(title: String, line: usize) -> OpenLevel {
    OpenLevel { title, line, rows: Vec::new(), is_in_row: false }
}

fn read_within(level: &mut OpenLevel, event: &Event, line: usize) {
    let row = level.rows.last_mut().filter(|_| level.is_in_row).map(|(_, row)| row);
    match (event, row) {
        (Event::Start(tag), _) if is_named(tag.local_name().as_ref(), "L") => {
            level.rows.push((line, String::new()));
            level.is_in_row = true;
        }
        (Event::End(_), _) => level.is_in_row = false,
        (Event::Text(text), Some(row)) => row.push_str(text),
        (Event::CData(text), Some(row)) => row.push_str(text),
        (Event::GeneralRef(reference), Some(row)) => row.push(resolve(reference)),
        _ => {}
    }
}

fn is_named(name: &str, wanted: &str) -> bool {
    name.eq_ignore_ascii_case(wanted)
}

/// The character that `&…;` stands for. An entity that the file defines is read as `&`.
fn resolve(reference: &BytesRef) -> char {
    let predefined = || resolve_predefined_entity(reference)?.chars().next();
    reference.resolve_char_ref().ok().flatten().or_else(predefined).unwrap_or('&')
}

fn title(level: &BytesStart) -> String {
    let mut attributes = level.attributes();
    let mut attributes = attributes.with_checks(false).map_while(Result::ok);
    let id = attributes.find(|attribute| is_named(attribute.key.as_ref(), "Id"));
    id.map(|id| unescape(&id.value).unwrap_or(id.value.clone()).into_owned()).unwrap_or_default()
}
