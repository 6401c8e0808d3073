//! Reads the text between boards, and assigns each title and solution to its board.
//!
//! Some files put a title above its board and some below. A line that touches only one board
//! belongs to that board. For other lines, the side that most of the file uses decides.

use std::ops::Range;

use super::entry::Line;
use crate::sokoban::rules::lurd;

/// What the file says about one board.
pub struct Notes<'a> {
    pub title: &'a str,
    pub solution: Option<String>,
}

/// Turns each line of a `Comment:` … `Comment-End:` block into a `::` comment, so that a board
/// quoted there is not a level. Without its end, `Comment:` is a note of one line.
pub fn hide_comment_blocks(lines: &mut [Line]) {
    let mut opening = None;
    for index in 0..lines.len() {
        let text = lines[index].text.trim();
        let key = text.split(':').next().unwrap_or_default().trim_end();
        let is = |name: &&str| key.eq_ignore_ascii_case(name);
        if is(&"comment") && text.contains(':') {
            opening = Some(index);
        } else if ["comment-end", "comment_end", "comment end", "commentend"].iter().any(is) {
            for line in &mut lines[opening.take().unwrap_or(index)..=index] {
                line.text = "::";
            }
        }
    }
}

/// The notes of each of `boards`, which are ranges of `lines`.
pub fn assign<'a>(lines: &[Line<'a>], boards: &[Range<usize>]) -> Vec<Notes<'a>> {
    let starts = [0].into_iter().chain(boards.iter().map(|board| board.end));
    let ends = boards.iter().map(|board| board.start).chain([lines.len()]);
    let gaps: Vec<Gap> = (starts.zip(ends))
        .map(|(start, end)| Gap::new(&lines[start..end], start > 0, end < lines.len()))
        .collect();
    let stated = choose(&gaps.iter().map(|gap| gap.stated).collect::<Vec<_>>(), Side::Below);
    let plain = choose(&gaps.iter().map(|gap| gap.plain).collect::<Vec<_>>(), Side::Above);
    let keyed = choose(&gaps.iter().map(|gap| gap.keyed).collect::<Vec<_>>(), Side::Above);
    (stated.into_iter().zip(plain).zip(keyed).zip(gaps.into_iter().skip(1)))
        .map(|(((stated, plain), keyed), below)| Notes {
            title: stated.or(plain).or(keyed).unwrap_or_default(),
            solution: below.solution,
        })
        .collect()
}

/// Where a title stands in relation to its board.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Above,
    Below,
}

/// A line that may be a title, with its index among the lines of its gap.
type Candidate<'a> = Option<(usize, &'a str)>;

/// The possible titles in one gap, for the boards on either side. Both may be the same line.
#[derive(Clone, Copy)]
struct TitleCandidates<'a> {
    to_previous: Candidate<'a>,
    to_next: Candidate<'a>,
}

/// Picks each board's title from the side that most boards use, or else from the other side.
fn choose<'a>(candidates: &[TitleCandidates<'a>], on_a_tie: Side) -> Vec<Option<&'a str>> {
    let above = candidates.iter().filter(|gap| gap.to_next.is_some()).count();
    let below = candidates.iter().filter(|gap| gap.to_previous.is_some()).count();
    let is_above = above > below || above == below && on_a_tie == Side::Above;
    let unshared =
        |gap: TitleCandidates, candidate| (gap.to_previous != gap.to_next).then_some(candidate);
    let title = |(before, after): (TitleCandidates<'a>, TitleCandidates<'a>)| match is_above {
        true => before.to_next.or(unshared(after, after.to_previous).flatten()),
        false => after.to_previous.or(unshared(before, before.to_next).flatten()),
    };
    candidates.windows(2).map(|pair| title((pair[0], pair[1])).map(|(_, text)| text)).collect()
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind<'a> {
    Blank,
    /// A `Title:` note.
    Stated(&'a str),
    /// Text that could be a title, with or without `;` before it.
    Plain(&'a str),
    /// A line such as `Word: more` that is no known note. It is the title if there is no other.
    Keyed(&'a str),
    /// The line that announces a solution or a saved game.
    Heading {
        is_solution: bool,
    },
    Moves(&'a str),
    /// Any other note, comment or decoration.
    Other,
}

fn classify<'a>(line: &'a str, previous: Kind) -> Kind<'a> {
    /// Shorter lines of LURD letters could be words, such as `Dull`.
    const LONGEST_WORD: usize = 20;
    /// The first words of the usual notes' keys.
    const NOTES: &str = "author authors best boxes collection comment comments copyright created \
        date description difficulty e-mail email from goals homepage http https key licence license \
        mail moves note notes optimizer pushes remark remarks sent set size solved solver source \
        subject time title to url version web website";

    let text = line.trim().trim_start_matches([';', '#']).trim_end_matches('#').trim();
    let is_moves =
        |text: &str| text.chars().all(lurd::is_symbol) && text.contains(char::is_alphabetic);
    let expects_moves = matches!(previous, Kind::Heading { .. } | Kind::Moves(_));
    let (key, value) = text.split_once(':').map_or((text, None), |(k, v)| (k, Some(v.trim())));
    let key = key.trim().to_ascii_lowercase();
    let is_heading = |word: &str| {
        let rest = key.strip_prefix("best ").unwrap_or(&key).strip_prefix(word);
        rest.is_some_and(|rest| !rest.trim_start().starts_with(char::is_alphabetic))
    };
    match value {
        _ if line.trim().is_empty() => Kind::Blank,
        _ if text.starts_with("::") || !text.contains(char::is_alphanumeric) => Kind::Other,
        _ if is_moves(text) && (expects_moves || text.len() > LONGEST_WORD) => Kind::Moves(text),
        Some(moves) if key == "solution" && is_moves(moves) => Kind::Moves(moves),
        _ if is_heading("solution") => Kind::Heading { is_solution: true },
        _ if is_heading("savegame") || is_heading("snapshot") => {
            Kind::Heading { is_solution: false }
        }
        Some(title) if key == "title" && !title.is_empty() => Kind::Stated(title),
        Some(name) if key == "level" || key == "name" => Kind::Plain(name),
        Some(more) if !key.contains(|c: char| c.is_ascii_digit()) => {
            let first_word = key.split([' ', '/']).next().unwrap_or_default();
            let is_note = NOTES.split(' ').any(|note| note == first_word);
            if is_note || more.is_empty() || key.is_empty() {
                Kind::Other
            } else {
                Kind::Keyed(text)
            }
        }
        _ => Kind::Plain(text),
    }
}

/// The lines between two boards, or between a board and an end of the file.
struct Gap<'a> {
    stated: TitleCandidates<'a>,
    plain: TitleCandidates<'a>,
    keyed: TitleCandidates<'a>,
    solution: Option<String>,
}

