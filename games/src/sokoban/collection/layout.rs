//! Finds the boards in a text file. Nothing marks a board, so each line is judged by its contents.

use std::ops::Range;

use super::entry::{Entries, Line, is_floor};
use super::notes;
use crate::sokoban::rules::{holds_box, holds_goal, holds_player};

const MAX_LINES: usize = 2_000_000;

/// How much a line looks like a row of a board.
#[derive(Clone, Copy, PartialEq, Eq)]
enum LineKind {
    Text,
    /// Board symbols without a wall. This is a row of an open board, or a title such as `Bob`.
    NoWall,
    /// A row with a wall in it.
    Walled,
}

pub fn read(text: &str, entries: &mut Entries) -> Result<(), String> {
    if text.lines().nth(MAX_LINES).is_some() {
        return Err(format!("more lines than the limit of {MAX_LINES}; split the file"));
    }
    let mut lines: Vec<Line> =
        (1..).zip(text.lines()).map(|(number, text)| Line { number, text }).collect();
    remove_mail_quotes(&mut lines);
    remove_double_spacing(&mut lines);
    notes::hide_comment_blocks(&mut lines);

    let rows: Vec<Line> = lines.iter().map(|&line| without_comment(line)).collect();
    let boards = find_boards(&rows);
    for (board, notes) in boards.iter().zip(notes::assign(&lines, &boards)) {
        entries.add(notes.title, &rows[board.clone()])?.solution = notes.solution;
    }
    Ok(())
}

/// Removes the `>` marks of a quoted mail. There can be several, with or without spaces.
fn remove_mail_quotes(lines: &mut [Line]) {
    fn unquoted(text: &str) -> &str {
        text.trim_start_matches([' ', '>'])
    }
    let is_quoted = |line: &Line| line.text.trim_start().starts_with('>');
    for quote in lines.chunk_by_mut(|a, b| is_quoted(a) && is_quoted(b)) {
        if is_quoted(&quote[0])
            && quote.iter().any(|line| line_kind(unquoted(line.text)) == LineKind::Walled)
        {
            // The same width is removed from every line, because a row may begin with floor.
            let marks = |line: &Line| line.text.len() - unquoted(line.text).len();
            let texts = quote.iter().filter(|line| !unquoted(line.text).is_empty());
            let margin = texts.map(marks).min().unwrap_or(0);
            for line in quote {
                let after_marks = line.text[..marks(line)].rfind('>').map_or(0, |last| last + 1);
                line.text = line.text.get(margin.max(after_marks)..).unwrap_or_default();
            }
        }
    }
}

/// Mail and web pages can put a blank line after every line, which would split each board.
fn remove_double_spacing(lines: &mut Vec<Line>) {
    let is_blank = |line: &Line| line.text.trim().is_empty();
    let is_double_spaced = lines.windows(2).all(|pair| pair.iter().any(is_blank))
        && lines.iter().any(|line| is_solid_wall(line.text));
    if is_double_spaced {
        let mut follows_text = false;
        lines.retain(|line| !std::mem::replace(&mut follows_text, !is_blank(line)));
    }
}

fn without_comment(line: Line) -> Line {
    Line { text: line.text.split(';').next().unwrap_or_default(), ..line }
}

fn is_piece(c: char) -> bool {
    holds_player(c) || holds_box(c) || holds_goal(c)
}

fn is_symbol(c: char) -> bool {
    is_piece(c) || is_floor(c) || matches!(c, '#' | '0'..='9' | '(' | ')' | '|')
}

fn is_solid_wall(row: &str) -> bool {
    let row = row.trim_matches(is_floor);
    !row.is_empty() && row.chars().all(|c| c == '#')
}

fn line_kind(row: &str) -> LineKind {
    let row = row.trim();
    if row.chars().all(is_symbol) {
        // `#12` numbers a level, but `#12-#` and `12-` are rows.
        let is_number = is_numeral(row.trim_start_matches('#')) && !row.ends_with('-');
        return match row.contains('#') {
            _ if row.is_empty() || is_number => LineKind::Text,
            true => LineKind::Walled,
            false => LineKind::NoWall,
        };
    }
    // A row with a typing mistake must stay in its board, or the two halves would count as two
    // levels. A comment that begins with `#` is different, because it contains words.
    let is_word = |run: &str| run.chars().count() >= 3 && !run.chars().all(is_symbol);
    let has_words = row.split(|c: char| !c.is_alphabetic()).any(is_word);
    let has_box_between_walls = row.starts_with('#') && row.ends_with('#') && row.contains('$');
    let is_mistyped_row = row.matches('#').count() >= 2
        && !row.starts_with("::")
        && (!has_words || has_box_between_walls);
    if is_mistyped_row { LineKind::Walled } else { LineKind::Text }
}

/// The part of a line that could be a row. It ends at the last wall before any other text.
fn squares(line: &str) -> &str {
    let symbols = line.split(|c| !is_symbol(c)).next().unwrap_or_default();
    &symbols[..symbols.rfind('#').map_or(0, |wall| wall + 1)]
}

