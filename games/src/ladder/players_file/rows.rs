//! Splits text into rows of cells, at the separator that the text uses.

use crate::ladder::rules::{is_blank, trimmed};

/// In order of priority. A file with semicolons may also have commas inside its numbers.
const SEPARATORS: [u8; 3] = *b"\t;,";

/// A line that is not blank.
#[derive(Debug)]
pub struct Row {
    /// The line's number, counted from 1.
    pub line: usize,
    /// The drawn line below this row, if there is one.
    pub underline: Option<Underline>,
    cells: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Underline {
    /// `=====` or `-----`.
    Plain,
    /// `|---|---|`, which Markdown puts under a table's headings.
    Table,
}

impl Row {
    /// The cell without the spaces around it. A cell past the end of the row is empty.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// The cells that hold something, each with its column.
    pub fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        self.cells.iter().map(String::as_str).enumerate().filter(|(_, cell)| !cell.is_empty())
    }

    /// The first cell that is not empty.
    pub fn first(&self) -> &str {
        self.filled().next().map_or("", |(_, cell)| cell)
    }

    pub fn set_cell(&mut self, column: usize, text: String) {
        self.cells[column] = text;
    }
}

/// The rows of a file. Blank lines, drawn lines, comments, code fences and `sep=` are skipped.
pub fn of_file(text: &str) -> Result<Vec<Row>, String> {
    let mut declared = None;
    let mut table = String::new();
    for line in text.lines() {
        // A space would hide an opening quote, so it is removed. A tab may be a separator.
        let line = line.trim_start_matches(|c: char| is_blank(c) && c != '\t');
        match trimmed(line).trim_matches('"').as_bytes() {
            [b's' | b'S', b'e' | b'E', b'p' | b'P', b'=', rest @ ..] => {
                declared = Some(rest.first().copied().unwrap_or(b'\t'));
            }
            [b'`', b'`', b'`', ..] => {}
            _ if is_comment(line) => {}
            _ => table.push_str(line),
        }
        table.push('\n');
    }
    let separator = declared.unwrap_or_else(|| likeliest_separator(&table));
    let rows = split(&table, separator);
    match rows.iter().find(|row| row.cells.iter().any(|cell| cell.contains('\n'))) {
        Some(row) => Err(format!(
            "line {}: a quote is not closed, or a cell has a line break; keep a player on one line",
            row.line
        )),
        None => Ok(without_rules(rows, separator)),
    }
}

/// Whether a line is a `# comment` or a Markdown heading of any depth.
fn is_comment(line: &str) -> bool {
    let after_hash = trimmed(line).trim_start_matches('"').strip_prefix('#');
    after_hash.is_some_and(|rest| rest.trim_start_matches('#').starts_with(' '))
}

/// Whether a cell is a drawn line: `-----`, `:---:`, `+===+`, `***`.
fn is_rule(cell: &str) -> bool {
    let is_stroke = |c: char| matches!(c, '-' | '=' | '–' | '—' | '─' | '━' | '═');
    let is_run_of = |symbol: char| cell.len() >= 3 && cell.chars().all(|c| c == symbol);
    cell.contains(is_stroke) && cell.chars().all(|c| is_stroke(c) || ":+| ".contains(c))
        || "*_~#".chars().any(is_run_of)
}

/// Removes each drawn line, and marks the row above it as underlined.
fn without_rules(rows: Vec<Row>, separator: u8) -> Vec<Row> {
    let mut kept: Vec<Row> = Vec::new();
    for row in rows {
        if !row.filled().all(|(_, cell)| is_rule(cell)) {
            kept.push(row);
        } else if let Some(above) = kept.last_mut().filter(|above| above.line + 1 == row.line) {
            let has_bars = separator == b'|' && row.cells.len() > 1;
            // A single dash is a bullet without a name.
            let plain = (row.first() != "-").then_some(Underline::Plain);
            above.underline = if has_bars { Some(Underline::Table) } else { plain };
        }
    }
    kept
}

/// Splits a list such as `A,B,"C, D"` into its items, including empty items.
pub fn of_list(text: &str) -> Vec<String> {
    split(text, b',').into_iter().flat_map(|row| row.cells).collect()
}

/// Whether a comma between `before` and `after` looks like the comma of `5,000`.
pub fn is_in_number(before: &str, after: &str) -> bool {
    before.ends_with(|c: char| c.is_ascii_digit())
        && after.bytes().take_while(u8::is_ascii_digit).count() == 3
}

/// Returns `|` if the text is drawn as a table, or else the separator that splits the most lines.
fn likeliest_separator(table: &str) -> u8 {
    let mut lines = table.lines().map(trimmed);
    let framed = lines.clone().filter(|line| line.starts_with('|') && line.ends_with('|'));
    let separates_columns =
        |line: &str| is_rule(line) && (line.contains('|') || line.contains("-+-"));
    if framed.count() > 1 || lines.any(separates_columns) {
        return b'|';
    }
    let lines_cut =
        |separator| split(table, separator).iter().filter(|r| r.cells.len() > 1).count();
    let best =
        SEPARATORS.into_iter().min_by_key(|&separator| std::cmp::Reverse(lines_cut(separator)));
    best.unwrap_or(b',')
}

fn split(text: &str, separator: u8) -> Vec<Row> {
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .from_reader(text.as_bytes());
    // The reader cannot fail, because the text is in memory and rows may have any length.
    let rows = reader.byte_records().flatten().map(|record| {
        // The position of a record is before the blank lines above it.
        let (line, byte) = record.position().map_or((1, 0), |at| (at.line(), at.byte()));
        let blank_lines = text.bytes().skip(byte as usize).take_while(|&b| b == b'\n').count();
        Row {
            line: line as usize + blank_lines,
            underline: None,
            cells: record.iter().map(cell_text).collect(),
        }
    });
    rows.filter(|row| row.filled().next().is_some()).collect()
}

/// `csv` leaves the quotes on a cell when a space comes before them.
fn cell_text(cell: &[u8]) -> String {
    let cell = String::from_utf8_lossy(cell);
    // A line break is kept, so that it is reported as an error later.
    let text = if cell.contains('\n') { &cell } else { trimmed(&cell) };
    let unquoted = text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    unquoted.filter(|_| cell.starts_with(is_blank)).map_or(text, trimmed).to_string()
}
