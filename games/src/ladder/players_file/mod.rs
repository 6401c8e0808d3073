//! Reads a list of players as Notepad and Excel save it, or as it is pasted from Markdown.
//!
//! If a title were read as a player, or a player as a title, the outcome would be wrong. So a line
//! is skipped only when it is clearly not a player, and a note tells the user. An ambiguous file is
//! refused.

mod headings;
mod markers;
mod pasted;
mod rows;

use std::collections::BTreeSet;

use super::rules::count;
use crate::text_file;
use headings::{Heading, heading};
use markers::after_marker;
pub use pasted::{parse_pasted, split_line};
pub use rows::of_list as split_list;
use rows::{Row, Underline, is_in_number};

/// The largest file that is read. This is many times the size that 24 players need.
pub const MAX_BYTES: usize = 64 * 1024;
/// If more rows than this are above the headings, they are probably players and not a title.
const MOST_TITLE_ROWS: usize = 5;
const MARKERS_NOTE: &str = "left out the bullets or numbers before the names";
const QUOTE_HINT: &str = "put quotes around text that holds the separator";

/// What a file holds.
#[derive(Debug)]
pub struct PlayersFile {
    pub names: Vec<String>,
    /// One result for each name, or `None` if the file has no results.
    pub results: Option<Vec<String>>,
    /// What was inferred or left out, for the user to check.
    pub notes: Vec<String>,
}

/// Where the names are, and the results if there are any.
struct Columns {
    names: usize,
    results: Option<usize>,
}

/// An error is a sentence that names the line and the fix.
pub fn parse(bytes: &[u8]) -> Result<PlayersFile, String> {
    let (text, encoding) = decode(bytes)?;
    let mut notes = Vec::from_iter(encoding.map(|name| format!("read as {name}")));
    let mut rows = rows::of_file(&text)?;
    if rows.is_empty() {
        return Err("it is empty (0 players); write one name a line".into());
    }
    let (columns, players) = match find_headings(&rows) {
        Some(at) => (headed_columns(&rows, at, &mut notes)?, &mut rows[at + 1..]),
        None => (bare_columns(&rows, &mut notes)?, &mut rows[..]),
    };
    if let Some(row) = players.iter().find(|row| is_headings(row)) {
        return Err(format!("{} looks like a second row of headings; delete it", quote(row)));
    }
    remove_markers(players, columns.names, &mut notes)?;

    let column = |column| -> Vec<String> {
        players.iter().map(|row| row.cell(column).to_string()).filter(|c| !c.is_empty()).collect()
    };
    let names = column(columns.names);
    let results = columns.results.map(column).filter(|results| !results.is_empty());
    for row in players.iter() {
        let lacks = |column| row.cell(column).is_empty();
        let missing = match columns.results {
            _ if lacks(columns.names) => "name",
            Some(column) if results.is_some() && lacks(column) => "result",
            _ => continue,
        };
        let results = count(results.map_or(0, |results| results.len()), "result");
        return Err(format!(
            "{} has no {missing} ({}, {results}); add one, or delete the line if it is a title",
            quote(row),
            count(names.len(), "name"),
        ));
    }
    // `coffee 5,000` could also be one name.
    let cuts_number = |row: &&Row| {
        let (name, result) = (row.cell(columns.names), row.cell(columns.names + 1));
        is_in_number(name, result) && text.contains(&format!("{name},{result}"))
    };
    if let Some(row) = players.iter().find(cuts_number) {
        notes.push(format!("took the comma after {} as the end of a name", quote(row)));
    }
    Ok(PlayersFile { names, results, notes })
}