/// Whether the line at `index` is a row although it has words, as in `#   # note`. Such a row is
/// reported as an error, instead of silently cutting its board short. `## Title` is not a row.
fn is_row_with_words(rows: &[Line], kinds: &[LineKind], index: usize) -> bool {
    let line = rows[index].text;
    if !line.trim_start_matches(is_floor).starts_with('#') || line.matches('#').count() < 2 {
        return false;
    }
    // A line with `|` is a whole board, so its neighbours do not matter.
    let [above, below] = [index.wrapping_sub(1), index + 1].map(|at| {
        let is_row = kinds.get(at) == Some(&LineKind::Walled) && !rows[at].text.contains('|');
        is_row.then(|| squares(rows[at].text))
    });
    let mut neighbours = above.into_iter().chain(below);
    let room = squares(line).trim_start_matches(is_floor).trim_matches('#');
    let has_wall_at = |column: Option<usize>| column.and_then(|at| line.get(at..=at)) == Some("#");
    let closes = |row: &str| {
        !is_solid_wall(row) && has_wall_at(row.find('#')) && has_wall_at(row.rfind('#'))
    };
    let is_amid_board =
        above.zip(below).is_some_and(|(a, b)| a.contains(is_piece) || b.contains(is_piece));
    room.contains(['@', '$'])
        || is_amid_board
        || neighbours.any(|row| !room.is_empty() || closes(row))
}

fn kinds_in_context(rows: &[Line]) -> Vec<LineKind> {
    let mut kinds: Vec<LineKind> = rows.iter().map(|row| line_kind(row.text)).collect();
    // This goes down and then up, because finding one such row can reveal the next on either side.
    for index in (0..rows.len()).chain((0..rows.len()).rev()) {
        if kinds[index] == LineKind::Text && is_row_with_words(rows, &kinds, index) {
            kinds[index] = LineKind::Walled;
        }
    }
    kinds
}

fn find_boards(rows: &[Line]) -> Vec<Range<usize>> {
    let kinds = kinds_in_context(rows);
    let mut boards = Vec::new();
    let (mut start, mut player_seen, mut loose_since_player) = (0, false, None);
    for (index, (row, &line_kind)) in rows.iter().zip(&kinds).enumerate() {
        let has_player = line_kind == LineKind::Walled && row.text.contains(holds_player);
        // Boards may follow one another without a blank line. A second player shows that a new
        // board has begun: after a line such as `-----`, or here if this line is a whole board.
        let next_start = match line_kind {
            LineKind::Text => Some(index + 1),
            _ if !(has_player && player_seen) => None,
            _ if row.text.contains('|') => Some(index),
            _ => loose_since_player,
        };
        if let Some(next_start) = next_start {
            boards.extend(board_within(rows, &kinds, start..next_start.min(index)));
            (start, player_seen, loose_since_player) = (next_start, false, None);
        }
        player_seen |= has_player;
        if player_seen && line_kind == LineKind::NoWall {
            loose_since_player = Some(index);
        }
    }
    boards.extend(board_within(rows, &kinds, start..rows.len()));
    boards
}

/// Whether a line is a number such as `12`, `1.2`, `1-2` or `(12)`.
fn is_numeral(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
        && text.chars().all(|c| c.is_ascii_digit() || is_floor(c) || ".()".contains(c))
}

/// The board in a run of lines that could all be rows, if it holds one.
fn board_within(rows: &[Line], kinds: &[LineKind], run: Range<usize>) -> Option<Range<usize>> {
    let count = |range: &Range<usize>, is_wanted: fn(char) -> bool| -> usize {
        rows[range.clone()].iter().map(|row| row.text.matches(is_wanted).count()).sum()
    };
    let is_walled = |&index: &usize| kinds[index] == LineKind::Walled;
    let Some(first) = run.clone().find(is_walled) else {
        let [players, boxes, goals] = [holds_player, holds_box, holds_goal].map(|f| count(&run, f));
        return (players == 1 && boxes > 0 && boxes == goals).then_some(run);
    };
    let mut board = first..run.clone().rfind(is_walled)? + 1;

    // A line without walls outside the outermost wall is a row only if the board is open there.
    let is_usual = count(&board, |c| "@+$*".contains(c)) > 0;
    let continues = |inner: usize, outer: usize| {
        let (inner, outer) = (rows[inner].text, rows[outer].text);
        let is_word = is_usual && outer.contains(char::is_alphabetic);
        !is_word && (inner.contains(is_piece) || outer.contains(is_piece) && !is_solid_wall(inner))
    };
    while board.start > run.start && continues(board.start, board.start - 1) {
        board.start -= 1;
    }
    while board.end < run.end && continues(board.end - 1, board.end) {
        board.end += 1;
    }

    // The remaining lines may still be a decoration made of `#`.
    let has_actor = count(&board, |c| holds_player(c) || c == '$') > 0;
    let is_clean = count(&board, |c| !is_symbol(c)) == 0;
    let height = board.len() + count(&board, |c| c == '|');
    (has_actor || height >= 3 && is_clean).then_some(board)
}
