//! Finds the panic message in the output of a failed case, and explains common messages.

const MOST_PRINTED_LINES: usize = 8;

const PAST_THE_END: &str = "An index is past the end of an array. x must be less than the width, and y must be less than the height. Also check that you multiply y by the width of the correct picture.";
const TOO_MUCH_MEMORY: &str =
    "Your code asked for too much memory. Check the size before you allocate.";

/// Each pair is a piece of a panic message and its explanation. The first match is used.
const EXPLANATIONS: [(&str, &str); 11] = [
    ("overflowed its stack", "A function calls itself forever, or has a huge local array."),
    (
        " 1844674407",
        "This huge number was a negative number before it became a usize. Make sure that x and y are not negative.",
    ),
    (
        "subtract with overflow",
        "An unsigned number went below 0. Subtract with i32 or f32, and convert the result.",
    ),
    (
        "shift left with overflow",
        "The type has too few bits for this shift. Convert the value first: u32::from(value).",
    ),
    (
        "with overflow",
        "A result is too large for its type. Use a larger type, and check that you do not convert a negative number to usize.",
    ),
    ("out of bounds", PAST_THE_END),
    ("out of range for slice", PAST_THE_END),
    (
        "slice index starts at",
        "The start of a slice is after its end. This happens after clipping if the shape is outside the screen.",
    ),
    ("divide by zero", "A length or a size is 0 in this case. Check for 0 before you divide."),
    ("memory allocation of", TOO_MUCH_MEMORY),
    ("capacity overflow", TOO_MUCH_MEMORY),
];

/// A general explanation of the panic or crash in `output`, which suits any exercise.
pub fn explanation(output: &str) -> Option<&'static str> {
    EXPLANATIONS.iter().find(|(piece, _)| output.contains(piece)).map(|it| it.1)
}

/// Splits `output` into the last lines that the exercise printed and the panic message.
pub fn split(output: &str) -> (String, String) {
    let (own, panic) = output.split_at(output.rfind("\nthread '").unwrap_or(output.len()));
    let lines = Vec::from_iter(own.lines());
    let printed = match &lines[lines.len().saturating_sub(MOST_PRINTED_LINES)..] {
        [] => String::new(),
        last => format!("Your code printed:\n  {}", last.join("\n  ")),
    };
    let panic = panic.split_once(" panicked at ").map_or(panic, |(_, rest)| rest);
    let lines = panic.lines().filter(|line| !line.is_empty() && !line.starts_with("note: "));
    (printed, Vec::from_iter(lines).join(" "))
}