/// Returns the text, and the name of its encoding if that was guessed.
fn decode(bytes: &[u8]) -> Result<(String, Option<&'static str>), String> {
    if bytes.len() > MAX_BYTES {
        return Err(format!("over {} KiB is too much for a list of players", MAX_BYTES / 1024));
    }
    let problem = match bytes {
        [b'P', b'K', 3, 4, ..] | [0xD0, 0xCF, 0x11, 0xE0, ..] => {
            "this is a workbook or a document, not plain text"
        }
        _ if bytes.starts_with(b"{\\rtf") => "this is rich text (RTF), not plain text",
        _ => match text_file::decode(bytes) {
            None => "it holds NUL bytes, so it is damaged or has an unsupported encoding",
            Some((text, _))
                if text.contains('\u{FFFD}') && gamelib::text::decode(bytes).is_none() =>
            {
                "some of its bytes are not valid text"
            }
            Some(decoded) => return Ok(decoded),
        },
    };
    Err(format!("{problem}; save it as UTF-8 (in Excel, \"CSV UTF-8\")"))
}

/// A Markdown table marks its headings. In other files, headings are recognised by their words.
fn find_headings(rows: &[Row]) -> Option<usize> {
    let mut marked = (0..rows.len()).filter(|&at| rows[at].underline == Some(Underline::Table));
    match (marked.next(), marked.next()) {
        (Some(at), None) if at + 1 < rows.len() => Some(at),
        _ => rows.iter().position(is_headings),
    }
}

fn is_headings(row: &Row) -> bool {
    row.filled().any(|(_, cell)| matches!(heading(cell), Some(Heading::Names | Heading::Results)))
}

/// The columns of a table whose headings are `rows[at]`.
fn headed_columns(rows: &[Row], at: usize, notes: &mut Vec<String>) -> Result<Columns, String> {
    let (above, headings, players) = (&rows[..at], &rows[at], &rows[at + 1..]);
    let is_set_apart = above.last().is_some_and(|last| last.line + 1 < headings.line);
    for row in above {
        let is_narrower = row.filled().count() < headings.filled().count();
        if above.len() > MOST_TITLE_ROWS || !(is_set_apart || is_narrower) {
            let (row, headings) = (quote(row), quote(headings));
            return Err(format!("{row} is above the headings in {headings}; delete one of them"));
        }
        notes.push(format!("skipped {} as a title", quote(row)));
    }
    notes.push(format!("took {} as the headings", quote(headings)));

    let headed = |kind| headings.filled().filter(move |(_, cell)| heading(cell) == kind);
    let first = |kind| headed(Some(kind)).next().map(|(column, _)| column);
    let mut unknown = headed(None).map(|(column, _)| column);
    let names = first(Heading::Names).or_else(|| unknown.next());
    let results = first(Heading::Results).or(first(Heading::Prizes));
    // A cell without a heading is usually the second half of a value with a comma, such as 5,000.
    let is_stray = |column| headings.cell(column).is_empty() && names.is_some_and(|n| column > n);
    if let Some(row) = players.iter().find(|row| row.filled().any(|(column, _)| is_stray(column))) {
        return Err(format!("{} has a cell under no heading; {QUOTE_HINT}", quote(row)));
    }
    match (names, results, unknown.next(), unknown.next()) {
        (Some(names), Some(_), _, _) => Ok(Columns { names, results }),
        (Some(names), None, results, None) if results.is_none_or(|results| results > names) => {
            Ok(Columns { names, results })
        }
        _ => Err(format!(
            "{} looks like headings; head the columns to use \"Name\" and \"Result\"",
            quote(headings)
        )),
    }
}

