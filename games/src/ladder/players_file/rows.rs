//! Cuts text into rows of cells, at whichever separator the text uses.

/// The likelier comes first: a file with semicolons has commas in its numbers, and not the reverse.
const SEPARATORS: [u8; 3] = *b"\t;,";

/// A line with something on it.
#[derive(Debug)]
pub struct Row {
    /// Counted from 1.
    pub line: usize,
    cells: Vec<String>,
}

impl Row {
    /// The cell without the spaces around it; empty past the end of the row.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// The cells that hold something, each with its column.
    pub fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        self.cells.iter().map(String::as_str).enumerate().filter(|(_, cell)| !cell.is_empty())
    }

    /// The first thing on the line.
    pub fn first(&self) -> &str {
        self.filled().next().map_or("", |(_, cell)| cell)
    }
}

/// The rows of a file, less its blank lines, `# comments`, code fences and Excel's `sep=` line.
pub fn of_file(text: &str) -> Result<Vec<Row>, String> {
    let mut declared = None;
    let mut table = String::new();
    for line in text.lines() {
        match line.trim().trim_matches('"').as_bytes() {
            [b's' | b'S', b'e' | b'E', b'p' | b'P', b'=', rest @ ..] => {
                declared = Some(rest.first().copied().unwrap_or(b'\t'));
            }
            [b'#', b' ', ..] | [b'`', b'`', b'`', ..] => {}
            _ => table.push_str(line),
        }
        table.push('\n');
    }
    let rows = split(&table, declared.unwrap_or_else(|| likeliest_separator(&table)));
    match rows.iter().find(|row| row.cells.iter().any(|cell| cell.contains('\n'))) {
        Some(row) => Err(format!(
            "line {}: a quote is not closed, or a cell has a line break; keep a player on one line",
            row.line
        )),
        None => Ok(rows),
    }
}

/// The items of `A,B,"C, D"`, empty ones too.
pub fn of_list(text: &str) -> Vec<String> {
    split(text, b',').into_iter().flat_map(|row| row.cells).collect()
}

/// The separator that cuts the most lines.
fn likeliest_separator(table: &str) -> u8 {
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
    // With text in memory and rows of any length, the reader has no way to fail.
    let rows = reader.byte_records().flatten().map(|record| {
        // A record's position lies before the blank lines above it.
        let (line, byte) = record.position().map_or((1, 0), |at| (at.line(), at.byte()));
        let blank_lines = text.bytes().skip(byte as usize).take_while(|&b| b == b'\n').count();
        Row { line: line as usize + blank_lines, cells: record.iter().map(tidy).collect() }
    });
    rows.filter(|row| row.filled().next().is_some()).collect()
}

/// `csv` leaves the quotes on a cell when a space comes before them.
fn tidy(cell: &[u8]) -> String {
    let cell = String::from_utf8_lossy(cell);
    let trimmed = cell.trim_matches(|c: char| c.is_whitespace() && c != '\n');
    let unquoted = trimmed.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    unquoted.filter(|_| cell.starts_with(' ')).unwrap_or(trimmed).to_string()
}