impl<'a> Gap<'a> {
    fn new(lines: &[Line<'a>], has_previous: bool, has_next: bool) -> Self {
        let mut kinds = Vec::with_capacity(lines.len());
        for line in lines {
            kinds.push(classify(line.text, kinds.last().copied().unwrap_or(Kind::Blank)));
        }
        let is_blank = |&index: &usize| kinds[index] == Kind::Blank;
        let all = 0..kinds.len();
        let start = all.clone().find(|index| !is_blank(index)).unwrap_or(0);
        let end = all.clone().rfind(|index| !is_blank(index)).map_or(0, |last| last + 1);
        let first_paragraph = start..(start..end).find(is_blank).unwrap_or(end);
        let last_paragraph = (start..end).rfind(is_blank).map_or(start, |blank| blank + 1)..end;

        let touches_previous =
            |index| has_previous && start == 0 && first_paragraph.contains(&index);
        let touches_next =
            |index| has_next && end == kinds.len() && last_paragraph.contains(&index);
        let suits_previous = |&i: &usize| has_previous && (touches_previous(i) || !touches_next(i));
        let suits_next = |&i: &usize| has_next && (touches_next(i) || !touches_previous(i));
        let title_of = |wanted: fn(&'a str) -> Kind<'a>, index: usize| match kinds[index] {
            Kind::Stated(text) | Kind::Plain(text) | Kind::Keyed(text) => {
                (kinds[index] == wanted(text)).then_some((index, text))
            }
            _ => None,
        };
        let stated = |index| title_of(Kind::Stated, index);
        let nearest = |title: &dyn Fn(usize) -> Candidate<'a>| TitleCandidates {
            to_previous: first_paragraph.clone().filter(suits_previous).find_map(title),
            to_next: last_paragraph.clone().rev().filter(suits_next).find_map(title),
        };
        Self {
            stated: TitleCandidates {
                to_previous: all.filter(suits_previous).find_map(stated),
                to_next: last_paragraph.clone().rev().filter(suits_next).find_map(stated),
            },
            plain: nearest(&|index| title_of(Kind::Plain, index)),
            keyed: nearest(&|index| title_of(Kind::Keyed, index)),
            solution: first_solution(&kinds),
        }
    }
}

fn first_solution(kinds: &[Kind]) -> Option<String> {
    let is_moves = |kind: &Kind| matches!(kind, Kind::Moves(_));
    let begins_solution = |index: usize| {
        let is_other =
            |kind: &Kind| is_moves(kind) || *kind == Kind::Heading { is_solution: false };
        is_moves(&kinds[index]) && !kinds[..index].last().is_some_and(is_other)
    };
    let first = (0..kinds.len()).find(|&index| begins_solution(index))?;
    let lines = kinds[first..].iter().map_while(|kind| match kind {
        Kind::Moves(moves) => Some(*moves),
        _ => None,
    });
    Some(lines.collect())
}