/// The columns of a table without headings: the names, then perhaps the results.
fn bare_columns(rows: &[Row], notes: &mut Vec<String>) -> Result<Columns, String> {
    let used: BTreeSet<usize> = rows.iter().flat_map(Row::filled).map(|(at, _)| at).collect();
    if let Some(title) = evident_title(rows) {
        return Err(title_error(title));
    }
    let mut used = used.into_iter().peekable();
    let columns_used = used.len();
    let is_numbers = |&at: &usize| rows.iter().all(|row| row.cell(at).parse::<u64>().is_ok());
    let is_markers = |&at: &usize| rows.iter().all(|row| after_marker(row.cell(at), 0) == Some(""));
    if columns_used == 2 && used.peek().is_some_and(is_numbers) {
        return Err(format!(
            "{} begins with a number, which could count the players or be one; add a first line \
             that heads the columns \"No\" and \"Name\", or \"Name\" and \"Result\"",
            quote(&rows[0])
        ));
    }
    if columns_used > 1 && used.next_if(|at| is_numbers(at) || is_markers(at)).is_some() {
        notes.push(MARKERS_NOTE.into());
    }
    let columns = Columns { names: used.next().unwrap_or(0), results: used.next() };
    if let Some(row) = used.next().and_then(|at| rows.iter().find(|row| !row.cell(at).is_empty())) {
        return Err(format!(
            "{} has more columns than a name and a result; {QUOTE_HINT}, or add a first line that \
             heads two columns \"Name\" and \"Result\"",
            quote(row)
        ));
    }
    if let Some(row) = rows.first().filter(|row| row.filled().any(|(_, c)| heading(c).is_some())) {
        notes.push(format!("took {} as a player, not as headings", quote(row)));
    }
    if let ([first, rest @ ..], None) = (rows, columns.results) {
        let words = |row: &Row| row.first().split_whitespace().count();
        let is_set_apart =
            matches!(rest, [a, b, ..] if first.line + 1 < a.line && a.line + 1 == b.line);
        let has_most_words = rest.iter().all(|row| words(row) < words(first));
        if is_set_apart && has_most_words {
            return Err(title_error(first));
        } else if is_set_apart {
            notes.push(format!("took {} as a player, not as a title", quote(first)));
        }
    }
    Ok(columns)
}

/// Finds a row that is underlined, ends in a colon, or is the first row and bold or in brackets.
fn evident_title(rows: &[Row]) -> Option<&Row> {
    let (_, above_last) = rows.split_last()?;
    let is_emphasized = |row: &Row| {
        let is_within =
            |(open, close)| row.first().starts_with(open) && row.first().ends_with(close);
        [("**", "**"), ("[", "]"), ("<", ">"), ("==", "=="), ("--", "--")]
            .into_iter()
            .any(is_within)
    };
    let ends_in_colon = |row: &Row| row.filled().count() == 1 && row.first().ends_with([':', '：']);
    let is_first_emphasized = is_emphasized(&rows[0]) && !rows[1..].iter().all(is_emphasized);
    let marked = above_last.iter().find(|row| row.underline.is_some() || ends_in_colon(row));
    if is_first_emphasized { rows.first() } else { marked }
}

fn title_error(row: &Row) -> String {
    format!(
        "{} looks like a title; delete it, or if it is a player, begin the list with a line \
         \"Name\"",
        quote(row)
    )
}

/// Removes the bullets or numbers before the names. If only one name has one, it is kept.
fn remove_markers(
    players: &mut [Row],
    column: usize,
    notes: &mut Vec<String>,
) -> Result<(), String> {
    let (mut names, mut unmarked) = (Vec::new(), None);
    for row in players.iter() {
        match after_marker(row.cell(column), names.len() + 1) {
            Some(name) => names.push(name.to_string()),
            None => unmarked = unmarked.or(Some(row)),
        }
    }
    if names.len() < 2 {
        return Ok(());
    }
    if let Some(row) = unmarked {
        return Err(format!(
            "{} has no bullet or number, as others do; add one, or delete the line if it is a \
             title",
            quote(row)
        ));
    }
    players.iter_mut().zip(names).for_each(|(row, name)| row.set_cell(column, name));
    notes.push(MARKERS_NOTE.into());
    Ok(())
}

/// Describes a row for a message, as in `line 3 ("Anna")`.
fn quote(row: &Row) -> String {
    const SHOWN_CHARS: usize = 30;
    format!("line {} (\"{:.SHOWN_CHARS$}\")", row.line, row.first())
}

#[cfg(test)]
mod tests;
