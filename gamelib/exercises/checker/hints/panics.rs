//! Finds the panic in the output of a failed case, and says where it happened and what it means.

use gamelib::Result;

use crate::compiler::{self, BuildResult};
use crate::exercise::Case;
use crate::program::Program;
use crate::source::Source;
use crate::worker::Worker;

const MOST_PRINTED_LINES: usize = 8;
const LONGEST_PRINTED_LINE: usize = 300;

const PAST_THE_END: &str = "An index or a range goes past the end of a slice. The message gives the index and the length, and the last valid index is the length minus 1.";
const TOO_MUCH_MEMORY: &str =
    "Your code asked for too much memory. Check the size before you allocate.";

/// Each pair is a piece of a panic message and its explanation. The first match is used. An
/// explanation must be true for every panic with that message, so it does not name one cause.
const EXPLANATIONS: [(&str, &str); 14] = [
    ("overflowed its stack", "A function calls itself forever, or has a huge local array."),
    ("not yet implemented", "Your code reached a `todo!()`."),
    (" 1844674407", "This huge index is a negative number that was converted to usize."),
    (
        "subtract with overflow",
        "The result of a subtraction does not fit in its type. A u8, u32 or usize cannot be less than 0.",
    ),
    ("shift left with overflow", SHIFT),
    ("shift right with overflow", SHIFT),
    (
        "with overflow",
        "A result is too large for its type. For example, a u8 ends at 255, and an i32 ends at 2147483647. A negative number becomes huge when you convert it to u32 or usize.",
    ),
    ("out of bounds", PAST_THE_END),
    ("out of range for slice", PAST_THE_END),
    ("slice index starts at", "The start of a range is after its end."),
    ("by zero", "Your code divides an integer by 0."),
    ("::unwrap()`", "Your code calls `unwrap()`, but there is no value in this case."),
    ("memory allocation of", TOO_MUCH_MEMORY),
    ("capacity overflow", TOO_MUCH_MEMORY),
];
const SHIFT: &str = "The distance of a shift must be less than the number of bits in the type, which is 8 for u8 and 32 for u32. Also remember that `+` is calculated before `<<` and `>>`, so `a << 16 + b` means `a << (16 + b)`.";

/// Says in other words what the message of a panic or a crash means.
pub fn explanation(message: &str) -> Option<&'static str> {
    EXPLANATIONS.iter().find(|(piece, _)| message.contains(piece)).map(|it| it.1)
}

/// Splits `output` into the last lines that the exercise printed and the panic message.
pub fn split(output: &str) -> (String, String) {
    let start = output.rfind("\nthread '").or(output.rfind("memory allocation of"));
    let (own, panic) = output.split_at(start.unwrap_or(output.len()));
    let shortened = |line: &str| String::from_iter(line.chars().take(LONGEST_PRINTED_LINE));
    let lines = Vec::from_iter(own.lines().map(shortened));
    let printed = match &lines[lines.len().saturating_sub(MOST_PRINTED_LINES)..] {
        [] => String::new(),
        last => format!("Your code printed:\n  {}", last.join("\n  ")),
    };
    let panic = panic.split_once(" panicked at ").map_or(panic, |(_, rest)| rest);
    let lines = panic.lines().filter(|line| !line.is_empty() && !line.starts_with("note: "));
    (printed, Vec::from_iter(lines).join(" "))
}

/// Returns the first line of `source` that a panic message or a backtrace names.
pub fn line_in(text: &str, source: &Source) -> Option<usize> {
    let file = source.shown.rsplit(['/', '\\']).next()?;
    let (_, rest) = text.split_once(&format!("{file}:"))?;
    rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

/// Adds the line of `own`, the learner's current file, to the message of a panic.
pub fn with_own_line(panic: &str, own: &Source, program: &Program, case: &Case) -> Result<String> {
    let code = |line: usize| own.text.lines().nth(line.wrapping_sub(1)).unwrap_or_default().trim();
    if let Some(line) = line_in(panic, own) {
        return Ok(format!("{panic}\nLine {line} is: {}", code(line)));
    }
    // The panic is in another file, so we run the case again to get a backtrace.
    let (_folder, BuildResult::Executable(path)) = compiler::build_with_line_numbers(program)?
    else {
        return Ok(panic.into());
    };
    let mut worker = Worker::start_with_backtraces(&path)?;
    worker.run_patiently(&case.request()).ok();
    Ok(match line_in(&worker.stop(), own) {
        Some(line) => format!(
            "{}:{line}: this line calls other code, which panics.\nLine {line} is: {}\nThe panic is at {panic}",
            own.shown,
            code(line),
        ),
        None => panic.into(),
    })
}
