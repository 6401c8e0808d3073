//! LURD, the notation for moves: `l`, `u`, `r` or `d` for each step, and a capital for a push.

use super::run_length::{self, Failure};
use super::{Board, Direction, Move};

/// The most steps that are read.
pub const MAX_STEPS: usize = 10_000_000;

/// Reads steps that may be run-length encoded and wrapped over lines.
///
/// Letter case is ignored: the board decides what is a push, and many solutions are in one case.
pub fn parse(text: &str) -> Result<Vec<Direction>, String> {
    let is_padding = |c: char| c.is_whitespace() || c == '\u{FEFF}';
    let is_known = |c| is_symbol(c) || is_padding(c);
    if let Some((position, c)) = (1..).zip(text.chars()).find(|&(_, c)| !is_known(c)) {
        return Err(format!("character {position} is {c:?}; a step is l, u, r or d"));
    }
    match run_length::expand(&text.replace(is_padding, ""), MAX_STEPS) {
        Ok(letters) => Ok(letters.chars().filter_map(Direction::from_letter).collect()),
        Err(Failure::TooLong) => Err(format!("more steps than the limit of {MAX_STEPS}")),
        Err(Failure::Malformed(cause)) => Err(cause.into()),
    }
}

/// Whether `c` is a step, or part of a count or group.
pub fn is_symbol(c: char) -> bool {
    Direction::from_letter(c).is_some() || matches!(c, '0'..='9' | '(' | ')')
}

/// Plays `steps` on `board`. It stops at the first illegal step, and the error names that step.
pub fn play(board: &mut Board, steps: &[Direction]) -> Result<(), String> {
    for (position, &direction) in (1..).zip(steps) {
        if board.step(direction).is_none() {
            let ahead = board.level().next(board.player(), direction);
            let cause =
                if board.has_box(ahead) { "the box cannot move" } else { "a wall blocks it" };
            return Err(format!("step {position} ({}) is illegal: {cause}", direction.name()));
        }
    }
    Ok(())
}

/// One letter for each move.
pub fn write(moves: &[Move]) -> String {
    let letter = |step: &Move| match step.direction.letter() {
        letter if step.is_push => letter.to_ascii_uppercase(),
        letter => letter,
    };
    moves.iter().map(letter).collect()
}

#[cfg(test)]
mod tests {
    use super::super::board;
    use super::*;

    #[test]
    fn every_spelling_of_a_solution_is_written_back_the_same() {
        for text in ["rrRRR", "rrrrr", "RRRRR", "2r3R", " r\r\n2(r\n\tR)\n", "0\n5r"] {
            let mut board = board("#@  $  .#");
            play(&mut board, &parse(text).unwrap()).unwrap();
            assert_eq!(write(board.history()), "rrRRR", "{text:?}");
        }
    }

    #[test]
    fn an_illegal_step_is_named_by_its_position() {
        let error = |text| play(&mut board("#@ $.#"), &parse(text).unwrap()).unwrap_err();
        assert_eq!(error("ru"), "step 2 (up) is illegal: a wall blocks it");
        assert_eq!(error("3r"), "step 3 (right) is illegal: the box cannot move");
    }

    #[test]
    fn other_characters_and_endless_counts_are_refused() {
        assert_eq!(parse("ll x").unwrap_err(), "character 4 is 'x'; a step is l, u, r or d");
        assert!(parse("9999(9999(lr))").unwrap_err().contains("limit"));
    }
}
