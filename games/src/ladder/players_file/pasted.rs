//! Reads text that is pasted into the form. It may be one line, or only the results.

use super::headings::{Heading, heading};
use super::markers::after_marker;
use super::rows::{is_in_number, of_list};
use super::{PlayersFile, decode, parse};
use crate::ladder::rules::trimmed;

/// The last two are the commas of Japanese and Chinese.
const LINE_SEPARATORS: [char; 4] = [',', ';', '、', '，'];

/// Like [`parse`], but one line is a list too. With `is_results`, each line is one result unless
/// the text is clearly a table. A list without a second column is returned as `names`.
pub fn parse_pasted(bytes: &[u8], is_results: bool) -> Result<PlayersFile, String> {
    let (text, encoding) = decode(bytes)?;
    let mut notes = Vec::from_iter(encoding.map(|name| format!("read as {name}")));
    let lines = Vec::from_iter(text.lines().map(trimmed).filter(|line| !line.is_empty()));
    let is_table = |first: &str| {
        let has_names = split_line(first).iter().any(|it| heading(it) == Some(Heading::Names));
        has_names || first.starts_with('|') || lines.iter().any(|line| line.contains('\t'))
    };
    let names = match lines[..] {
        // A line of nothing but headings is a table without players.
        [line] if is_results || split_line(line).iter().any(|it| heading(it).is_none()) => {
            split_line(line)
        }
        [first, ..] if is_results && !is_table(first) => results_of(&lines, &mut notes),
        _ => return parse(bytes),
    };
    if lines.len() == 1 && names.len() > 1 {
        notes.push(format!("split the line into {} rows", names.len()));
    }
    Ok(PlayersFile { names, results: None, notes })
}

/// Splits a line at its tabs, or else at its commas. The comma of `5,000` is not a separator.
pub fn split_line(line: &str) -> Vec<String> {
    // Text has no NUL characters, so a NUL can stand for the comma of a number.
    let marked = line.char_indices().map(|(at, character)| match character {
        ',' if is_in_number(&line[..at], &line[at + 1..]) => '\0',
        _ => character,
    });
    let marked: String = marked.collect();
    let items = match LINE_SEPARATORS.into_iter().find(|&it| marked.contains(it)) {
        Some(',') if !line.contains('\t') => of_list(&marked),
        Some(other) if !line.contains('\t') => marked.split(other).map(String::from).collect(),
        _ => marked.split('\t').map(String::from).collect(),
    };
    let items = items.iter().map(|item| trimmed(item).replace('\0', ","));
    items.filter(|item| !item.is_empty()).collect()
}

/// Leaves out a heading, and the bullets or numbers if every line has one.
fn results_of(mut lines: &[&str], notes: &mut Vec<String>) -> Vec<String> {
    if heading(lines[0]) == Some(Heading::Results) {
        notes.push(format!("took \"{}\" as the heading", lines[0]));
        lines = &lines[1..];
    }
    // Only `1.` and `1)` count as numbers here, because `1 coffee` is a whole result.
    let unmarked = lines.iter().map(|line| after_marker(line, usize::MAX));
    let unmarked: Option<Vec<&str>> = unmarked.map(|it| it.filter(|it| !it.is_empty())).collect();
    if unmarked.is_some() {
        notes.push("left out the bullets or numbers before the results".into());
    }
    unmarked.as_deref().unwrap_or(lines).iter().map(|&line| line.into()).collect()
}
