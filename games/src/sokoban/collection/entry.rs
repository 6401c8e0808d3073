//! Turns the lines of one board into an entry. It handles run lengths, margins and size limits.

use std::rc::Rc;

use crate::sokoban::rules::run_length::{self, Failure};
use crate::sokoban::rules::{Level, holds_box, is_course_notation};

const MAX_LEVELS: usize = 100_000;
/// The limit on squares in a file. With run lengths, a dozen bytes describe the largest board.
const MAX_TOTAL_SQUARES: usize = 1 << 25;
/// The limit on one board's expanded text. It allows the largest board and an equally wide margin.
const MAX_BOARD_BYTES: usize = 2 * Level::MAX_SIDE * Level::MAX_SIDE;
const MAX_TITLE_CHARS: usize = 200;
const TAB_COLUMNS: usize = 8;

/// One board of a file.
#[derive(Clone, Debug)]
pub struct Entry {
    /// The title as one printable line. It is empty if the file gives no title.
    pub title: String,
    pub width: usize,
    pub height: usize,
    pub boxes: usize,
    pub level: Result<Rc<Level>, Fault>,
    /// The first solution that the file stores with the board, in LURD. It may be wrong.
    pub solution: Option<String>,
}

/// Why a board cannot be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// The line of the file, from 1.
    pub line: usize,
    pub cause: String,
}

/// Some text, and the number of its line in the file.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
}

/// Whether `c` is one of the ways to write floor. Web pages add the no-break space.
pub fn is_floor(c: char) -> bool {
    matches!(c, ' ' | '-' | '_' | '\t' | '\u{A0}')
}

/// The entries read so far. It enforces the limits on a file's size.
#[derive(Default)]
pub struct Entries {
    pub list: Vec<Entry>,
    squares: usize,
}

impl Entries {
    /// Adds the board that `lines` describe. `lines` must not be empty.
    pub fn add(&mut self, title: &str, lines: &[Line]) -> Result<&mut Entry, String> {
        let index = self.list.len();
        if index == MAX_LEVELS {
            return Err(format!("more levels than the limit of {MAX_LEVELS}; split the file"));
        }
        let mut rows = Rows::default();
        let expansion = lines.iter().try_for_each(|&line| rows.append(line));
        rows.remove_margins();
        let width = rows.texts.iter().map(|row| row.chars().count()).max().unwrap_or(0);
        let height = rows.texts.len();

        self.squares += rows.bytes.max(width.saturating_mul(height)).min(MAX_BOARD_BYTES);
        if self.squares > MAX_TOTAL_SQUARES {
            return Err(format!(
                "more squares than the limit of {MAX_TOTAL_SQUARES}; split the file"
            ));
        }
        let level = expansion.and_then(|()| {
            Level::from_rows(&rows.texts).map(Rc::new).map_err(|flaw| Fault {
                line: rows.line_numbers.get(flaw.row).copied().unwrap_or(lines[0].number),
                cause: flaw.cause,
            })
        });
        let title = title.split_whitespace().collect::<Vec<_>>().join(" ");
        self.list.push(Entry {
            title: gamelib::text::printable(&title).chars().take(MAX_TITLE_CHARS).collect(),
            width,
            height,
            boxes: rows.texts.iter().map(|row| row.matches(holds_box).count()).sum(),
            level,
            solution: None,
        });
        Ok(&mut self.list[index])
    }
}

/// The rows of one board, with one character to a square.
#[derive(Default)]
struct Rows {
    texts: Vec<String>,
    line_numbers: Vec<usize>,
    /// How much of [`MAX_BOARD_BYTES`] has been used.
    bytes: usize,
}

impl Rows {
    fn append(&mut self, line: Line) -> Result<(), Fault> {
        let text =
            run_length::expand(line.text, MAX_BOARD_BYTES - self.bytes).map_err(|failure| {
                let cause = match failure {
                    Failure::Malformed(cause) => format!("the row has {cause}"),
                    Failure::TooLong => {
                        self.bytes = MAX_BOARD_BYTES;
                        format!("the board is larger than the limit of {0}×{0}", Level::MAX_SIDE)
                    }
                };
                Fault { line: line.number, cause }
            })?;
        self.bytes += text.len();
        for row in text.trim_end().strip_suffix('|').unwrap_or(&text).split('|') {
            self.texts.push(without_tabs(row));
            self.line_numbers.push(line.number);
        }
        Ok(())
    }

    /// Removes indentation and trailing floor, and writes the remaining floor as spaces.
    ///
    /// If no wall closes a row, its outer floor is kept in two cases: when it is written visibly
    /// (`-` or `_`), and in the course's notation, where floor is always a space.
    fn remove_margins(&mut self) {
        let keeps_spaces = is_course_notation(&self.texts);
        let is_margin = |c: char, outermost: Option<char>| match outermost {
            Some('#') => is_floor(c),
            _ => c == ' ' && !keeps_spaces,
        };
        let margin = |row: &String| {
            let first = row.chars().find(|&c| !is_floor(c));
            row.chars().take_while(|&c| is_margin(c, first)).count()
        };
        let indentation = self.texts.iter().map(margin).min().unwrap_or(0);
        for row in &mut self.texts {
            let last = row.chars().rfind(|&c| !is_floor(c));
            let squares = row.trim_end_matches(|c| is_margin(c, last)).chars().skip(indentation);
            *row = squares.map(|c| if is_floor(c) { ' ' } else { c }).collect();
        }
    }
}

fn without_tabs(row: &str) -> String {
    let mut squares = Vec::with_capacity(row.len());
    for c in row.chars() {
        match c {
            '\t' => squares.resize((squares.len() + 1).next_multiple_of(TAB_COLUMNS), ' '),
            '\u{A0}' => squares.push(' '),
            _ => squares.push(c),
        }
    }
    squares.into_iter().collect()
}
